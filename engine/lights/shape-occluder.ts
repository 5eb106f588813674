import type { Shape } from '../collision/shape.js';
import { Affine } from '../math/affine.js';
import { Rect } from '../math/rect.js';
import type { LightMapView } from '../scene/lighting/light-map.js';
import type { EdgeList } from './edge-list.js';
import { mergeShapes } from './merge-shapes.js';
import { OccluderBase } from './occluder-base.js';
import { boundsOfOutline, encloses, type Outline, touches } from './outline.js';

/** An occluder that is made of a few shapes in its node's space. */
export abstract class ShapeOccluder extends OccluderBase {
  /** The shapes that `#outline` and `#localBounds` were made from. */
  #shapes: readonly Shape[] = [];
  #outline: Outline = [];
  #localBounds = new Rect();
  readonly #toWorld = new Affine();
  readonly #worldBounds = new Rect();

  /** @internal The shapes as they are now. The outline is made again when the list holds other objects. */
  abstract _readShapes(): readonly Shape[];

  /** @internal */
  _placeNear(view: LightMapView, area: Readonly<Rect>): boolean {
    this.#follow(this._readShapes());
    const { a, b, c, d, tx, ty } = view.copyShownTransform(this.node, this.#toWorld);
    const { x, y, width, height } = this.#localBounds;
    const bounds = this.#worldBounds;
    bounds.width = Math.abs(a * width) + Math.abs(c * height);
    bounds.height = Math.abs(b * width) + Math.abs(d * height);
    bounds.x = a * (x + width / 2) + c * (y + height / 2) + tx - bounds.width / 2;
    bounds.y = b * (x + width / 2) + d * (y + height / 2) + ty - bounds.height / 2;
    return this.#outline.length > 0 && a * d !== b * c && bounds.intersects(area);
  }

  /** @internal */
  _collectEdges(edges: EdgeList): void {
    if (!this.#worldBounds.intersects(edges.area) || edges.lightNode === this.node) return;
    if (edges.lightNode && this.#holdsLight(edges)) return;
    edges.add(this.#outline, this.#toWorld, this.litDepth);
  }

  #holdsLight(edges: EdgeList): boolean {
    const { origin, tolerance } = edges;
    const { x, y, right, top } = this.#worldBounds;
    if (Math.max(x - origin.x, y - origin.y, origin.x - right, origin.y - top) > tolerance) return false;
    const point = this.#toWorld.applyInverse(origin);
    return encloses(this.#outline, point) || touches(this.#outline, point, edges.toleranceIn(this.#toWorld));
  }

  #follow(shapes: readonly Shape[]): void {
    const known = this.#shapes;
    if (shapes === known || (shapes.length === known.length && shapes.every((shape, at) => shape === known[at])))
      return;
    this.#shapes = shapes;
    this.#outline = mergeShapes(shapes);
    this.#localBounds = boundsOfOutline(this.#outline);
  }
}
