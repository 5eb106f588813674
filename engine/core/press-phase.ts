import type { EngineEvent, PressId, PressStep } from '../events/event.js';
import { KeyCancelledEvent, KeyPressedEvent, KeyReleasedEvent, KeyRepeatedEvent } from '../events/key-events.js';
import {
  MouseButtonCancelledEvent,
  MouseButtonPressedEvent,
  MouseButtonReleasedEvent,
} from '../events/mouse-events.js';
import {
  PointerCancelledEvent,
  type PointerInputEvent,
  PointerPressedEvent,
  PointerReleasedEvent,
} from '../events/pointer-events.js';
import { TouchMovedEvent } from '../events/touch-events.js';

export type { PressId, PressStep };

/** The press and phase of an event. Undefined for other events, and for a mouse move, which may belong to several presses. */
export function pressStepOf(event: EngineEvent): PressStep | undefined {
  if (event instanceof KeyPressedEvent) return { id: event.code, phase: 'begin' };
  if (event instanceof KeyRepeatedEvent) return { id: event.code, phase: 'continue' };
  if (event instanceof KeyReleasedEvent) return { id: event.code, phase: 'release' };
  if (event instanceof KeyCancelledEvent) return { id: event.code, phase: 'cancel' };
  if (event instanceof TouchMovedEvent) return { id: event.id, phase: 'continue' };
  if (event instanceof PointerPressedEvent) return { id: pointerPressId(event), phase: 'begin' };
  if (event instanceof PointerReleasedEvent) return { id: pointerPressId(event), phase: 'release' };
  if (event instanceof PointerCancelledEvent) return { id: pointerPressId(event), phase: 'cancel' };
  return event._step;
}

export const endsPress = (step: PressStep | undefined): boolean =>
  step?.phase === 'release' || step?.phase === 'cancel';

function pointerPressId(event: PointerInputEvent): PressId {
  const isButton =
    event instanceof MouseButtonPressedEvent ||
    event instanceof MouseButtonReleasedEvent ||
    event instanceof MouseButtonCancelledEvent;
  return isButton ? event.button : event.id;
}

/** Keys that type a character on some layout. Text that follows any other key does not belong to that key. */
const TYPING_KEY =
  /^(Key|Digit|Numpad(?!Enter)|Space|Bracket|Back(quote|slash)|Intl|Minus|Equal|Semi|Quote|Comma|Period|Slash|Unid)/;

export const isTypingKey = (id: PressId): boolean => TYPING_KEY.test(String(id));
