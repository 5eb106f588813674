import type { EngineEvent } from '../events/event.js';
import { KeyCancelledEvent, type KeyEvent } from '../events/key-events.js';
import { MouseButtonCancelledEvent, type MouseButtonPressedEvent } from '../events/mouse-events.js';
import { PointerInputEvent } from '../events/pointer-events.js';
import { TouchCancelledEvent } from '../events/touch-events.js';
import type { Layer } from './layer.js';
import type { PressId } from './press-phase.js';

/** A key, button or finger that is down. */
export class ActivePress {
  /** The layers that saw the press begin and have yet to get its ending, top first. */
  targetLayers: readonly Layer[] = [];
  /** The layers that handled a beginning of the press. The set is weak, so a held key keeps no popped layer alive. */
  readonly handledBy = new WeakSet<Layer>();

  /** @param latestEvent The press's most recent event, which gives a cancel its position. */
  constructor(
    readonly id: PressId,
    public latestEvent: EngineEvent,
  ) {}

  get isFinger(): boolean {
    return typeof this.id === 'number';
  }

  get isMouseButton(): boolean {
    return !this.isFinger && this.latestEvent instanceof PointerInputEvent;
  }

  createCancel(): EngineEvent {
    const { id, latestEvent: latest } = this;
    if (!(latest instanceof PointerInputEvent))
      return latest._step?.analog?.createCancel() ?? new KeyCancelledEvent(id as KeyEvent['code'], latest as KeyEvent);
    if (typeof id === 'number') return new TouchCancelledEvent(id, latest.x, latest.y, latest);
    return new MouseButtonCancelledEvent(id as MouseButtonPressedEvent['button'], latest.x, latest.y, latest);
  }
}
