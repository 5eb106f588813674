import type { Layer } from '../../core/layer.js';
import type { PressId } from '../../core/press-phase.js';
import type { EngineEvent } from '../../events/event.js';
import type { Vector2 } from '../../math/vector.js';
import { isHit } from '../graph/hit-test.js';
import type { Listener } from '../graph/listener.js';
import type { SceneContext } from '../graph/node-data.js';
import { SceneEvent, type SceneTouch } from '../graph/scene-event.js';
import { isWithin } from '../graph/traversal.js';
import { type Phase, PressListener, type ScenePress } from './press-listener.js';

/** Why a listener is called: a phase of a press, a hit test, a chance to take a touch over, or any other event. */
export type ListenerCallKind = Phase | 'tested' | 'asked' | 'heard';

declare module '../../core/app-observer.js' {
  interface AppObserver {
    /** One of a listener's callbacks has run. */
    afterListener?(
      listener: Listener,
      event: SceneEvent,
      occasion: ListenerCallKind,
      answer: unknown,
      scene: Layer,
    ): void;
  }
}

/** A scene's live presses and who holds them. It keeps the promise that each claim ends exactly once. */
export class PointerCapture {
  readonly presses = new Map<PressId, ScenePress>();

  constructor(private readonly context: SceneContext) {}

  /** Whether more than one listener holds or watches any press. */
  get isAnyShared(): boolean {
    for (const { captors, interceptors } of this.presses.values())
      if (captors.length + interceptors.length > 1) return true;
    return false;
  }

  createEvent(source: EngineEvent): SceneEvent {
    return new SceneEvent(source, this.#activeTouches);
  }

  /** Runs one of a listener's callbacks. If it throws, the error waits and the answer is undefined. */
  call<Answer>(
    listener: Listener,
    event: SceneEvent,
    callback: () => Answer,
    occasion: ListenerCallKind = 'heard',
  ): Answer | undefined {
    const { scene } = this.context;
    let answer: Answer | undefined;
    event.currentTarget = listener.node;
    try {
      answer = callback();
    } catch (error) {
      this.context.reportError(error);
    }
    const observers = scene._host?.app._systems.observers;
    if (observers?.length)
      for (const observer of observers) observer.afterListener?.(listener, event, occasion, answer, scene);
    return answer;
  }

  /** Whether a listener hears what happens at a point of the world. The test may run the user's code. */
  isAt(listener: Listener, point: Readonly<Vector2>, event: SceneEvent): boolean {
    const node = listener._hitTest ? listener._node : undefined;
    return !node || this.call(listener, event, () => isHit(node, point), 'tested') === true;
  }

  /** Offers a new press to one listener. */
  offer(listener: PressListener, press: ScenePress, event: SceneEvent): void {
    const { _sequence: addition, _swallows: swallows } = listener;
    const claims = this.call(listener, event, () => listener._begin(press, event), 'began') ?? listener._autoCapture;
    if (!claims) return;
    press.isSwallowed ||= swallows;
    // Its own callback may have removed it, which is silent, or put it out of action, which cancels.
    if (!listener._owner || listener._sequence !== addition) return;
    if (!press.captors.includes(listener)) press.captors.push(listener);
    if (!listener._isActive || listener._context !== this.context)
      this.end(listener, press, 'cancelled', this.createEvent(press.latest));
  }

  /** Gives a claimant its one ending, unless it has had it. */
  end(listener: PressListener, press: ScenePress, phase: 'ended' | 'cancelled', event: SceneEvent): void {
    if (drop(press.captors, listener)) this.tell(listener, press, phase, event);
  }

  tell(listener: PressListener, press: ScenePress, phase: Exclude<Phase, 'began'>, event: SceneEvent): void {
    this.call(listener, event, () => listener._onPhase(phase, press, event), phase);
  }

  release(listener: Listener, silently: boolean): void {
    if (!(listener instanceof PressListener)) return;
    for (const press of this.presses.values()) {
      drop(press.interceptors, listener);
      if (silently) drop(press.captors, listener);
      else this.end(listener, press, 'cancelled', this.createEvent(press.latest));
    }
  }

  /** Notes the listeners above the captors that may want the touch later, nearest first. */
  findInterceptors(press: ScenePress, event: SceneEvent): void {
    for (let index = 0; index < press.captors.length; index++) {
      for (let node = press.captors[index]._node?.parent; node; node = node.parent) {
        if (!node.attachments) continue;
        for (const listener of node.attachments) {
          if (
            !(listener instanceof PressListener && listener._shouldIntercept && listener._isActive) ||
            press.interceptors.includes(listener)
          )
            continue;
          if (this.isAt(listener, press.touch.world, event)) press.interceptors.push(listener);
        }
      }
    }
  }

  takeOver(taker: PressListener, touch: SceneTouch): boolean {
    const press = [...this.presses.values()].find((each) => each.touch === touch && each.isDown);
    if (!press || !taker._isActive) return false;
    const top = taker._node;
    const isBelow = (listener: PressListener): boolean => !top || isWithin(listener._node, top);
    const losers = press.captors.filter((listener) => listener !== taker && isBelow(listener));
    press.interceptors = press.interceptors.filter((listener) => !isBelow(listener));
    press.isSwallowed ||= taker._swallows;
    if (!press.captors.includes(taker)) press.captors.push(taker);
    for (const loser of losers) this.end(loser, press, 'cancelled', this.createEvent(press.latest));
    return true;
  }

  readonly #activeTouches = (): SceneTouch[] =>
    [...this.presses.values()].filter(({ isTouch, isDown }) => isTouch && isDown).map(({ touch }) => touch);
}

function drop<Item>(list: Item[], item: Item): boolean {
  const index = list.indexOf(item);
  if (index >= 0) list.copyWithin(index, index + 1).pop();
  return index >= 0;
}
