import type { EngineEvent } from '../../events/event.js';
import { type Listener, latestSequence } from '../graph/listener.js';
import type { SceneEvent } from '../graph/scene-event.js';
import type { Phase } from '../graph/scene-press.js';
import type { ListenerRegistry } from './listener-registry.js';
import type { PointerCapture } from './pointer-capture.js';
import type { PressState } from './press-state.js';

const NONE: readonly never[] = [];

/**
 * Dispatches one run: the touches of one phase that follow each other in a batch, or a single key or mouse button.
 * The order of the listeners is fixed for the whole run, and `stopPropagation` stops the rest of the run.
 */
export class TouchBatchDispatch {
  presses: readonly PressState[] = NONE;
  readonly #event: SceneEvent;
  readonly #latestSequence = latestSequence();
  readonly #oneByOne: readonly Listener[];
  readonly #allAtOnce: readonly Listener[];
  readonly #isKey: boolean;

  constructor(
    private readonly capture: PointerCapture,
    private readonly registry: ListenerRegistry,
    readonly phase: Phase,
    group: 'pointer' | 'key',
    source: EngineEvent,
  ) {
    this.#event = capture.createEvent(source);
    this.#isKey = group === 'key';
    // Most moves and endings have one claimant, so the listeners need not be sorted.
    this.#oneByOne = phase === 'began' || capture.isAnyShared ? registry.inOrder(group) : NONE;
    this.#allAtOnce = this.#isKey ? NONE : registry.inOrder('allAtOnce');
  }

  /** Runs the one-by-one pass for a press. The listeners in `called` have had this event through another press. */
  dispatch(press: PressState, source: EngineEvent, called?: Set<Listener>): void {
    this.presses = this.presses === NONE ? [press] : [...this.presses, press];
    this.#event._moveOn(source, press.touch.view);
    if (this.phase === 'began') this.#begin(press);
    else if (this.phase === 'moved') this.#move(press, called);
    else this.#end(press, this.phase);
    if (press.isSwallowed || this.#event._stopped) source.handled = true;
  }

  /** Runs the all-at-once pass. */
  finish(): void {
    if (this.#allAtOnce.length > 0) this.#callAllAtOnce();
  }

  #callAllAtOnce(): void {
    const event = this.#event;
    const touches = this.presses
      .filter(({ isTouch, isSwallowed }) => isTouch && !isSwallowed)
      .map(({ touch }) => touch);
    if (touches.length === 0) return;
    for (const listener of this.#allAtOnce) {
      if (event._stopped) return;
      if (this.#mayHear(listener))
        this.capture.call(
          listener,
          (copy) => listener._hooks.onTouches?.(this.phase, copy, event),
          [...touches],
          event,
        );
    }
  }

  #begin(press: PressState): void {
    const list = this.#oneByOne;
    const event = this.#event;
    const hook = this.#isKey ? 'onKeyDown' : 'onPointerDown';
    const { world } = press.touch;
    for (let index = 0; index < list.length && !press.isSwallowed && !event._stopped; index++) {
      if (!this.#isKey) index = this.registry.nextAt(list, world, index);
      if (index < 0) break;
      const listener = list[index];
      if (!listener._hooks[hook] || !this.#mayHear(listener) || press.claimantSet.has(listener)) continue;
      if (this.#isKey || this.capture.isAt(listener, press.hitView, world, event))
        this.capture.offer(listener, hook, press, event);
    }
    if (press.isTouch) this.capture.findInterceptors(press, event);
  }

  #move(press: PressState, called: Set<Listener> | undefined): void {
    const event = this.#event;
    for (const interceptor of press.interceptors) {
      if (event._stopped || !press.interceptorSet.has(interceptor)) continue;
      const ask = (): unknown => interceptor._hooks.shouldTakeOver?.(press, event);
      if (this.capture.call(interceptor, ask, press, event, 'asked')) {
        this.capture.takeOver(interceptor, press);
        break;
      }
    }
    for (const listener of press.claimantSet.sortedLike(this.#oneByOne)) {
      if (event._stopped || !press.claimantSet.has(listener) || called?.has(listener)) continue;
      called?.add(listener);
      this.capture.callPhase(listener, press, 'moved', event);
    }
  }

  #end(press: PressState, phase: 'ended' | 'cancelled'): void {
    press.isDown = false;
    // A claimant that `stopPropagation` skips is still owed an ending, so it gets a cancel.
    const listeners = press.claimantSet.sortedLike(this.#oneByOne);
    for (let index = 0; index < listeners.length; index++)
      this.capture.end(listeners[index], press, this.#event._stopped ? 'cancelled' : phase, this.#event);
    this.capture.presses.delete(press.id);
  }

  #mayHear(listener: Listener): boolean {
    return listener._isActive && listener._sequence <= this.#latestSequence;
  }
}
