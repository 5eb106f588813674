import type { ActionList } from '../actions/action-list.js';
import { Clock, TaskList } from '../actions/task.js';
import type { TransformStore } from '../math/transform-store.js';
import { ComponentIndex } from './graph/component-index.js';
import type { Listener, ListenerContext } from './graph/listener.js';
import type { NodeData, OwningScene } from './graph/node-data.js';
import { NodeStore } from './graph/node-store.js';
import { UpdateTask } from './graph/tree.js';
import { ListenerRegistry } from './input/listener-registry.js';
import { SceneInput } from './input/scene-input.js';
import { type SceneSystem, SystemList } from './scene-system.js';
import { SceneView } from './scene-view.js';

const NO_TIME = /* @__PURE__ */ new Clock(0);

const beforeUpdate = (system: SceneSystem): void => system.onBeforeUpdate?.();
const fixedUpdate = (system: SceneSystem, clock: Clock): void => system.onFixedUpdate?.(clock.dt);
const update = (system: SceneSystem, clock: Clock): void => system.onUpdate?.(clock.dt);
const lateUpdate = (system: SceneSystem, clock: Clock): void => system.onLateUpdate?.(clock.dt);

/** A `SceneLayer`'s node store, task lists and input, as its nodes and listeners see them. */
export class SceneRuntime implements ListenerContext {
  readonly store: NodeStore;
  readonly transforms: TransformStore;
  readonly listeners: ListenerRegistry;
  readonly input: SceneInput;
  actions: ActionList | undefined = undefined;
  readonly timers = new TaskList(this);
  readonly updates = new TaskList(this);
  readonly fixedUpdates = new TaskList(this);
  readonly components = new ComponentIndex();
  readonly systems = new SystemList(this);
  isRunning = false;
  detachCount = 0;
  views: readonly SceneView[] = [];
  readonly #updateTasks = new Map<NodeData, UpdateTask>();
  readonly #clock = new Clock(0);

  constructor(
    readonly scene: OwningScene,
    readonly root: NodeData,
  ) {
    this.store = new NodeStore(
      root,
      () => this.requestFrame(),
      () => this.#forgetOrder(),
    );
    this.transforms = this.store.transforms;
    this.listeners = new ListenerRegistry(this.transforms, () => this.store.order.update());
    this.input = new SceneInput(this, this.listeners);
    this.views = [new SceneView(this)];
    this.add(root);
  }

  add(data: NodeData): void {
    data.context = this;
    this.store.add(data);
    if (!data.node.onUpdate) return;
    const task = new UpdateTask(data);
    this.#updateTasks.set(data, task);
    task._enter(this);
  }

  remove(data: NodeData): void {
    this.#updateTasks.get(data)?._leave();
    this.#updateTasks.delete(data);
    this.store.remove(data);
    data.context = undefined;
    data.pausedInTree = false;
  }

  /** Fixes which tasks take part in the coming update, before any layer has had its turn. */
  prepare(isFixed: boolean): void {
    this.systems.forEach(beforeUpdate, undefined);
    if (isFixed) return this.fixedUpdates.beginFrame();
    this.actions?.beginFrame();
    this.timers.beginFrame();
    this.updates.beginFrame();
  }

  /** Runs the components' fixed updates, then the systems'. */
  advanceFixed(dt: number): void {
    this.#clock.dt = dt;
    this.fixedUpdates.advance(this.#clock);
    this.systems.forEach(fixedUpdate, this.#clock);
  }

  /** Runs actions, timers, the updates of nodes and components, and then the systems' updates. */
  advance(dt: number, unscaledDt: number): void {
    const { actions, timers, updates, systems } = this;
    // Actions write positions directly, so a layout that was put off would otherwise land after them.
    this.store.finishPostponed();
    if (this.store.slots.isMostlyEmpty) this.#repack();
    this.transforms.consumeVersion();
    this.#clock.dt = dt;
    this.#clock.unscaledDt = unscaledDt;

    // New actions all record their starting values before any action moves a node.
    actions?.advance(NO_TIME, actions.previousCount);
    actions?.advance(this.#clock);
    timers.advance(this.#clock);
    updates.advance(this.#clock);
    systems.forEach(update, this.#clock);
  }

  /** Runs the systems' late updates, with the `dt` of the last `advance`, and then any postponed work. */
  advanceLate(): void {
    this.systems.forEach(lateUpdate, this.#clock);
    this.detachCount = 0;
    this.store.finishPostponed();
  }

  get isBusy(): boolean {
    return this.actions?.isBusy || this.timers.isBusy || this.updates.isBusy;
  }

  releaseCaptures(listener: Listener, silently: boolean): void {
    this.runDeferred(() => {
      this.input.capture.release(listener, silently);
      this.input.hover.release(listener, silently);
    });
  }

  requestFrame(): void {
    if (this.isRunning) this.scene.app.requestFrame();
  }

  runDeferred(call: () => void): void {
    if (this.isRunning) this.scene._host?.runDeferred(call);
    else call();
  }

  reportError(error: unknown): void {
    this.scene._host?.reportError(error, this.scene);
  }

  /** Drops what follows the draw order at once, so that nothing keeps a removed node alive until the next frame. */
  #forgetOrder(): void {
    this.listeners.reorderAll();
  }

  #repack(): void {
    this.actions?.suspendAll();
    this.store.repack();
  }
}
