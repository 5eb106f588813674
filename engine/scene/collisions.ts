import { checkKeys, describe } from '../checks/checks.js';
import { Collider, type ColliderSettings } from '../collision/collider.js';
import type { ColliderBinding } from '../collision/collider-binding.js';
import { SETTING_KEYS } from '../collision/collider-checks.js';
import { CollisionWorld } from '../collision/collision-world.js';
import { boxShape, type Shape } from '../collision/shape.js';
import { Affine } from '../math/affine.js';
import { Rect } from '../math/rect.js';
import { Component } from './graph/component.js';
import { callGuarded, copyWorldTransform, localBoundsOf, sceneVersionOf } from './graph/node-access.js';
import { SceneNode } from './graph/scene-node.js';
import { transformVersionOf, translateInWorld } from './graph/translate.js';
import { NodeMoveTracker } from './node-move-tracker.js';
import { SceneLayer } from './scene-layer.js';
import type { SceneSystem } from './scene-system.js';

declare module '../collision/collider-binding.js' {
  interface ColliderNode extends SceneNode {}
}

/** Options for `addCollider`. */
export interface NodeColliderOptions extends ColliderSettings {
  /** The shape, in the node's own space. By default it is the node's rectangle, and follows the node's size. */
  shape?: Shape;
}

const OPTION_KEYS = /* @__PURE__ */ ['shape'].concat(SETTING_KEYS);
const NO_SIZE = /* @__PURE__ */ boxShape(0, 0);
const worlds = /* @__PURE__ */ new WeakMap<SceneLayer, CollisionWorld>();

/** A scene's collision world, made on first use. A system steps it on each frame, after the node updates. */
export function collisionsOf(scene: SceneLayer): CollisionWorld {
  const known = worlds.get(scene);
  if (known) return known;
  if (!(scene instanceof SceneLayer))
    throw new TypeError(`collisionsOf: expected a SceneLayer, but got ${describe(scene)}.`);
  const world = new CollisionWorld();
  worlds.set(scene, world);
  world._index.tracker = new NodeMoveTracker(scene.root);
  world._onError = (error) => {
    if (!scene.isAttached) return false;
    callGuarded(scene, () => {
      throw error;
    });
    return true;
  };
  const system: SceneSystem = { onBeforeUpdate: () => world._startSweeps(), onUpdate: () => world.step() };
  SceneLayer.prototype.addSystem.call(scene, system);
  return world;
}

/** Gives a node a collider that follows its world transform, joins its scene's world, and is removed with it. */
export function addCollider(node: SceneNode, options: NodeColliderOptions = {}): Collider {
  if (!(node instanceof SceneNode))
    throw new TypeError(`addCollider: expected a SceneNode, but got ${describe(node)}.`);
  checkKeys('addCollider', options, OPTION_KEYS);
  const component = new ColliderComponent(options);
  SceneNode.prototype.addComponent.call(node, component);
  return component.collider;
}

/** A new array of the colliders that `addCollider` gave a node, oldest first. */
export function collidersOf(node: SceneNode): Collider[] {
  if (!(node instanceof SceneNode))
    throw new TypeError(`collidersOf: expected a SceneNode, but got ${describe(node)}.`);
  const components: Component[] = Reflect.get(SceneNode.prototype, 'components', node);
  return components.filter((each) => each instanceof ColliderComponent).map(({ collider }) => collider);
}

const bounds = /* @__PURE__ */ new Rect();
const transform = /* @__PURE__ */ new Affine();

/** Keeps a collider on its node, and in the world of the node's scene. */
export class ColliderComponent extends Component implements ColliderBinding {
  readonly collider: Collider;
  readonly isTracked = true;
  #tracker: NodeMoveTracker | undefined;
  /** The root of the node's scene. Reading the version there spares a visit to the node while nothing has changed. */
  root: SceneNode | undefined;
  /** The scene's version at the last `getTransform`, and the node's own when its transform was last read. */
  #version = -1;
  #nodeVersion = -1;
  /** The shape that stands for the node's rectangle, until the user sets another. */
  #fittedShape: Shape | undefined;
  /** The rectangle that `#fittedShape` was made from. */
  readonly #fittedBounds = new Rect();
  /** True inside the collider's `remove()`, which `onDestroy` then need not call. */
  #isColliderRemoved = false;

  constructor(options: NodeColliderOptions) {
    super();
    const { shape, group, mask, solid, swept, onBegan, onEnded } = options;
    this.collider = new Collider({
      shape: shape ?? NO_SIZE,
      group,
      mask,
      solid,
      swept,
      onBegan,
      onEnded,
      binding: this,
    });
    this.#fittedShape = shape ? undefined : NO_SIZE;
  }

  /** The collider's shape, or undefined while it follows the node's rectangle. */
  get givenShape(): Shape | undefined {
    return this.collider.shape === this.#fittedShape ? undefined : this.collider.shape;
  }

  override onAddedToScene(scene: SceneLayer): void {
    this.root = scene.root;
    this.#version = this.#nodeVersion = -1;
    const world = collisionsOf(scene);
    this.#tracker = world._index.tracker as NodeMoveTracker;
    world.add(this.collider);
  }

  override onRemovedFromScene(): void {
    this.root = this.#tracker = undefined;
    Collider.prototype.detach.call(this.collider);
  }

  override onDestroy(): void {
    if (!this.#isColliderRemoved) this.collider.remove();
    this.#isColliderRemoved = false;
  }

  onRemoved(): void {
    this.#isColliderRemoved = true;
    this.remove();
  }

  getTransform(): Affine | undefined {
    const version = this.root ? sceneVersionOf(this.root) : -1;
    if (version >= 0 && version === this.#version) return undefined;
    this.#version = version;
    const { node } = this;
    const nodeVersion = version >= 0 ? transformVersionOf(node) : -1;
    if (nodeVersion >= 0 && nodeVersion === this.#nodeVersion) return undefined;
    this.#nodeVersion = nodeVersion;
    if (this.#fittedShape && this.#fittedShape === this.collider.shape) this.#fit(node);
    return copyWorldTransform(node, transform);
  }

  moveBy(x: number, y: number): void {
    const { node, collider } = this;
    const isOnlyChange = this.#tracker?.canSkipMoveOf(node, collider);
    const isPlaced = !collider._mayBeSolid && this.#version >= 0 && this.#version === sceneVersionOf(node);
    // A hull that was up to date needs only the new position, which spares working out the whole transform again.
    translateInWorld(node, x, y, isPlaced ? collider._hull : undefined);
    if (isPlaced) this.#nodeVersion = transformVersionOf(node);
    if (!isOnlyChange) return;
    collider._markMoved();
    this.#tracker?.skipChanges();
  }

  #fit(node: SceneNode): void {
    const { x, y, width, height } = localBoundsOf(node, bounds);
    const fitted = this.#fittedBounds;
    if (x === fitted.x && y === fitted.y && width === fitted.width && height === fitted.height) return;
    Object.assign(fitted, bounds);
    this.collider.shape = this.#fittedShape = boxShape(width, height, x + width / 2, y + height / 2);
  }
}
