import type { Application } from '../../core/application.js';
import type { Layer } from '../../core/layer.js';
import { removeLayer } from '../../core/layer-stack-controller.js';
import type { Vector2 } from '../../math/vector.js';
import { callGuarded } from '../../scene/graph/node-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import type { SceneLayer } from '../../scene/scene-layer.js';
import { reachableScenes } from '../base/floating-layer.js';
import { ancestorsOf, isInSubtree } from '../base/node-utils.js';
import { frontViewAt, nodesAt, swallowsPresses } from '../base/pointer-hits.js';
import { viewsOf, withoutParallax } from '../base/views.js';
import { semanticsByScene } from '../focus/scene-semantics.js';
import { isOperable } from '../focus/semantics.js';
import type { Drag } from './drag.js';
import type { Draggable } from './draggable.js';
import type { DropTarget, TargetWatcher } from './drop-target.js';
import { TargetFinder } from './target-finder.js';

/**
 * The state of one drag, whatever input steers it. Any callback may end the drag or change the scene, so each step
 * reads the state again after each call. A callback that throws cancels the drag, unless it has ended already.
 */
export class DragSession<Data> implements Drag<Data>, TargetWatcher {
  readonly data: Data;
  readonly source: SceneNode;
  readonly scene: SceneLayer;
  readonly app: Application;
  state: Drag<Data>['state'] = 'dragging';
  point: Readonly<Vector2> = { x: 0, y: 0 };
  /** The targets within reach that accept the drag, as of the last `survey`. */
  readonly accepting = new Set<DropTarget<Data>>();
  /** Told of an accepting target that has left its scene. */
  onTargetLost: ((target: DropTarget<Data>) => void) | undefined;
  /** Runs before the callbacks of a drop or a cancel, with the drag's final state. */
  onEnding: (() => void) | undefined;
  readonly finder: TargetFinder<Data>;
  /** The targets whose state this drag may have made other than `idle`. */
  readonly #affected = new Set<DropTarget<Data>>();
  #over: DropTarget<Data> | undefined;
  #droppedOn: SceneNode | undefined;
  readonly #errors: unknown[] = [];
  #depth = 0;

  /** @param layer The overlay that shows the drag, and that leaves the stack as the drag ends. */
  constructor(
    readonly draggable: Draggable<Data>,
    readonly layer: Layer,
    readonly isPointer: boolean,
  ) {
    this.data = draggable.data as Data;
    this.source = draggable.node;
    this.scene = this.source.scene as SceneLayer;
    this.app = this.scene.app;
    this.finder = new TargetFinder(draggable.type, this.source);
    draggable._session = this;
    semanticsByScene.get(this.scene)?.keptNodes.add(this.source);
  }

  get target(): SceneNode | undefined {
    return this.isLive ? this.#over?.node : this.#droppedOn;
  }

  get world(): Vector2 {
    const node = this.target?.scene ? this.target : this.source;
    const scene = node.scene ?? this.scene;
    const view = frontViewAt(scene, this.point) ?? viewsOf(scene)[0];
    return withoutParallax(node, view.viewToWorld(this.point), view);
  }

  /** The target to mark, if any. */
  get highlighted(): SceneNode | undefined {
    return this.#over?.highlight ? this.#over.node : undefined;
  }

  get isLive(): boolean {
    return this.state === 'dragging';
  }

  cancel(): void {
    this.end(undefined);
  }

  /** Runs a step or a callback. Errors are reported once the outermost step is complete, since a report may throw. */
  run(step: () => void): void {
    this.#depth++;
    try {
      step();
    } catch (error) {
      this.#errors.push(error);
      this.cancel();
    }
    if (--this.#depth > 0) return;
    for (const error of this.#errors.splice(0))
      callGuarded(this.scene, () => {
        throw error;
      });
  }

  /** Cancels the drag if its source can no longer be dragged, or else finds the targets. Returns whether it goes on. */
  survey(): boolean {
    const scenes = reachableScenes(this.app, this.layer);
    if (!(scenes.includes(this.scene) && isOperable(this.source))) this.cancel();
    this.accepting.clear();
    for (const target of this.finder.update(scenes)) {
      if (!this.isLive) break;
      if (!target.accepts || target.accepts(this.data)) this.accepting.add(target);
    }
    return this.isLive;
  }

  /** The front node at a point that is a target or would swallow a press, and its ancestors. */
  nodesUnder(point: Readonly<Vector2>): SceneNode[] {
    // The source covers nothing, since a game may move it along with the pointer.
    const front = this.#frontNodeAt(point, (node) => !isInSubtree(node, this.source) && this.#stopsPointer(node));
    return front ? ancestorsOf(front) : [];
  }

  /** Whether a press at a point would land on the source or a descendant. */
  isSourceAt(point: Readonly<Vector2>): boolean {
    const front = this.#frontNodeAt(point, (node) => node === this.source || swallowsPresses(node));
    return front !== undefined && isInSubtree(front, this.source);
  }

  /** The first accepting target on some nodes, or else the first that refuses. */
  targetAmong(nodes: readonly SceneNode[]): DropTarget<Data> | undefined {
    const targets = nodes.flatMap((node) => this.finder.on(node));
    return targets.find((target) => this.accepting.has(target)) ?? targets[0];
  }

  /** Puts the drag over a target, or over none, and gives every target its state. Call `survey` first. */
  moveOver(target: DropTarget<Data> | undefined, hasMoved: boolean): void {
    if (this.#over !== target || !(target && this.accepting.has(target))) this.#leave();
    const enters = this.isLive && target !== undefined && !this.#over && this.accepting.has(target);
    if (enters) {
      this.#over = target;
      this.#affected.add(target);
      this.run(() => target.onDragEnter?.(this));
    }
    for (const each of new Set([...this.#affected, ...this.accepting, ...(target ? [target] : [])])) {
      if (!this.isLive) return;
      const isRefusing = each === target && each.isAdded && each.node.scene !== undefined;
      const otherwise = this.accepting.has(each) ? 'available' : isRefusing ? 'refused' : 'idle';
      this.#affected.add(each);
      this.run(() => each._setState(this, each === this.#over ? 'over' : otherwise));
    }
    if (enters || hasMoved) this.run(() => this.#over?.onDragOver?.(this));
  }

  /** Drops the drag on the target that it is over. With none, it cancels. */
  drop(): void {
    this.end(this.#over);
  }

  forget(target: DropTarget<Data>): void {
    this.run(() => {
      if (this.accepting.delete(target)) this.onTargetLost?.(target);
      if (this.#over === target) this.#leave();
      this.#affected.delete(target);
      target._setState(this, 'idle');
    });
  }

  end(target: DropTarget<Data> | undefined): void {
    if (!this.isLive) return;
    const { draggable } = this;
    this.state = target ? 'dropped' : 'cancelled';
    this.#droppedOn = target?.node;
    draggable._session = undefined;
    semanticsByScene.get(this.scene)?.keptNodes.delete(this.source);
    const steps = [
      () => removeLayer(this.layer),
      () => this.onEnding?.(),
      () => this.#leave(),
      ...[...this.#affected].map((each) => () => each._setState(this, 'idle')),
      () => target?.onDrop?.(this),
      () => draggable.onDragEnd?.(this),
    ];
    this.run(() => {
      for (const step of steps) this.run(step);
    });
  }

  #frontNodeAt(point: Readonly<Vector2>, counts: (node: SceneNode) => boolean): SceneNode | undefined {
    for (const scene of reachableScenes(this.app, this.layer)) {
      const front = frontViewAt(scene, point) && nodesAt(scene, point).find(counts);
      if (front) return front;
    }
    return undefined;
  }

  #stopsPointer(node: SceneNode): boolean {
    return this.finder.on(node).length > 0 || swallowsPresses(node);
  }

  #leave(): void {
    const left = this.#over;
    this.#over = undefined;
    this.run(() => left?.onDragLeave?.(this));
  }
}
