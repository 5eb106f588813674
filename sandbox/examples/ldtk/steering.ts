import {
  directions,
  distance,
  type EngineEvent,
  InputMap,
  PointerCancelledEvent,
  PointerInputEvent,
  PointerPressedEvent,
  PointerReleasedEvent,
  type SceneLayer,
  type Vector2,
} from 'hazel-web';

/** Turns the keys, a stick or a held pointer into a heading. */
export class Steering {
  readonly #scene: SceneLayer;
  readonly #controls: InputMap<{ Walk: ReturnType<typeof directions> }>;
  /** Where a finger or the mouse is held, in view coordinates. */
  #pointer: Vector2 | undefined;

  constructor(scene: SceneLayer) {
    this.#scene = scene;
    this.#controls = new InputMap(scene, { Walk: directions('wasd', 'arrows', 'leftStick') });
  }

  /** Pass it each of the scene's events. */
  onEvent(event: EngineEvent): void {
    if (event instanceof PointerReleasedEvent || event instanceof PointerCancelledEvent) this.#pointer = undefined;
    else if (event instanceof PointerPressedEvent || (this.#pointer && event instanceof PointerInputEvent))
      this.#pointer = { x: event.x, y: event.y };
  }

  /** A vector of length 1 or less, for a walker at a point of the world. */
  headingFrom(position: Vector2): Vector2 {
    const goal = this.#pointer && this.#scene.camera.viewToWorld(this.#pointer);
    const length = goal ? distance(goal, position) : 0;
    if (!goal || length < 3) return this.#controls.vector('Walk');
    return { x: (goal.x - position.x) / length, y: (goal.y - position.y) / length };
  }
}
