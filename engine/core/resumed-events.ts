import type { EngineEvent } from '../events/event.js';
import { GamepadInputEvent, GamepadPressedEvent } from '../events/gamepad-events.js';
import { KeyEvent, KeyPressedEvent } from '../events/key-events.js';
import { type MouseButton, MouseButtonPressedEvent } from '../events/mouse-events.js';
import { PointerInputEvent } from '../events/pointer-events.js';
import { ScreenControlEvent } from '../events/screen-control-event.js';
import type { ActivePress } from './active-press.js';

const resumedEvents = /* @__PURE__ */ new WeakSet<EngineEvent>();

/** Whether the event begins a press that `resumePresses` made, for a control that was held already. */
export function isResumed(event: EngineEvent): boolean {
  return resumedEvents.has(event);
}

export function markResumed(event: EngineEvent): EngineEvent {
  resumedEvents.add(event);
  return event;
}

/** A new beginning for a held key, button or control, with its present value, position and modifiers. */
export function resumedEventOf({ id, isFinger, latestEvent: latest }: ActivePress): EngineEvent | undefined {
  if (latest instanceof KeyEvent) return markResumed(new KeyPressedEvent(latest.code, latest));
  if (latest instanceof GamepadInputEvent)
    return markResumed(new GamepadPressedEvent(latest.pad, latest.control, latest.value));
  if (latest instanceof ScreenControlEvent)
    return markResumed(new ScreenControlEvent(latest.control, 'pressed', latest.value));
  if (latest instanceof PointerInputEvent && !isFinger)
    return markResumed(new MouseButtonPressedEvent(id as MouseButton, latest.x, latest.y, latest));
  return undefined;
}
