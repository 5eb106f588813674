import { Collider, type ColliderOptions, type ColliderSettings } from '../collision/collider.js';
import type { ColliderSource } from '../collision/collider-source.js';
import { CollisionWorld } from '../collision/collision-world.js';
import { Hull } from '../collision/hull.js';
import type { Shape } from '../collision/shape.js';
import { SpatialHash } from '../collision/spatial-hash.js';
import { SweptBox } from '../collision/swept-box.js';
import { Affine } from '../math/affine.js';
import { boundsOf } from '../math/geometry.js';
import type { Rect } from '../math/rect.js';
import type { Vector2 } from '../math/vector.js';
import { collisionsOf } from '../scene/collisions.js';
import { Component } from '../scene/graph/component.js';
import { copyWorldTransform } from '../scene/graph/node-access.js';
import type { SceneLayer } from '../scene/scene-layer.js';
import { cornersOf } from './grid.js';
import type { MapObject } from './map-object.js';
import { ObjectBinding } from './object-binding.js';
import type { ObjectLayer } from './object-layer.js';

/** The object that each object collider stands for. */
export const ownerObjects = /* @__PURE__ */ new WeakMap<Collider, MapObject>();

const IDENTITY = /* @__PURE__ */ new Affine();
const layerToWorld = /* @__PURE__ */ new Affine();

/** One convex shape of an object. */
interface Part {
  readonly collider: Collider;
  /** The shape in the layer's space. */
  readonly hull: Hull;
  /** Parts are handed out in file order, whatever has moved. */
  readonly order: number;
}

/** Keeps a layer's colliders in a spatial hash in the layer's own space, so that moving the layer costs nothing. */
export class ObjectColliderSource extends Component implements ColliderSource {
  override persistent = true;
  override transient = true;
  readonly #parts = new Map<MapObject, Set<Part>>();
  readonly #hash = new SpatialHash<Part>();
  #partCount = 0;
  #largestRadius = 0;

  constructor(private readonly layer: ObjectLayer) {
    super();
  }

  /** The shapes are relative to the object's position. */
  add(object: MapObject, shapes: readonly Shape[], settings: ColliderSettings): void {
    const parts = new Set<Part>();
    for (const shape of shapes) {
      const binding = new ObjectBinding(this.layer, object, () => {
        parts.delete(part);
        this.#hash.delete(part);
      });
      const collider = new ObjectCollider({ ...settings, shape, binding }, () => this.#reshape(object, part));
      const part: Part = { collider, hull: new Hull(), order: this.#partCount++ };
      parts.add(part);
      ownerObjects.set(collider, object);
      this.#reshape(object, part);
    }
    this.#parts.set(object, parts);
  }

  collidersOf(object: MapObject): Collider[] {
    return Array.from(this.#parts.get(object) ?? [], ({ collider }) => collider);
  }

  override onAddedToScene(scene: SceneLayer): void {
    for (const object of this.#parts.keys()) this.onObjectMoved(object);
    this.layer._objectObservers.add(this);
    CollisionWorld.prototype.addSource.call(collisionsOf(scene), this);
  }

  override onRemovedFromScene(scene: SceneLayer): void {
    CollisionWorld.prototype.removeSource.call(collisionsOf(scene), this);
    this.layer._objectObservers.delete(this);
  }

  onObjectMoved(object: MapObject): void {
    for (const part of this.#parts.get(object) ?? []) this.#place(object, part);
  }

  collidersNear({ x, y, width, height }: Readonly<Rect>, motion: Readonly<Vector2>): Collider[] {
    const toWorld = copyWorldTransform(this.layer, layerToWorld);
    // Under an uneven scale a circle stays round, so it sticks out of its scaled box by up to this much.
    const margin = this.#largestRadius * unevennessOf(toWorld);
    const corners = cornersOf(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    const area = boundsOf(corners.map((corner) => toWorld.applyInverse(corner)));
    const step = toWorld.applyInverse({ x: toWorld.tx + motion.x, y: toWorld.ty + motion.y });
    if (!Number.isFinite(area.x + area.y + step.x + step.y)) return [];
    const box = new SweptBox().setArea(area, step);
    const found: Part[] = [];
    this.#hash.forEachNear(box, (part) => {
      if (part.hull.overlapsBox(box)) found.push(part);
    });
    return found.sort((first, second) => first.order - second.order).map(({ collider }) => collider);
  }

  #reshape(object: MapObject, part: Part): void {
    const { shape } = part.collider;
    part.hull.reshape(shape, IDENTITY);
    this.#largestRadius = Math.max(this.#largestRadius, shape.radius);
    if (this.#parts.get(object)?.has(part)) this.#place(object, part);
  }

  #place({ x, y }: MapObject, part: Part): void {
    part.hull.x = x;
    part.hull.y = y;
    this.#hash.set(part, part.hull);
  }
}

/** A collider that reports a new shape. */
class ObjectCollider extends Collider {
  constructor(
    options: ColliderOptions,
    private readonly onReshaped: () => void,
  ) {
    super(options);
  }

  override get shape(): Shape {
    return super.shape;
  }

  override set shape(shape: Shape) {
    super.shape = shape;
    this.onReshaped();
  }
}

/** A transform's largest stretch in any direction, less its smallest. */
function unevennessOf({ a, b, c, d }: Readonly<Affine>): number {
  return Math.sqrt(Math.max(0, a * a + b * b + c * c + d * d - 2 * Math.abs(a * d - b * c)));
}
