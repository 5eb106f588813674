import type { Action } from '../../actions/action.js';
import { checkAction } from '../../actions/check-action.js';
import type { ActionTask, RunningAction, Tag } from '../../actions/running-action.js';
import { type Timer, type TimerCallback, type TimerOptions, TimerTask } from '../../actions/timer.js';
import { checkFinite, describe, warnOfUnknownKeys } from '../../checks/checks.js';
import { shadow } from '../../checks/shadow.js';
import { Affine } from '../../math/affine.js';
import type { Rect } from '../../math/rect.js';
import type { Vector2 } from '../../math/vector.js';
import type { Component } from './component.js';
import { type ClassOf, checkClass } from './component-index.js';
import { isHit, isInBounds, shiftByParallax } from './hit-test.js';
import { runChange } from './hooks.js';
import { addListener, type Listener } from './listener.js';
import { NodeBase } from './node-base.js';
import type { OwningScene } from './node-data.js';
import { applyOptions, type NodeOptions } from './node-options.js';
import { childrenInDrawOrder, isWithin, subtreeOf } from './traversal.js';
import { link, reorder, unlink } from './tree.js';
import { worldBoundsOf, worldTransformOf } from './world-transform.js';

declare module '../../actions/action.js' {
  interface Actor extends SceneNode {}
}

/** A place in a scene, with children, components, listeners and actions. Subclass it freely; no hook needs `super`. */
export class SceneNode extends NodeBase {
  constructor(options?: NodeOptions) {
    super();
    applyOptions(this, options);
  }

  /** Runs when the node has become part of an attached scene. Parents are called before their children. */
  onEnter(): void {}

  /** Runs when the node is about to stop being part of an attached scene. */
  onExit(): void {}

  /** Define this hook to be called on each frame, with the scene's `dt` in seconds. */
  onUpdate?(dt: number): void;

  /** The scene that the node is in, if any. */
  get scene(): OwningScene | undefined {
    return this._data.context?.scene;
  }

  /** The node that this one is a child of, if any. */
  get parent(): SceneNode | undefined {
    return this._data.parent?.node;
  }

  /** A copy of the list of children, back to front. It is safe to add and remove children while walking it. */
  get children(): SceneNode[] {
    return childrenInDrawOrder(this._data).map(({ node }) => node);
  }

  /** Adds a child and returns it. Without `zOrder`, the child keeps its own. */
  addChild<Child extends SceneNode>(child: Child, zOrder?: number): Child {
    checkAdoption(this, child);
    if (zOrder !== undefined) child._data.zOrder = checkFinite('addChild: zOrder', zOrder);
    link(this._data, child._data);
    return child;
  }

  /** Removes the node for good. The subtree's components are destroyed, and its listeners, actions and timers end silently. */
  removeFromParent(): void {
    unlink(checkNotRoot('removeFromParent', this)._data, true);
  }

  /** Takes the node out of the tree, to be added again later. Its components, listeners, actions and timers wait. */
  detach(): void {
    unlink(checkNotRoot('detach', this)._data, false);
  }

  /** Calls `removeFromParent` on each child. */
  removeAllChildren(): void {
    runChange(this._data.context, () => {
      for (const child of this.children) if (child.parent === this) child.removeFromParent();
    });
  }

  /** Puts the node in front of its siblings, raising its `zOrder` if need be. Under `ySort`, lower feet still win. */
  bringToFront(): void {
    const front = this._data.parent?.children?.last();
    if (front && front !== this._data) reorder(this._data, front.zOrder);
  }

  /** The first descendant with that name, depth first. */
  findByName(name: string): SceneNode | undefined {
    return this.findAll((node) => node.name === name)[0];
  }

  /** The first descendant with that tag, depth first. */
  findByTag(tag: Tag): SceneNode | undefined {
    return this.findAll((node) => node.tag === tag)[0];
  }

  /** The descendants that pass a test, depth first. */
  findAll(test: (node: SceneNode) => boolean): SceneNode[] {
    return subtreeOf(this._data)
      .slice(1)
      .map(({ node }) => node)
      .filter(test);
  }

  /** A copy of the transform from the node's own space, where the anchor point is (0, 0), to the world. */
  get worldTransform(): Affine {
    const { a, b, c, d, tx, ty } = worldTransformOf(this._data);
    return new Affine().set(a, b, c, d, tx, ty);
  }

  /** The axis-aligned rectangle of the world around the node's own rectangle. Children do not count. */
  get boundingBox(): Rect {
    return worldBoundsOf(this._data);
  }

  /** Converts a point from the node's own space to the world. */
  localToWorld(point: Readonly<Vector2>): Vector2 {
    return worldTransformOf(this._data).apply(point);
  }

  /** Converts a point from the world to the node's own space. */
  worldToLocal(point: Readonly<Vector2>): Vector2 {
    return worldTransformOf(this._data).applyInverse(point);
  }

  /** Converts a point from the node's own space to view coordinates. */
  localToView(point: Readonly<Vector2>): Vector2 {
    const world = this.localToWorld(point);
    return this.scene?.camera.worldToView(shiftByParallax(this._data, world, 1)) ?? world;
  }

  /** Converts a point from view coordinates to the node's own space. */
  viewToLocal(point: Readonly<Vector2>): Vector2 {
    return this.worldToLocal(shiftByParallax(this._data, this.scene?.camera.viewToWorld(point) ?? point, -1));
  }

  /** Whether a point of the node's own space lies in its rectangle. Override this to narrow the area that can be hit. */
  containsLocalPoint(point: Readonly<Vector2>): boolean {
    return isInBounds(this._data, point);
  }

  /** Whether the node shows at a point of the world: it is visible, contains the point, and is not clipped there. */
  hitTest(point: Readonly<Vector2>): boolean {
    return isHit(this._data, point);
  }

  /** Adds a listener and returns it. Without a fixed priority, the node's place in the draw order gives its turn. */
  addListener<Kind extends Listener>(listener: Kind, priority?: number): Kind {
    return addListener(listener, priority, this._data, true);
  }

  /** Adds a component and returns it. `removeFromParent` removes the component with the node. */
  addComponent<Kind extends Component>(component: Kind): Kind {
    if (!component?._addTo) throw new TypeError(`addComponent: expected a Component, but got ${describe(component)}.`);
    component._addTo(this._data);
    return component;
  }

  /** The first of the node's components that is of that class or a subclass. */
  getComponent<Kind extends Component>(kind: ClassOf<Kind>): Kind | undefined {
    checkClass('getComponent', kind);
    return this._data.attachments?.find(kind);
  }

  /** A copy of the list of the node's components, in the order that they were added. */
  get components(): Component[] {
    return (this._data.copyAttachments() as Component[]).filter((attachment) => attachment._addTo !== undefined);
  }

  /** @internal */
  set components(value: Component[]) {
    shadow(this, 'components', value);
  }

  /** Calls back on every frame, at an interval in seconds, or as the options say. */
  schedule(callback: TimerCallback, options?: number | TimerOptions): Timer {
    const task = new TimerTask(this._data, callback, options);
    this._data.attach(task);
    return task.createHandle();
  }

  /** Calls back once, after `delay` seconds. */
  scheduleOnce(callback: TimerCallback, delay: number, options?: Pick<TimerOptions, 'unscaled'>): Timer {
    warnOfUnknownKeys('scheduleOnce', options, ['unscaled']);
    return this.schedule(callback, { delay, times: 1, unscaled: options?.unscaled });
  }

  /** Starts an action, which first advances in the next frame. */
  runAction(action: Action, tag?: Tag): RunningAction {
    const task = checkAction('runAction', action)._createTask(this._data, tag);
    this._data.attach(task);
    return task._runningAction;
  }

  /** How many of the node's actions have neither finished nor been stopped, paused ones included. */
  get runningActionCount(): number {
    return this._data.actionIndex?.size ?? 0;
  }

  /** The oldest running action with that tag. */
  getActionByTag(tag: Tag): RunningAction | undefined {
    return this._data.actionIndex?.withTag(tag)?.values().next().value;
  }

  /** Stops every action with that tag. */
  stopActionByTag(tag: Tag): void {
    for (const running of [...(this._data.actionIndex?.withTag(tag) ?? [])]) running.stop();
  }

  /** Stops every action of this node. */
  stopAllActions(): void {
    if (!this._data.actionIndex?.size) return;
    for (const attachment of this._data.copyAttachments()) (attachment as Partial<ActionTask>)._runningAction?.stop();
  }
}

const labelOf = (node: SceneNode): string => `"${node.name || node.constructor.name}"`;

function checkNotRoot(call: string, node: SceneNode): SceneNode {
  if (node.scene?.root !== node) return node;
  throw new Error(`${call}: a scene's root stays where it is. Use a child of the root instead.`);
}

export function checkAdoption(parent: SceneNode, child: SceneNode, call = 'addChild'): void {
  if (!(child instanceof SceneNode)) throw new TypeError(`${call}: expected a SceneNode, but got ${describe(child)}.`);
  if (child === parent || (child._data.children && isWithin(parent._data, child._data))) {
    throw new Error(
      `${call}: adding ${labelOf(child)} to ${labelOf(parent)} would make a cycle. A node cannot hold itself or its ancestor.`,
    );
  }
  if (child.parent) {
    throw new Error(
      `${call}: ${labelOf(child)} is already a child of ${labelOf(child.parent)}. Call its detach() first, or create another node.`,
    );
  }
  checkNotRoot(call, child);
}
