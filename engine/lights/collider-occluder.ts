import { checkBits } from '../collision/collider-checks.js';
import type { Shape } from '../collision/shape.js';
import { collidersOf } from '../scene/collisions.js';
import { assignOptions, requestFrameFor } from './lighting-component.js';
import { OCCLUDER_KEYS, type OccluderSettings } from './occluder-base.js';
import { ShapeOccluder } from './shape-occluder.js';

/** Options for `new ColliderOccluder`. */
export interface ColliderOccluderOptions extends OccluderSettings {
  /** The groups of the colliders that cast shadows, all by default. */
  mask?: number;
}

const KEYS = /* @__PURE__ */ OCCLUDER_KEYS.concat('mask');

/** Makes the colliders that `addCollider` gave its node cast shadows. It follows them as they come, go and change shape. */
export class ColliderOccluder extends ShapeOccluder {
  #mask = -1;

  constructor(options: ColliderOccluderOptions = {}) {
    super();
    assignOptions('ColliderOccluder', this, options, KEYS);
  }

  /** The groups of the colliders that cast shadows. */
  get mask(): number {
    return this.#mask;
  }

  set mask(mask: number) {
    this.#mask = checkBits('occluder.mask', mask);
    requestFrameFor(this);
  }

  /** @internal */
  _readShapes(): readonly Shape[] {
    const shapes: Shape[] = [];
    for (const { group, shape } of collidersOf(this.node)) if (group & this.#mask) shapes.push(shape);
    return shapes;
  }
}
