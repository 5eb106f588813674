import { ActivePress } from '../../core/active-press.js';
import type { AppWindow } from '../../core/app-window.js';
import { type PressId, pressStepOf } from '../../core/press-phase.js';
import type { EngineEvent } from '../../events/event.js';
import { GamepadConnectedEvent, GamepadDisconnectedEvent } from '../../events/gamepad-events.js';
import {
  WindowFocusEvent,
  WindowHiddenEvent,
  WindowLostFocusEvent,
  WindowShownEvent,
} from '../../events/window-events.js';

/** Compares what a replay has told an app with what is true of its real window, for the moment when the replay ends. */
export class LiveState {
  readonly #presses = new Map<PressId, ActivePress>();
  /** The real pads, by index. The app did not get these events. */
  readonly #pads = new Map<number, GamepadConnectedEvent>();
  #seemsHidden: boolean;
  #seemsFocused = true;

  constructor(private readonly window: AppWindow) {
    this.#seemsHidden = window._isHidden;
  }

  /** Notes an event that the app got. */
  dispatched(event: EngineEvent): void {
    const step = pressStepOf(event);
    if (step?.phase === 'begin' || step?.phase === 'continue')
      this.#presses.set(step.id, new ActivePress(step.id, event));
    else if (step) this.#presses.delete(step.id);
    else if (event instanceof WindowHiddenEvent) this.#seemsHidden = true;
    else if (event instanceof WindowShownEvent) this.#seemsHidden = false;
    else if (event instanceof WindowLostFocusEvent) this.#seemsFocused = false;
    else if (event instanceof WindowFocusEvent) this.#seemsFocused = true;
  }

  /** Notes an event of the real window that the replay kept from the app. */
  dropped(event: EngineEvent): void {
    if (event instanceof GamepadConnectedEvent) this.#pads.set(event.pad, event);
    else if (event instanceof GamepadDisconnectedEvent) this.#pads.delete(event.pad);
  }

  /** The events that bring the app up to date. Presses that the recording left down are cancelled, as nobody holds them. */
  corrections(): EngineEvent[] {
    const { window } = this;
    const events = [...this.#presses.values()].map((press) => press.createCancel());
    if (this.#seemsHidden !== window._isHidden)
      events.push(window._isHidden ? new WindowHiddenEvent() : new WindowShownEvent());
    if (!window.canvas) return events;
    if (!this.#seemsFocused && window.canvas.ownerDocument.hasFocus()) events.push(new WindowFocusEvent());
    for (const pad of window._gamepads) if (!this.#pads.has(pad)) events.push(new GamepadDisconnectedEvent(pad));
    for (const [pad, connection] of this.#pads) if (!window._gamepads.includes(pad)) events.push(connection);
    return events;
  }
}
