import { describe } from '../../checks/checks.js';
import type { PressId } from '../../core/press-phase.js';
import type { EngineEvent } from '../../events/event.js';
import type { Vector2 } from '../../math/vector.js';
import { Listener } from '../graph/listener.js';
import type { OwningScene, OwningView } from '../graph/node-data.js';
import type { SceneTouch } from '../graph/scene-event.js';
import type { ScenePress } from '../graph/scene-press.js';
import { ListenerSet } from './listener-set.js';
import type { PointerCapture } from './pointer-capture.js';

/** The engine's side of a `ScenePress`. */
export class PressState implements ScenePress {
  readonly claimantSet = new ListenerSet();
  readonly interceptorSet = new ListenerSet();
  isSwallowed = false;
  isDown = true;
  readonly isTouch: boolean;
  readonly touch: { -readonly [Key in keyof SceneTouch]-?: NonNullable<SceneTouch[Key]> };
  readonly #capture: PointerCapture;

  /** @param hitView The view that nodes are hit through. Undefined if the press began in no viewport. */
  constructor(
    capture: PointerCapture,
    readonly id: PressId,
    public latest: EngineEvent,
    { x, y }: Vector2,
    readonly hitView: OwningView | undefined,
  ) {
    this.#capture = capture;
    this.isTouch = typeof id === 'number' || id === 'left';
    const view = hitView ?? capture.context.views[0];
    const start = { x, y };
    const world = view.viewToWorld(start);
    const touch = {
      id: typeof id === 'number' ? id : -1,
      x,
      y,
      previous: start,
      start,
      world,
      previousWorld: world,
      startWorld: world,
    };
    this.touch = withView(touch, view);
  }

  get claimants(): readonly Listener[] {
    return this.claimantSet.list;
  }

  get interceptors(): readonly Listener[] {
    return this.interceptorSet.list;
  }

  get scene(): OwningScene {
    return this.#capture.context.scene;
  }

  get otherPresses(): ScenePress[] {
    return [...this.#capture.presses.values()].filter((press) => press !== this);
  }

  takeOver(listener: Listener): boolean {
    if (!(listener instanceof Listener))
      throw new TypeError(`press.takeOver: expected the listener that takes it, but got ${describe(listener)}.`);
    let isTaken = false;
    this.#capture.context.runDeferred(() => (isTaken = this.#capture.takeOver(listener, this)));
    return isTaken;
  }

  preventTakeOver(): void {
    this.interceptorSet.clear();
  }

  moveTo(point: Readonly<Vector2>): void {
    const { touch } = this;
    touch.previous = { x: touch.x, y: touch.y };
    touch.previousWorld = touch.world;
    touch.x = point.x;
    touch.y = point.y;
    touch.world = touch.view.viewToWorld(point);
  }
}

/** Gives a touch its `view`, which is not enumerable, so that `JSON.stringify` and copies see only plain data. */
export function withView<Touch extends object>(touch: Touch, view: OwningView): Touch & { view: OwningView } {
  return Object.defineProperty(touch, 'view', { value: view }) as Touch & { view: OwningView };
}
