import type { Actor } from '../../actions/action.js';
import type { EngineEvent } from '../../events/event.js';
import type { Vector2 } from '../../math/vector.js';
import type { OwningView } from './node-data.js';

/** A finger, or the left mouse button, from going down until it ends. The same object follows it throughout. */
export interface SceneTouch extends Readonly<Vector2> {
  /** The finger's number, or -1 for the mouse. */
  readonly id: number;
  /** Where the touch was one event ago. Like `x` and `y`, it is in view coordinates. */
  readonly previous: Readonly<Vector2>;
  /** Where the touch began, in view coordinates. */
  readonly start: Readonly<Vector2>;
  /** Where the touch is in the world, through the view's camera. */
  readonly world: Readonly<Vector2>;
  /** Where `previous` was in the world, through the camera as it was then. */
  readonly previousWorld: Readonly<Vector2>;
  /** Where `start` was in the world, through the camera as it was then. */
  readonly startWorld: Readonly<Vector2>;
  /**
   * The view that the touch began in, or the first view if it began in none. Every touch that the engine gives you
   * has it. It is not enumerable, so that a touch can be serialised, and so a copy of a touch lacks it.
   */
  readonly view?: OwningView;
}

/** The last argument of every listener's callbacks. */
export class SceneEvent {
  /** The node of the listener being called. Undefined for a listener that was added to the scene. */
  currentTarget: Actor | undefined;
  /** @internal */
  _stopped = false;
  readonly #touches: () => Required<SceneTouch>[];
  #view: OwningView;
  /** The engine event behind this call. It has the modifier keys, for example. */
  source: EngineEvent;

  /** @internal */
  constructor(source: EngineEvent, view: OwningView, touches: () => Required<SceneTouch>[]) {
    this.source = source;
    this.#view = view;
    this.#touches = touches;
  }

  /** The view of the press, or for hover and the wheel the view under the mouse. Otherwise it is the first view. */
  get view(): OwningView {
    return this.#view;
  }

  /** Every touch that is down in this scene, swallowed or not, oldest first. */
  get activeTouches(): Required<SceneTouch>[] {
    return this.#touches();
  }

  /** Keeps the rest of this event from later listeners and, unless called by an all-at-once listener, lower layers. */
  stopPropagation(): void {
    this._stopped = true;
  }

  /** @internal The touches of a run share one scene event. */
  _moveOn(source: EngineEvent, view: OwningView): void {
    this.source = source;
    this.#view = view;
  }
}
