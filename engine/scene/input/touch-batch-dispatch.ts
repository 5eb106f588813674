import type { EngineEvent } from '../../events/event.js';
import { type Listener, type ListenerGroup, latestSequence } from '../graph/listener.js';
import type { SceneEvent } from '../graph/scene-event.js';
import type { ListenerRegistry } from './listener-registry.js';
import type { PointerCapture } from './pointer-capture.js';
import { type Phase, PressListener, type ScenePress } from './press-listener.js';
import type { TouchAllAtOnceListener } from './touch-listeners.js';

const NONE: readonly never[] = [];

/** Touches of one phase that follow each other in a batch, or one key or button. Order and stops span a run. */
export class TouchBatchDispatch {
  presses: readonly ScenePress[] = NONE;
  readonly #event: SceneEvent;
  readonly #latestAddition = latestSequence();
  readonly #oneByOne: readonly Listener[];
  readonly #allAtOnce: readonly TouchAllAtOnceListener[];
  readonly #isKey: boolean;

  constructor(
    private readonly claims: PointerCapture,
    private readonly registry: ListenerRegistry,
    readonly phase: Phase,
    group: ListenerGroup,
    source: EngineEvent,
  ) {
    this.#event = claims.createEvent(source);
    this.#isKey = group === 'key';
    // Most moves have one claimant, and need no order worked out.
    this.#oneByOne = phase === 'began' || claims.isAnyShared ? registry.inOrder(group) : NONE;
    this.#allAtOnce = this.#isKey ? NONE : registry.inOrder('allAtOnce');
  }

  /** The one-by-one pass for a press. Listeners in `told` have had this event through another press. */
  take(press: ScenePress, source: EngineEvent, told?: Set<Listener>): void {
    this.presses = this.presses === NONE ? [press] : [...this.presses, press];
    this.#event.source = source;
    if (this.phase === 'began') this.#begin(press);
    else if (this.phase === 'moved') this.#move(press, told);
    else this.#end(press, this.phase);
    if (press.isSwallowed || this.#event._stopped) source.handled = true;
  }

  /** The all-at-once pass. */
  finish(): void {
    if (this.#allAtOnce.length > 0) this.#tellAllAtOnce();
  }

  #tellAllAtOnce(): void {
    const event = this.#event;
    const touches = this.presses
      .filter(({ isTouch, isSwallowed }) => isTouch && !isSwallowed)
      .map(({ touch }) => touch);
    if (touches.length === 0) return;
    for (const listener of this.#allAtOnce) {
      if (event._stopped) return;
      if (this.#mayHear(listener))
        this.claims.call(listener, event, () => listener._onTouches(this.phase, [...touches], event));
    }
  }

  #begin(press: ScenePress): void {
    const list = this.#oneByOne;
    const { world } = press.touch;
    for (let index = 0; index < list.length && !press.isSwallowed && !this.#event._stopped; index++) {
      if (!this.#isKey) index = this.registry.nextAt(list, world, index);
      if (index < 0) break;
      const listener = list[index];
      if (!(listener instanceof PressListener) || !this.#mayHear(listener) || press.captors.includes(listener))
        continue;
      if (this.claims.isAt(listener, world, this.#event)) this.claims.offer(listener, press, this.#event);
    }
    if (press.isTouch) this.claims.findInterceptors(press, this.#event);
  }

  #move(press: ScenePress, told: Set<Listener> | undefined): void {
    const event = this.#event;
    for (const watcher of press.interceptors.slice()) {
      if (event._stopped || !press.interceptors.includes(watcher)) continue;
      if (this.claims.call(watcher, event, () => watcher._shouldIntercept?.(press, event), 'asked')) {
        this.claims.takeOver(watcher, press.touch);
        break;
      }
    }
    for (const listener of this.#inTurn(press)) {
      if (event._stopped || !press.captors.includes(listener) || told?.has(listener)) continue;
      told?.add(listener);
      this.claims.tell(listener, press, 'moved', event);
    }
  }

  #end(press: ScenePress, phase: 'ended' | 'cancelled'): void {
    press.isDown = false;
    // A claimant that a stop skips is still owed an ending.
    const listeners = this.#inTurn(press);
    for (let index = 0; index < listeners.length; index++)
      this.claims.end(listeners[index], press, this.#event._stopped ? 'cancelled' : phase, this.#event);
    this.claims.presses.delete(press.id);
  }

  #inTurn({ captors }: ScenePress): PressListener[] {
    return captors.length > 1 ? sortedLike(captors, this.#oneByOne) : captors.slice();
  }

  #mayHear(listener: Listener): boolean {
    return listener._isActive && listener._sequence <= this.#latestAddition;
  }
}

function sortedLike(listeners: readonly PressListener[], order: readonly Listener[]): PressListener[] {
  return listeners.toSorted((first, second) => order.indexOf(first) - order.indexOf(second));
}
