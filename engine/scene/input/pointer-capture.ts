import type { Layer } from '../../core/layer.js';
import type { PressId } from '../../core/press-phase.js';
import type { EngineEvent } from '../../events/event.js';
import type { Vector2 } from '../../math/vector.js';
import { isHit } from '../graph/hit-test.js';
import type { Listener } from '../graph/listener.js';
import type { Stage } from '../graph/node-data.js';
import { SceneEvent, type SceneTouch } from '../graph/scene-event.js';
import { isWithin } from '../graph/traversal.js';
import { type Phase, PressListener, type ScenePress } from './press-listener.js';

/** Why a listener is called: a phase of a press, a hit test, a chance to take a touch over, or any other event. */
export type Occasion = Phase | 'tested' | 'asked' | 'heard';

declare module '../../core/app-observer.js' {
  interface Probe {
    /** One of a listener's callbacks has run. */
    afterListener(listener: Listener, event: SceneEvent, occasion: Occasion, answer: unknown, scene: Layer): void;
  }
}

/** A scene's live presses and who holds them. It keeps the promise that each claim ends exactly once. */
export class Claims {
  readonly presses = new Map<PressId, ScenePress>();

  constructor(private readonly stage: Stage) {}

  /** Whether more than one listener holds or watches any press. */
  get isAnyShared(): boolean {
    for (const { claimants, watchers } of this.presses.values())
      if (claimants.length + watchers.length > 1) return true;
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
    occasion: Occasion = 'heard',
  ): Answer | undefined {
    const { scene } = this.stage;
    let answer: Answer | undefined;
    event.currentTarget = listener.node;
    try {
      answer = callback();
    } catch (error) {
      this.stage.fail(error);
    }
    scene._host?.app._queue.probe?.afterListener(listener, event, occasion, answer, scene);
    return answer;
  }

  /** Whether a listener hears what happens at a point of the world. The test may run the user's code. */
  isAt(listener: Listener, point: Readonly<Vector2>, event: SceneEvent): boolean {
    const node = listener._hitTest ? listener._node : undefined;
    return !node || this.call(listener, event, () => isHit(node, point), 'tested') === true;
  }

  /** Offers a new press to one listener. */
  offer(listener: PressListener, press: ScenePress, event: SceneEvent): void {
    const { _addition: addition, _swallows: swallows } = listener;
    const claims =
      this.call(listener, event, () => listener._begin(press, event), 'began') ?? listener._claimsByHearing;
    if (!claims) return;
    press.isSwallowed ||= swallows;
    // Its own callback may have removed it, which is silent, or put it out of action, which cancels.
    if (!listener._owner || listener._addition !== addition) return;
    if (!press.claimants.includes(listener)) press.claimants.push(listener);
    if (!listener._isActive || listener._stage !== this.stage)
      this.end(listener, press, 'cancelled', this.createEvent(press.latest));
  }

  /** Gives a claimant its one ending, unless it has had it. */
  end(listener: PressListener, press: ScenePress, phase: 'ended' | 'cancelled', event: SceneEvent): void {
    if (drop(press.claimants, listener)) this.tell(listener, press, phase, event);
  }

  tell(listener: PressListener, press: ScenePress, phase: Exclude<Phase, 'began'>, event: SceneEvent): void {
    this.call(listener, event, () => listener._follow(phase, press, event), phase);
  }

  release(listener: Listener, silently: boolean): void {
    if (!(listener instanceof PressListener)) return;
    for (const press of this.presses.values()) {
      drop(press.watchers, listener);
      if (silently) drop(press.claimants, listener);
      else this.end(listener, press, 'cancelled', this.createEvent(press.latest));
    }
  }

  /** Notes the listeners above the claimants that may want the touch later, nearest first. */
  findWatchers(press: ScenePress, event: SceneEvent): void {
    for (let index = 0; index < press.claimants.length; index++) {
      for (let node = press.claimants[index]._node?.parent; node; node = node.parent) {
        if (!node.attachments) continue;
        for (const listener of node.attachments) {
          if (
            !(listener instanceof PressListener && listener._wants && listener._isActive) ||
            press.watchers.includes(listener)
          )
            continue;
          if (this.isAt(listener, press.touch.world, event)) press.watchers.push(listener);
        }
      }
    }
  }

  takeOver(taker: PressListener, touch: SceneTouch): boolean {
    const press = [...this.presses.values()].find((each) => each.touch === touch && each.isDown);
    if (!press || !taker._isActive) return false;
    const top = taker._node;
    const isBelow = (listener: PressListener): boolean => !top || isWithin(listener._node, top);
    const losers = press.claimants.filter((listener) => listener !== taker && isBelow(listener));
    press.watchers = press.watchers.filter((listener) => !isBelow(listener));
    press.isSwallowed ||= taker._swallows;
    if (!press.claimants.includes(taker)) press.claimants.push(taker);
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
