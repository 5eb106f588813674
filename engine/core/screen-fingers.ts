import type { EngineEvent } from '../events/event.js';
import { ScreenControlEvent } from '../events/screen-control-event.js';
import { TouchBeganEvent, TouchMovedEvent } from '../events/touch-events.js';
import type { ActivePress } from './active-press.js';
import type { Layer } from './layer.js';
import type { PressAudience } from './press-audience.js';
import { markResumed } from './resumed-events.js';

/** What one finger has done in one layer. */
interface FingerRecord {
  readonly began: TouchBeganEvent;
  /** The on-screen controls that the layer has pressed for the finger, each with the event that last pressed it. */
  readonly pressed: Map<string, ScreenControlEvent>;
}

/**
 * Finds the fingers that work on-screen controls. A modal layer cancels such a finger's touch, and with it the controls,
 * so resuming them means giving the touch back to the layer that shows them.
 */
export class ScreenFingers {
  readonly #records = new WeakMap<ActivePress, WeakMap<Layer, FingerRecord>>();
  /** The record of the touch that a layer is being given. */
  #current: FingerRecord | undefined;
  /** The presses that have been sent while a touch is being given back. Undefined at other times. */
  #resumed: EngineEvent[] | undefined;

  constructor(private readonly audience: PressAudience) {}

  beforeLayer(event: EngineEvent, layer: Layer): void {
    const press =
      (event instanceof TouchBeganEvent || event instanceof TouchMovedEvent) && this.audience.pressOf(event.id);
    if (!press) return;
    const records = this.#records.get(press) ?? new WeakMap<Layer, FingerRecord>();
    this.#records.set(press, records);
    if (event instanceof TouchBeganEvent && !records.has(layer))
      records.set(layer, { began: event, pressed: new Map() });
    this.#current = records.get(layer);
  }

  afterLayer(): void {
    this.#current = undefined;
  }

  onSent(batch: readonly EngineEvent[]): void {
    if (!this.#current) return;
    for (const event of batch) {
      if (!(event instanceof ScreenControlEvent && event.phase === 'pressed')) continue;
      this.#current.pressed.set(event.control, event);
      this.#resumed?.push(markResumed(event));
    }
  }

  /** Gives the touch back to each layer in which it has pressed a wanted control. */
  resume(press: ActivePress, isWanted: (sent: ScreenControlEvent) => boolean): void {
    const records = this.#records.get(press);
    for (const layer of this.audience.layers) {
      const record = records?.get(layer);
      if (record && [...record.pressed.values()].some(isWanted)) this.#giveBack(press, layer, record.began);
    }
  }

  /** The touch begins where it first did, because a thumb has often slid off the stick that it holds. */
  #giveBack(press: ActivePress, target: Layer, began: TouchBeganEvent): void {
    const { audience } = this;
    const latest = press.latestEvent as TouchBeganEvent | TouchMovedEvent;
    const resumed: EngineEvent[] = [];
    this.#resumed = resumed;
    const event = markResumed(new TouchBeganEvent(began.id, began.x, began.y, latest));
    const reached = audience.join(press, event, (layer) => layer === target);
    audience.send(new TouchMovedEvent(latest.id, latest.x, latest.y, latest), reached);
    this.#resumed = undefined;
    // Something else may lie there by now, and the finger's release must not click it.
    if (reached.length > 0 && resumed.length === 0) audience.leave(press, target);
  }
}
