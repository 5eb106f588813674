import { VertexBuffer } from '../gl/buffers.js';
import { RawTexture } from '../gl/raw-texture.js';
import { VertexArray } from '../gl/vertex-array.js';
import { withRoom } from '../math/arrays.js';
import { blueOf, type Color, greenOf, redOf } from '../math/color.js';

/** The width of the data texture. The light shaders assume the same width. */
const ROW_TEXELS = 1024;
const ROW_FLOATS = 4 * ROW_TEXELS;
/** The texel at which the list of no edges lies. */
export const NO_EDGES = 0;

interface Emitter {
  readonly color: Color;
  readonly intensity: number;
}

/**
 * One frame's lights in one view, as the light shaders read them. Each triangle covers a part of one light, and names
 * two places in the data texture: the light's four texels, and the list of the edges that may shadow that part.
 */
export class LightBatch {
  /** The sum of the ambient lights, as RGBA. */
  readonly ambient = new Float32Array([0, 0, 0, 1]);
  hasShadows = false;
  readonly data = new RawTexture({ width: 1, height: 1 }, { format: 'rgba32f' });
  readonly mesh = new VertexArray(new VertexBuffer([], { a_vertex: 'vec4' }));
  #texels = new Float32Array(ROW_FLOATS);
  #vertices = new Float32Array(0);
  /** How many floats of each array are in use. */
  #texelsEnd = 0;
  #verticesEnd = 0;
  /** The first texel of the light that new triangles belong to. */
  #light = 0;

  get isEmpty(): boolean {
    return this.#verticesEnd === 0;
  }

  /** The place of the next texel. */
  get nextTexel(): number {
    return this.#texelsEnd / 4;
  }

  clear(): void {
    this.ambient.fill(0, 0, 3);
    this.hasShadows = false;
    this.#texelsEnd = this.#verticesEnd = 0;
    this.endEdges();
  }

  addAmbient({ color, intensity }: Emitter): void {
    this.ambient[0] += redOf(color) * intensity;
    this.ambient[1] += greenOf(color) * intensity;
    this.ambient[2] += blueOf(color) * intensity;
  }

  /** Writes a light's first texel. The caller adds the other three, which `lights.vert.glsl` describes. */
  beginLight({ color, intensity }: Emitter, falloff: number): void {
    while (this.nextTexel % 4 !== 0) this.addTexel(0, 0, 0, 0);
    this.#light = this.nextTexel;
    this.addTexel(redOf(color) * intensity, greenOf(color) * intensity, blueOf(color) * intensity, falloff);
  }

  addTexel(x: number, y: number, z: number, w: number): void {
    const at = this.#texelsEnd;
    if (at === this.#texels.length) this.#growTexels();
    const texels = this.#texels;
    texels[at] = x;
    texels[at + 1] = y;
    texels[at + 2] = z;
    texels[at + 3] = w;
    this.#texelsEnd = at + 4;
  }

  /** Ends a list of edges. */
  endEdges(): void {
    this.addTexel(0, 0, 0, 0);
  }

  /** Adds a corner of a triangle, relative to the view's centre. `edges` is the first texel of its list of edges. */
  addVertex(x: number, y: number, edges: number): void {
    const at = this.#verticesEnd;
    const vertices = (this.#vertices = withRoom(this.#vertices, at + 4));
    vertices[at] = x;
    vertices[at + 1] = y;
    vertices[at + 2] = this.#light;
    vertices[at + 3] = edges;
    this.#verticesEnd = at + 4;
  }

  /** Has `data` and `mesh` uploaded at their next use. */
  commit(): void {
    const width = Math.min(this.nextTexel, ROW_TEXELS);
    const height = Math.ceil(this.nextTexel / ROW_TEXELS);
    this.data.update({ width, height, pixels: this.#texels.subarray(0, 4 * width * height) });
    this.mesh.vertexBuffers[0].setData(this.#vertices.subarray(0, this.#verticesEnd));
  }

  dispose(): void {
    this.data.dispose();
    this.mesh.dispose();
  }

  /** The array doubles, so that it always holds whole rows. */
  #growTexels(): void {
    const larger = new Float32Array(2 * this.#texels.length);
    larger.set(this.#texels);
    this.#texels = larger;
  }
}
