import type { Layer } from '../../core/layer.js';
import type { PressId } from '../../core/press-phase.js';
import type { EngineEvent } from '../../events/event.js';
import type { Vector2 } from '../../math/vector.js';
import { isHit, throughView } from '../graph/hit-test.js';
import { Listener } from '../graph/listener.js';
import { PHASE_HOOKS } from '../graph/listener-hooks.js';
import type { NodeData, OwningView, SceneContext } from '../graph/node-data.js';
import { SceneEvent, type SceneTouch } from '../graph/scene-event.js';
import type { Phase } from '../graph/scene-press.js';
import { isWithin } from '../graph/traversal.js';
import type { PressState } from './press-state.js';

/** Why a listener is called: a phase of a press, a hit test, a chance to take a touch over, or any other event. */
export type ListenerCallKind = Phase | 'tested' | 'asked' | 'heard';

declare module '../../core/app-observer.js' {
  interface AppObserver {
    /** One of a listener's callbacks has run. */
    afterListener?(listener: Listener, event: SceneEvent, kind: ListenerCallKind, answer: unknown, scene: Layer): void;
  }
}

/** Tracks a scene's live presses and their claimants, calls the listeners' hooks, and ends each claim exactly once. */
export class PointerCapture {
  readonly presses = new Map<PressId, PressState>();

  constructor(readonly context: SceneContext) {}

  /** Whether any press has more than one claimant or interceptor. */
  get isAnyShared(): boolean {
    for (const { claimantSet, interceptorSet } of this.presses.values())
      if (claimantSet.size + interceptorSet.size > 1) return true;
    return false;
  }

  createEvent(source: EngineEvent, view: OwningView = this.context.views[0]): SceneEvent {
    return new SceneEvent(source, view, this.#activeTouches);
  }

  /**
   * Calls one of a listener's hooks, as `hook(argument, event)`, and returns whether it returned true. If the hook
   * throws, the error is reported later and the answer is undefined.
   */
  call<Argument>(
    listener: Listener,
    hook: ((argument: Argument, event: SceneEvent) => unknown) | undefined,
    argument: Argument,
    event: SceneEvent,
    kind: ListenerCallKind = 'heard',
  ): boolean | undefined {
    const { scene } = this.context;
    let answer: boolean | undefined;
    event.currentTarget = listener.node;
    try {
      answer = hook?.call(listener._hooks, argument, event) === true;
    } catch (error) {
      this.context.reportError(error);
    }
    const observers = scene._host?.app._systems.observers;
    if (observers?.length)
      for (const observer of observers) observer.afterListener?.(listener, event, kind, answer, scene);
    return answer;
  }

  /** Whether a listener hears a pointer at a point of the world, seen through a view. The test may run user code. */
  isAt(listener: Listener, view: OwningView | undefined, world: Readonly<Vector2>, event: SceneEvent): boolean {
    const node = listener._hitTest ? listener._node : undefined;
    if (!node) return true;
    if (!view?._shows(node)) return false;
    return this.call(listener, () => throughView(view, () => isHit(node, world)), undefined, event, 'tested') === true;
  }

  /** Offers a new press to one listener. */
  offer(listener: Listener, hook: 'onPointerDown' | 'onKeyDown', press: PressState, event: SceneEvent): void {
    const { _sequence: sequence, _swallows: swallows } = listener;
    const answer = this.call(listener, listener._hooks[hook], press, event, 'began');
    if (!(answer ?? listener._hooks.claimOnError)) return;
    press.isSwallowed ||= swallows;
    // The hook may have removed its own listener, which is silent, or disabled, paused or detached it, which cancels.
    if (!listener._owner || listener._sequence !== sequence) return;
    press.claimantSet.add(listener);
    if (!listener._isActive || listener._context !== this.context) this.#cancel(listener, press);
  }

  /** Gives a claimant its one ending, unless it has had that already. */
  end(listener: Listener, press: PressState, phase: 'ended' | 'cancelled', event: SceneEvent): void {
    if (press.claimantSet.delete(listener)) this.callPhase(listener, press, phase, event);
  }

  callPhase(listener: Listener, press: PressState, phase: Exclude<Phase, 'began'>, event: SceneEvent): void {
    this.call(listener, listener._hooks[PHASE_HOOKS[phase]], press, event, phase);
  }

  /** Ends all of a listener's claims, with a cancel or silently. */
  release(listener: Listener, silently: boolean): void {
    for (const press of this.presses.values()) {
      press.interceptorSet.delete(listener);
      if (silently) press.claimantSet.delete(listener);
      else this.#cancel(listener, press);
    }
  }

  /** Finds the listeners on the claimants' ancestors that may take the touch over later, nearest first. */
  findInterceptors(press: PressState, event: SceneEvent): void {
    const { claimants } = press;
    // Claimants share ancestors, and each is searched once.
    const searched = claimants.length > 1 ? new Set<NodeData>() : undefined;
    for (const claimant of claimants) {
      for (let node = claimant._node?.parent; node && !searched?.has(node); node = node.parent) {
        searched?.add(node);
        if (!node.attachments) continue;
        for (const listener of node.attachments.copy()) {
          const mayIntercept = listener instanceof Listener && listener._hooks.shouldTakeOver && listener._isActive;
          if (!mayIntercept || press.interceptorSet.has(listener)) continue;
          if (this.isAt(listener, press.hitView, press.touch.world, event)) press.interceptorSet.add(listener);
        }
      }
    }
  }

  takeOver(taker: Listener, press: PressState): boolean {
    const isLive = press.isDown && this.presses.get(press.id) === press;
    if (!isLive || !taker._isActive || taker._context !== this.context) return false;
    const top = taker._node;
    const isBelow = (listener: Listener): boolean => !top || isWithin(listener._node, top);
    const losers = press.claimants.filter((listener) => listener !== taker && isBelow(listener));
    for (const listener of press.interceptors) if (isBelow(listener)) press.interceptorSet.delete(listener);
    press.isSwallowed ||= taker._swallows;
    press.claimantSet.add(taker);
    for (const loser of losers) this.#cancel(loser, press);
    return true;
  }

  #cancel(listener: Listener, press: PressState): void {
    this.end(listener, press, 'cancelled', this.createEvent(press.latest, press.touch.view));
  }

  readonly #activeTouches = (): Required<SceneTouch>[] =>
    [...this.presses.values()].filter(({ isTouch, isDown }) => isTouch && isDown).map(({ touch }) => touch);
}
