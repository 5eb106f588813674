import type { ColliderBinding } from '../collision/collider-binding.js';
import { Affine } from '../math/affine.js';
import { copyWorldTransform } from '../scene/graph/node-access.js';
import type { MapObject } from './map-object.js';
import type { ObjectLayer } from './object-layer.js';

const transform = /* @__PURE__ */ new Affine();

/** Keeps a collider at its object, wherever the object or its layer moves. */
export class ObjectBinding implements ColliderBinding {
  constructor(
    readonly node: ObjectLayer,
    private readonly object: MapObject,
    readonly onRemoved: () => void,
  ) {}

  getTransform(): Affine {
    const { a, b, c, d, tx, ty } = copyWorldTransform(this.node, transform);
    const { x, y } = this.object;
    return transform.set(a, b, c, d, a * x + c * y + tx, b * x + d * y + ty);
  }
}
