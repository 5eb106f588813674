import type { Affine } from '../math/affine.js';
import { empty, withRoom } from '../math/arrays.js';
import { Rect } from '../math/rect.js';
import { sortByKey } from '../math/sort-by-key.js';
import type { Vector2 } from '../math/vector.js';
import type { SceneNode } from '../scene/graph/scene-node.js';
import { type LightBatch, NO_EDGES } from './light-batch.js';
import type { Outline } from './outline.js';

/** An edge takes this many numbers: its start, its end, and its occluder's `litDepth`. */
export const EDGE_SIZE = 5;

/** The edges that may shadow one light. Each has its occluder on its left. One list serves every light in turn. */
export class EdgeList {
  /** The part of the world that occluders take edges from. */
  readonly area = new Rect();
  /** The point of the world that the edges are relative to: a point light's position, or the view's centre. */
  readonly origin: Vector2 = { x: 0, y: 0 };
  /** The node of a light that shines from `origin`, while its edges are being collected. */
  lightNode: SceneNode | undefined;
  /** The size of a pixel, in world units. */
  pixelSize = 1;
  count = 0;
  numbers = new Float64Array(0);
  /** For each edge, how far the light travels before it can meet the edge. The geometry fills these in. */
  depths = new Float64Array(0);
  #order = new Int32Array(0);

  /** A light that is nearer than this to an edge touches it, in world units. */
  get tolerance(): number {
    return this.pixelSize / 16;
  }

  /** `tolerance` in the units of another space, given that space's transform. */
  toleranceIn({ a, b, c, d }: Readonly<Affine>): number {
    return this.tolerance / Math.sqrt(Math.abs(a * d - b * c));
  }

  /** Adds the edges of an outline that may lie in the area. `toWorld` is the transform of the outline's space. */
  add(outline: Outline, toWorld: Readonly<Affine>, litDepth: number): void {
    const { a, b, c, d } = toWorld;
    const { area, origin } = this;
    const tx = toWorld.tx - origin.x;
    const ty = toWorld.ty - origin.y;
    const left = area.x - origin.x;
    const bottom = area.y - origin.y;
    const right = left + area.width;
    const top = bottom + area.height;
    // A mirror puts the occluder on the right of each edge, so the ends change places.
    const start = a * d < b * c ? 2 : 0;
    const end = 2 - start;
    const most = this.count + outline.length / 4;
    const numbers = (this.numbers = withRoom(this.numbers, most * EDGE_SIZE));
    this.depths = withRoom(this.depths, most);
    for (let at = 0; at < outline.length; at += 4) {
      const x0 = a * outline[at + start] + c * outline[at + start + 1] + tx;
      const y0 = b * outline[at + start] + d * outline[at + start + 1] + ty;
      const x1 = a * outline[at + end] + c * outline[at + end + 1] + tx;
      const y1 = b * outline[at + end] + d * outline[at + end + 1] + ty;
      if (Math.max(x0, x1) < left || Math.min(x0, x1) > right) continue;
      if (Math.max(y0, y1) < bottom || Math.min(y0, y1) > top || (x0 === x1 && y0 === y1)) continue;
      const to = this.count++ * EDGE_SIZE;
      numbers[to] = x0;
      numbers[to + 1] = y0;
      numbers[to + 2] = x1;
      numbers[to + 3] = y1;
      numbers[to + 4] = litDepth;
    }
  }

  /** The first `count` items of the result are the edges' indices, by rising depth. */
  sortByDepth(): Int32Array {
    this.#order = withRoom(this.#order, this.count);
    sortByKey(this.#order, this.depths, 0, this.count);
    return this.#order;
  }

  /** Moves a bin of edge indices to the batch, as the list that `lights.frag.glsl` reads. Returns the list's first texel. */
  flush(bin: number[], batch: LightBatch): number {
    if (bin.length === 0) return NO_EDGES;
    const { numbers, depths, pixelSize } = this;
    const first = batch.nextTexel;
    for (let index = 0; index < bin.length; index++) {
      const at = bin[index] * EDGE_SIZE;
      batch.addTexel(depths[bin[index]], 1 / Math.max(numbers[at + 4], pixelSize), 1, 0);
      batch.addTexel(numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3]);
    }
    batch.endEdges();
    batch.hasShadows = true;
    empty(bin);
    return first;
  }
}

export const edges = /* @__PURE__ */ new EdgeList();
