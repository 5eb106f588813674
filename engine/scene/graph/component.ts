import type { Actor } from '../../actions/action.js';
import { type Clock, Task, type TaskHost, type TaskList } from '../../actions/task.js';
import { runChange, tryCall } from './hooks.js';
import type { NodeData, OwningScene, SceneContext } from './node-data.js';

/** Calls one of a component's two update hooks. A component has a task only for a hook that it defines. */
class ComponentTask extends Task {
  constructor(
    data: NodeData,
    private readonly component: Component,
    private readonly isFixed: boolean,
  ) {
    super(data);
    this.paused = !component.enabled;
  }

  advance(clock: Clock): void {
    if (this.isFixed) this.component.onFixedUpdate?.(clock.dt);
    else this.component.onUpdate?.(clock.dt);
  }

  protected listIn(host: TaskHost): TaskList {
    return this.isFixed ? (host as SceneContext).fixedUpdates : host.updates;
  }
}

/** Data and behaviour on a node. Subclass it and override the hooks you need; none needs a `super` call. */
export class Component {
  /** Whether it stays on its node through `removeFromParent`, as a part of a node that may be added again should. */
  persistent = false;
  /** The node that holds it, or last did. */
  #data: NodeData | undefined;
  #isAdded = false;
  #enabled = true;
  #context: SceneContext | undefined;
  #tasks: ComponentTask[] = [];
  // What the hooks have been told so far, and what they are owed. `_notify` brings them up to date.
  #toldScene: OwningScene | undefined;
  #isEntered = false;
  #hasLeft = false;
  #owesDestroy = false;

  /** The node that it was added to. */
  get node(): Actor {
    if (this.#data) return this.#data.node;
    throw new Error(`component.node: this ${this.constructor.name} is on no node yet. Use it in onEnter or later.`);
  }

  /** True from `addComponent` until it is removed. */
  get isAdded(): boolean {
    return this.#isAdded;
  }

  /** While false, it gets neither `onUpdate` nor `onFixedUpdate`. */
  get enabled(): boolean {
    return this.#enabled;
  }

  set enabled(enabled: boolean) {
    if (enabled === this.#enabled) return;
    this.#enabled = enabled;
    for (const task of this.#tasks) task.setPaused(!enabled);
  }

  /** Its node is now in a scene, which may not be attached yet. This comes before any `onEnter` in the subtree. */
  onAddedToScene(_scene: OwningScene): void {}

  /** Its node is now in an attached scene. This comes after the node's own `onEnter`. */
  onEnter(): void {}

  /** Runs on each frame, among the node updates. `dt` is in seconds, times the scene's `timeScale`. */
  onUpdate?(dt: number): void;

  /** Runs at the app's fixed rate. `dt` is the fixed step in seconds, whatever the scene's `timeScale`. */
  onFixedUpdate?(dt: number): void;

  /** Its node or an ancestor has been paused, which stops its updates. */
  onPause(): void {}

  /** The counterpart of `onEnter`. The node is still in the scene. */
  onExit(): void {}

  /** The counterpart of `onAddedToScene`. */
  onRemovedFromScene(_scene: OwningScene): void {}

  /** It has been removed, by `remove()` or with its node. This is the last hook. */
  onDestroy(): void {}

  /** Takes it off its node. Harmless when it is not added, and it can be added again. */
  remove(): void {
    const context = this.#context;
    runChange(context, () => {
      this.#release();
      this._notify(context);
    });
  }

  /** @internal */
  _addTo(data: NodeData): void {
    if (this.#isAdded)
      throw new Error(
        `addComponent: this ${this.constructor.name} is already on a node. Call its remove() first, or create another.`,
      );
    this.#data = data;
    this.#isAdded = true;
    data.attach(this);
    runChange(data.context, () => this._notify(data.context));
  }

  /** @internal */
  _enter(context: SceneContext): void {
    const data = this.#data as NodeData;
    this.#context = context;
    context.components.add(this);
    if (this.onUpdate) this.#tasks.push(new ComponentTask(data, this, false));
    if (this.onFixedUpdate) this.#tasks.push(new ComponentTask(data, this, true));
    for (const task of this.#tasks) task._enter(context);
  }

  /** @internal */
  _leave(): void {
    for (const task of this.#tasks.splice(0)) task._leave();
    this.#context?.components.delete(this);
    this.#context = undefined;
    this.#hasLeft = this.#toldScene !== undefined;
  }

  /** @internal */
  _interrupt(): void {
    if (this.#context && this.#data?.pausedInTree) tryCall(this.#context, () => this.onPause());
  }

  /** @internal */
  _destroy(): void {
    if (this.persistent) this._leave();
    else this.#release();
  }

  /** @internal Calls the hooks that are owed. A hook may change anything, so the state is read again after each. */
  _notify(context: SceneContext | undefined): void {
    for (let hook = this.#nextHook(); hook; hook = this.#nextHook()) tryCall(context, hook);
  }

  #nextHook(): (() => void) | undefined {
    const toldScene = this.#toldScene;
    const scene = this.#context?.scene;
    const shouldBeEntered = toldScene !== undefined && !this.#hasLeft && this.#data?.entered === true;
    if (this.#isEntered !== shouldBeEntered) {
      this.#isEntered = shouldBeEntered;
      return () => (shouldBeEntered ? this.onEnter() : this.onExit());
    }
    if (toldScene && this.#hasLeft) {
      this.#toldScene = undefined;
      this.#hasLeft = false;
      return () => this.onRemovedFromScene(toldScene);
    }
    if (this.#owesDestroy) {
      this.#owesDestroy = false;
      return () => this.onDestroy();
    }
    if (!scene || toldScene) return undefined;
    this.#toldScene = scene;
    return () => this.onAddedToScene(scene);
  }

  #release(): void {
    if (!this.#isAdded) return;
    this._leave();
    this.#data?.release(this);
    this.#isAdded = false;
    this.#owesDestroy = true;
  }
}
