import type { EngineEvent } from '../events/event.js';
import {
  KeyCancelledEvent,
  KeyEvent,
  KeyPressedEvent,
  KeyReleasedEvent,
  KeyRepeatedEvent,
} from '../events/key-events.js';
import {
  MouseButtonCancelledEvent,
  MouseButtonPressedEvent,
  MouseButtonReleasedEvent,
} from '../events/mouse-events.js';
import {
  PointerCancelledEvent,
  PointerInputEvent,
  PointerPressedEvent,
  PointerReleasedEvent,
} from '../events/pointer-events.js';
import { TouchCancelledEvent, TouchMovedEvent } from '../events/touch-events.js';
import type { Layer } from './layer.js';

/** A control's name, or a finger's id. */
export type PressId = string | number;

/** The part that an event plays in a press. */
export interface PressStep {
  readonly id: PressId;
  readonly phase: 'begin' | 'continue' | 'release' | 'cancel';
}

/** A key, button or finger that is down. */
export class Press {
  /** The layers that saw it begin and are still owed an ending, top first. */
  audience: Layer[] = [];

  /** @param latest Its most recent event, which gives a cancel its position. */
  constructor(
    readonly id: PressId,
    public latest: EngineEvent,
  ) {}

  get isFinger(): boolean {
    return typeof this.id === 'number';
  }

  get isMouseButton(): boolean {
    return !this.isFinger && this.latest instanceof PointerInputEvent;
  }

  createCancel(): EngineEvent {
    const { id, latest } = this;
    if (!(latest instanceof PointerInputEvent))
      return new KeyCancelledEvent(id as KeyEvent['code'], latest as KeyEvent);
    if (typeof id === 'number') return new TouchCancelledEvent(id, latest.x, latest.y, latest);
    return new MouseButtonCancelledEvent(id as MouseButtonPressedEvent['button'], latest.x, latest.y, latest);
  }
}

/** Undefined for an event that belongs to no one press. A mouse move is such: it may belong to several. */
export function pressStepOf(event: EngineEvent): PressStep | undefined {
  if (event instanceof KeyPressedEvent) return { id: event.code, phase: 'begin' };
  if (event instanceof KeyRepeatedEvent) return { id: event.code, phase: 'continue' };
  if (event instanceof KeyReleasedEvent) return { id: event.code, phase: 'release' };
  if (event instanceof KeyCancelledEvent) return { id: event.code, phase: 'cancel' };
  if (event instanceof TouchMovedEvent) return { id: event.id, phase: 'continue' };
  if (event instanceof PointerPressedEvent) return { id: pointerPressId(event), phase: 'begin' };
  if (event instanceof PointerReleasedEvent) return { id: pointerPressId(event), phase: 'release' };
  if (event instanceof PointerCancelledEvent) return { id: pointerPressId(event), phase: 'cancel' };
  return undefined;
}

function pointerPressId(event: PointerInputEvent): PressId {
  const isButton =
    event instanceof MouseButtonPressedEvent ||
    event instanceof MouseButtonReleasedEvent ||
    event instanceof MouseButtonCancelledEvent;
  return isButton ? event.button : event.id;
}

/** Keys that type a character on some layout. Text that follows any other key is not that key's. */
const TYPING_KEY =
  /^(Key|Digit|Numpad(?!Enter)|Space|Bracket|Back(quote|slash)|Intl|Minus|Equal|Semi|Quote|Comma|Period|Slash|Unid)/;

export const isTypingKey = (id: PressId): boolean => TYPING_KEY.test(String(id));
