import type { TextureLike } from '../../gl/texture-region.js';
import { hashNumber } from '../../math/hash.js';
import { Rect } from '../../math/rect.js';
import type { Vector2 } from '../../math/vector.js';
import { Drawing } from '../drawing/drawing.js';
import type { SpriteEffect } from '../drawing/sprite-effect.js';
import { checkTriangles, type Triangles } from '../drawing/triangles.js';
import { setChecksumValues, setLocalBounds } from '../graph/node-access.js';
import { applyOptions } from '../graph/node-options.js';
import { DrawableNode, type QuadOptions } from './sprite.js';

/** Starting values for a `Mesh`. */
export interface MeshOptions extends QuadOptions {
  /** A `SpriteShader` to colour the triangles. */
  shader?: SpriteEffect;
}

/** A mesh's own copy of its triangles. Change the numbers in place, and then call the mesh's `update()`. */
export interface MeshTriangles extends Triangles {
  readonly positions: Float64Array;
  readonly indices?: Uint32Array;
  readonly uvs?: Float64Array;
  /** White where none were given. */
  readonly colors: Uint32Array;
  /** 1 where none were given. */
  readonly opacities: Float64Array;
}

/** Textured, coloured triangles in the node's own space. They also give its bounds and its hit area. */
export class Mesh extends DrawableNode {
  #triangles!: MeshTriangles;
  readonly #drawing = new Drawing(this, (graphics) => graphics.drawTriangles(this.#triangles));

  constructor(triangles: Triangles, options?: MeshOptions) {
    super();
    this.#setTriangles('Mesh', triangles);
    setChecksumValues(this, checksumValuesOf);
    applyOptions(this, options);
  }

  /** Assigning copies the arrays, so the counts of vertices and triangles may change. */
  get triangles(): MeshTriangles {
    return this.#triangles;
  }

  set triangles(triangles: Triangles) {
    this.#setTriangles('mesh.triangles', triangles);
  }

  /** A texture or a region of one. Without one, the vertices' colours show alone. */
  get texture(): TextureLike | undefined {
    return this.#triangles.texture;
  }

  set texture(texture: TextureLike | undefined) {
    const triangles = { ...this.#triangles, texture };
    checkTriangles('mesh.texture', triangles);
    this.#triangles = triangles;
    this.#drawing.invalidate();
  }

  /** A `SpriteShader` to colour the triangles. */
  get shader(): SpriteEffect | undefined {
    return this.#drawing.shader;
  }

  set shader(shader: SpriteEffect | undefined) {
    this.#drawing.shader = shader;
  }

  /** Call it after changing the arrays of `triangles` in place. */
  update(): void {
    checkTriangles('mesh.update', this.#triangles);
    this.#fitBounds();
  }

  override containsLocalPoint({ x, y }: Readonly<Vector2>): boolean {
    const { positions, indices } = this.#triangles;
    const count = indices ? indices.length : positions.length / 2;
    const at = (corner: number): number => 2 * (indices ? indices[corner] : corner);
    /** Positive when the point lies to the left of the edge. */
    const side = (from: number, to: number): number =>
      (positions[to] - positions[from]) * (y - positions[from + 1]) -
      (positions[to + 1] - positions[from + 1]) * (x - positions[from]);
    for (let first = 0; first < count; first += 3) {
      const sides = [
        side(at(first), at(first + 1)),
        side(at(first + 1), at(first + 2)),
        side(at(first + 2), at(first)),
      ];
      if (sides.some((each) => each > 0) !== sides.some((each) => each < 0)) return true;
    }
    return false;
  }

  #setTriangles(call: string, triangles: Triangles): void {
    checkTriangles(call, triangles);
    const { positions, indices, texture, uvs, colors, opacities } = triangles;
    const count = positions.length / 2;
    this.#triangles = {
      positions: Float64Array.from(positions),
      indices: indices && Uint32Array.from(indices),
      texture,
      uvs: uvs && Float64Array.from(uvs),
      colors: colors ? Uint32Array.from(colors) : new Uint32Array(count).fill(0xffffff),
      opacities: opacities ? Float64Array.from(opacities) : new Float64Array(count).fill(1),
    };
    this.#fitBounds();
  }

  /** New bounds also have the drawing built again. */
  #fitBounds(): void {
    const { positions } = this.#triangles;
    let [left = 0, bottom = 0] = positions;
    let [right, top] = [left, bottom];
    for (let at = 2; at < positions.length; at += 2) {
      left = Math.min(left, positions[at]);
      right = Math.max(right, positions[at]);
      bottom = Math.min(bottom, positions[at + 1]);
      top = Math.max(top, positions[at + 1]);
    }
    setLocalBounds(this, new Rect(left, bottom, right - left, top - bottom));
  }
}

function checksumValuesOf({ triangles }: Mesh): number[] {
  const { positions, indices = [], uvs = [], colors, opacities } = triangles;
  return [positions, indices, uvs, colors, opacities].map((array) =>
    Array.from(array).reduce((hash, item) => hashNumber(hash, item), 0),
  );
}
