import { checkKeys, describe } from '../checks/checks.js';
import { Collider, type ColliderBinding, type ColliderSettings, SETTING_KEYS } from '../collision/collider.js';
import { CollisionWorld } from '../collision/collision-world.js';
import { boxShape, type Shape } from '../collision/shape.js';
import { Rect } from '../math/rect.js';
import type { Attachment, NodeData, SceneContext } from './graph/node-data.js';
import { SceneNode } from './graph/scene-node.js';
import { rectangleOf, worldTransformOf } from './graph/world-transform.js';
import { SceneLayer } from './scene-layer.js';

declare module '../collision/collider.js' {
  interface ColliderNode extends SceneNode {}
}

/** Options for `addCollider`. */
export interface NodeColliderOptions extends ColliderSettings {
  /** In the node's own space. By default it is the node's rectangle, whatever size that takes. */
  shape?: Shape;
}

const worlds = /* @__PURE__ */ new WeakMap<SceneLayer, CollisionWorld>();

/** A scene's collision world, made on first use. The scene steps it on each frame, after the node updates. */
export function collisionsOf(scene: SceneLayer): CollisionWorld {
  const known = worlds.get(scene);
  if (known) return known;
  if (!(scene instanceof SceneLayer))
    throw new TypeError(`collisionsOf: expected a SceneLayer, but got ${describe(scene)}.`);
  const world = new CollisionWorld();
  worlds.set(scene, world);
  world._fail = (error) => {
    if (scene.isAttached) scene._context.reportError(error);
    return scene.isAttached;
  };
  SceneLayer.prototype.addSystem.call(scene, {
    onBeforeUpdate: () => world._startSweeps(),
    onUpdate: () => world.step(),
  });
  return world;
}

/** Gives a node a collider that follows its world transform, is in its scene's world with it, and ends with it. */
export function addCollider(node: SceneNode, options: NodeColliderOptions = {}): Collider {
  if (!(node instanceof SceneNode))
    throw new TypeError(`addCollider: expected a SceneNode, but got ${describe(node)}.`);
  checkKeys('addCollider', options, ['shape', ...SETTING_KEYS]);
  const collider = new Collider({ ...options, shape: options.shape ?? boxShape(0, 0) });
  const leader = new NodeColliderBinding(node._data, collider, options.shape ? undefined : collider.shape);
  collider._binding = leader;
  node._data.attach(leader);
  return collider;
}

const bounds = /* @__PURE__ */ new Rect();

class NodeColliderBinding implements ColliderBinding, Attachment {
  #version = -1;
  /** What `fittedShape` was made from. */
  readonly #fitted = new Rect();

  /** @param fittedShape The shape that stands for the node's rectangle, until the user sets another. */
  constructor(
    private readonly data: NodeData,
    private readonly collider: Collider,
    private fittedShape: Shape | undefined,
  ) {}

  get node(): SceneNode {
    return this.data.node;
  }

  syncFromNode(): void {
    const { data, collider } = this;
    const version = data.transforms ? data.transforms.consumeVersion() : -1;
    if (version >= 0 && version === this.#version) return;
    this.#version = version;
    if (this.fittedShape && this.fittedShape === collider.shape) this.#fit();
    const placement = worldTransformOf(data);
    collider._hull.x = placement.tx;
    collider._hull.y = placement.ty;
    collider._orient(placement);
  }

  moveBy(x: number, y: number): void {
    const { data } = this;
    const parent = data.parent && worldTransformOf(data.parent);
    const step = parent ? parent.set(parent.a, parent.b, parent.c, parent.d, 0, 0).applyInverse({ x, y }) : { x, y };
    this.#version = -1;
    data.x += step.x;
    data.y += step.y;
  }

  release(): void {
    this.data.release(this);
  }

  _enter(context: SceneContext): void {
    this.#version = -1;
    collisionsOf(context.scene).add(this.collider);
  }

  _leave(): void {
    this.collider._owner?._remove(this.collider);
  }

  _destroy(): void {
    this.collider.remove();
  }

  #fit(): void {
    const { x, y, width, height } = rectangleOf(this.data, bounds);
    const fitted = this.#fitted;
    if (x === fitted.x && y === fitted.y && width === fitted.width && height === fitted.height) return;
    Object.assign(fitted, bounds);
    this.collider.shape = this.fittedShape = boxShape(width, height, x + width / 2, y + height / 2);
  }
}
