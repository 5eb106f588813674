import { checkFunction, describe } from '../checks/checks.js';
import { runChange, tryCall } from './graph/hooks.js';
import type { OwningScene, SceneContext } from './graph/node-data.js';

/** Work on a whole scene. Extend it, or pass `scene.addSystem` any object with some of these hooks. */
export class SceneSystem {
  /** Set it to false if `onRender` draws only through the engine's classes, which spares some queries of GL's state. */
  declare usesRawGl?: boolean;

  /** The scene has been attached and its nodes have entered, or the system was added to an attached scene. */
  onAttach?(scene: OwningScene): void;

  /** The scene is being detached, or the system was removed from an attached scene. */
  onDetach?(scene: OwningScene): void;

  /** Runs before each fixed update and before each update, ahead of every layer's hooks. */
  onBeforeUpdate?(): void;

  /** Runs after the components' fixed updates. `dt` is the fixed step in seconds, whatever the `timeScale`. */
  onFixedUpdate?(dt: number): void;

  /** Runs after the node and component updates, and before the scene's `onUpdate`. `dt` is in scaled seconds. */
  onUpdate?(dt: number): void;

  /** Runs after the scene's `onUpdate` and its cameras. `dt` is in scaled seconds. */
  onLateUpdate?(dt: number): void;

  /** Draws over the scene's views, from the state that a layer starts with, and before the scene's `onRender`. */
  onRender?(gl: WebGL2RenderingContext): void;
}

const HOOKS = [
  'onAttach',
  'onDetach',
  'onBeforeUpdate',
  'onFixedUpdate',
  'onUpdate',
  'onLateUpdate',
  'onRender',
] as const;

/** Calls one hook of a system. */
type Visit<Value> = (system: SceneSystem, value: Value) => void;

/** A scene's systems, in the order that they were added. */
export class SystemList {
  readonly #systems = new Set<SceneSystem>();
  /** A copy of `#systems`. It is replaced, never changed, so that a system added during a pass waits for the next. */
  #list: readonly SceneSystem[] | undefined;
  /** The systems that have had `onAttach`, and are owed `onDetach`. */
  readonly #attached = new Set<SceneSystem>();
  #isAttached = false;

  constructor(private readonly context: SceneContext) {}

  add(system: SceneSystem): void {
    if (typeof system !== 'object' || system === null)
      throw new TypeError(
        `addSystem: expected a SceneSystem or an object with its hooks, but got ${describe(system)}.`,
      );
    for (const hook of HOOKS) checkFunction(`addSystem: ${hook}`, Reflect.get(system, hook) ?? Function);
    if (this.#systems.has(system))
      throw new Error('addSystem: this system is already in the scene. Call removeSystem first, or create another.');
    this.#systems.add(system);
    this.#list = undefined;
    this.#notifyNow(system);
  }

  remove(system: SceneSystem): void {
    if (this.#systems.delete(system)) this.#list = undefined;
    this.#notifyNow(system);
  }

  setAttached(isAttached: boolean): void {
    this.#isAttached = isAttached;
    this.forEach(this.#notify, undefined);
  }

  /** Whether a system has had its `onAttach`. */
  hasAttached(system: SceneSystem): boolean {
    return this.#attached.has(system);
  }

  /** Visits each system that is still in the list at its turn. An error is reported, and the rest are visited. */
  forEach<Value>(visit: Visit<Value>, value: Value): void {
    const systems = (this.#list ??= [...this.#systems]);
    for (let index = 0; index < systems.length; index++) {
      try {
        if (systems === this.#list || this.#systems.has(systems[index])) visit(systems[index], value);
      } catch (error) {
        this.context.reportError(error);
      }
    }
  }

  #notifyNow(system: SceneSystem): void {
    this.context.requestFrame();
    runChange(this.context, () => tryCall(this.context, () => this.#notify(system)));
  }

  readonly #notify = (system: SceneSystem): void => {
    const { scene } = this.context;
    if (!this.#isAttached || !this.#systems.has(system)) {
      if (this.#attached.delete(system)) system.onDetach?.(scene);
    } else if (!this.#attached.has(system)) {
      this.#attached.add(system);
      system.onAttach?.(scene);
    }
  };
}
