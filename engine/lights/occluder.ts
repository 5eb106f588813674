import { boxShape, checkShape, type Shape } from '../collision/shape.js';
import { Rect } from '../math/rect.js';
import { localBoundsOf } from '../scene/graph/node-access.js';
import { assignOptions, requestFrameFor } from './lighting-component.js';
import { OCCLUDER_KEYS, type OccluderSettings } from './occluder-base.js';
import { ShapeOccluder } from './shape-occluder.js';

/** Options for `new Occluder`. */
export interface OccluderOptions extends OccluderSettings {
  /** A shape or a list of shapes, in the node's own space. By default it is the node's rectangle. */
  shape?: Shape | readonly Shape[];
}

const KEYS = /* @__PURE__ */ OCCLUDER_KEYS.concat('shape');
const bounds = /* @__PURE__ */ new Rect();

/** Makes its node cast shadows. The shape moves, turns and stretches with the node. */
export class Occluder extends ShapeOccluder {
  #shape: Shape | readonly Shape[] | undefined;
  #shapes: readonly Shape[] = [];
  /** The node's rectangle, if `#shapes` was made from it. */
  #fittedBounds: Rect | undefined;

  constructor(options: OccluderOptions = {}) {
    super();
    assignOptions('Occluder', this, options, KEYS);
  }

  /** A shape or a list of shapes, in the node's own space. Undefined follows the node's rectangle. A list is copied. */
  get shape(): Shape | readonly Shape[] | undefined {
    return this.#shape;
  }

  set shape(shape: Shape | readonly Shape[] | undefined) {
    const shapes = shape === undefined ? [] : [shape].flat();
    this.#shapes = Object.freeze(shapes.map((each) => checkShape('occluder.shape', each)));
    this.#shape = Array.isArray(shape) ? this.#shapes : shape;
    this.#fittedBounds = undefined;
    requestFrameFor(this);
  }

  /** @internal */
  _readShapes(): readonly Shape[] {
    if (this.#shape) return this.#shapes;
    const { x, y, width, height } = localBoundsOf(this.node, bounds);
    const fitted = this.#fittedBounds;
    if (x !== fitted?.x || y !== fitted.y || width !== fitted.width || height !== fitted.height) {
      this.#fittedBounds = new Rect(x, y, width, height);
      this.#shapes = [boxShape(Math.abs(width), Math.abs(height), x + width / 2, y + height / 2)];
    }
    return this.#shapes;
  }
}
