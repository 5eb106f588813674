import type { Actor } from '../../actions/action.js';
import { type Clock, Task, type TaskHost, type TaskList } from '../../actions/task.js';
import { checkFunction } from '../../checks/checks.js';
import type { IndexEntry } from './component-index.js';
import { reportHookError, runChange, tryCall } from './hooks.js';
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
  /** Whether the component stays on its node through `removeFromParent`. Set it if the node may be added again. */
  persistent = false;
  /** Whether scene files and clones leave the component out. Set it on one that other code adds by itself. */
  transient = false;
  /** @internal The neighbours in the scene's list of components. */
  _older: IndexEntry | undefined = undefined;
  /** @internal */
  _newer: IndexEntry | undefined = undefined;
  /** The node that holds the component, or last did. */
  #data: NodeData | undefined;
  #isAdded = false;
  #enabled = true;
  #context: SceneContext | undefined;
  #updateTask: ComponentTask | undefined;
  #fixedUpdateTask: ComponentTask | undefined;
  // Which hooks have run so far, and which are due. `_notify` calls those that are due.
  #notifiedScene: OwningScene | undefined;
  #isEntered = false;
  #hasLeft = false;
  /** A hook can add the component again and remove it again before the first `onDestroy` has run. */
  #destroysDue = 0;

  /** The node that the component was last added to. It throws before the first `addComponent`. */
  get node(): Actor {
    if (this.#data) return this.#data.node;
    throw new Error(`component.node: this ${this.constructor.name} is on no node yet. Use it in onEnter or later.`);
  }

  /** True from `addComponent` until the component is removed. */
  get isAdded(): boolean {
    return this.#isAdded;
  }

  /** While this is false, the component gets neither `onUpdate` nor `onFixedUpdate`. The other hooks still run. */
  get enabled(): boolean {
    return this.#enabled;
  }

  set enabled(enabled: boolean) {
    if (enabled === this.#enabled) return;
    this.#enabled = enabled;
    this.#updateTask?.setPaused(!enabled);
    this.#fixedUpdateTask?.setPaused(!enabled);
  }

  /** The node is now in a scene, which may not be attached yet. This comes before any `onEnter` in the subtree. */
  onAddedToScene(_scene: OwningScene): void {}

  /** The node is now in an attached scene. This comes after the node's own `onEnter`. */
  onEnter(): void {}

  /** Runs on each frame, among the node updates. `dt` is in seconds, times the scene's `timeScale`. */
  onUpdate?(dt: number): void;

  /** Runs at the app's fixed rate. `dt` is the fixed step in seconds, whatever the scene's `timeScale`. */
  onFixedUpdate?(dt: number): void;

  /** The node was running, and it or an ancestor has been paused. Updates stop until it is resumed. */
  onPause(): void {}

  /** The counterpart of `onEnter`. The node is still in the scene. */
  onExit(): void {}

  /** The counterpart of `onAddedToScene`. */
  onRemovedFromScene(_scene: OwningScene): void {}

  /** The component has been removed, by `remove()` or with its node. This is the last hook. */
  onDestroy(): void {}

  /** Takes the component off its node, if it is on one. It can then be added again. */
  remove(): void {
    if (!this.#isAdded) return;
    const context = this.#context;
    runChange(context, () => {
      this.#release();
      this._notify(context);
    });
  }

  /** @internal The properties that `tween` blends as colours. */
  get _colorKeys(): readonly string[] {
    return ['color'];
  }

  /** @internal */
  _addTo(data: NodeData): void {
    if (this.#isAdded)
      throw new Error(
        `addComponent: this ${this.constructor.name} is already on a node. Call its remove() first, or create another.`,
      );
    if (this.onUpdate) checkFunction('addComponent: onUpdate', Reflect.get(this, 'onUpdate'));
    if (this.onFixedUpdate) checkFunction('addComponent: onFixedUpdate', Reflect.get(this, 'onFixedUpdate'));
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
    if (this.onUpdate) this.#updateTask = new ComponentTask(data, this, false);
    if (this.onFixedUpdate) this.#fixedUpdateTask = new ComponentTask(data, this, true);
    this.#updateTask?._enter(context);
    this.#fixedUpdateTask?._enter(context);
  }

  /** @internal */
  _leave(): void {
    this.#updateTask?._leave();
    this.#fixedUpdateTask?._leave();
    this.#context?.components.delete(this);
    this.#context = this.#updateTask = this.#fixedUpdateTask = undefined;
    this.#hasLeft = this.#notifiedScene !== undefined;
  }

  /** @internal */
  _interrupt(isPause: boolean): void {
    const isInScene = this.#notifiedScene !== undefined && !this.#hasLeft;
    if (isPause && isInScene && this.#data?.pausedInTree) tryCall(this.#context, () => this.onPause());
  }

  /** @internal */
  _destroy(): void {
    if (this.persistent) this._leave();
    else this.#release();
  }

  /** @internal Calls the hooks that are due. A hook may change anything, so the state is read again after each. */
  _notify(context: SceneContext | undefined): void {
    for (;;) {
      try {
        if (!this.#callNextHook()) return;
      } catch (error) {
        reportHookError(context, error);
      }
    }
  }

  /** Returns false if no hook is due. */
  #callNextHook(): boolean {
    const notifiedScene = this.#notifiedScene;
    const shouldBeEntered = notifiedScene !== undefined && !this.#hasLeft && this.#data?.entered === true;
    if (this.#isEntered !== shouldBeEntered) {
      this.#isEntered = shouldBeEntered;
      if (shouldBeEntered) this.onEnter();
      else this.onExit();
    } else if (notifiedScene && this.#hasLeft) {
      this.#notifiedScene = undefined;
      this.#hasLeft = false;
      this.onRemovedFromScene(notifiedScene);
    } else if (this.#destroysDue > 0) {
      this.#destroysDue--;
      this.onDestroy();
    } else if (this.#context && !notifiedScene) {
      this.#notifiedScene = this.#context.scene;
      this.onAddedToScene(this.#notifiedScene);
    } else return false;
    return true;
  }

  #release(): void {
    if (!this.#isAdded) return;
    this._leave();
    this.#data?.release(this);
    this.#isAdded = false;
    this.#destroysDue++;
  }
}
