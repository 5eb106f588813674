import type { Actor } from '../../actions/action.js';
import type { EngineEvent } from '../../events/event.js';
import type { Vector2 } from '../../math/vector.js';

/** A finger, or the left mouse button, from going down until it ends. The same object follows it throughout. */
export interface SceneTouch extends Readonly<Vector2> {
  /** -1 for the mouse. */
  readonly id: number;
  /** Where it was one event ago, and where it began. Like `x` and `y`, these are in view coordinates. */
  readonly previous: Readonly<Vector2>;
  readonly start: Readonly<Vector2>;
  /** The same three points in the world, each through the camera as it was at the time. */
  readonly world: Readonly<Vector2>;
  readonly previousWorld: Readonly<Vector2>;
  readonly startWorld: Readonly<Vector2>;
}

/** The second argument of every listener's callbacks. */
export class SceneEvent {
  /** The node of the listener being called. Undefined for a listener that was added to the scene. */
  currentTarget: Actor | undefined;
  /** @internal */
  _stopped = false;
  readonly #touches: () => SceneTouch[];
  /** The engine event behind this call, which tells the modifier keys, for one. */
  source: EngineEvent;

  /** @internal */
  constructor(source: EngineEvent, touches: () => SceneTouch[]) {
    this.source = source;
    this.#touches = touches;
  }

  /** Every touch that is down in this scene, swallowed or not, oldest first. */
  get activeTouches(): SceneTouch[] {
    return this.#touches();
  }

  /** Keeps the rest of this event from later listeners and, unless called by an all-at-once listener, lower layers. */
  stopPropagation(): void {
    this._stopped = true;
  }
}
