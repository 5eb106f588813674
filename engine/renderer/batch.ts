import vertexSource from '../../shaders/batch.vert.glsl';
import { resetRasterState, resetUnpackState } from '../core/gl-state.js';
import { DataTexture } from '../gl/data-texture.js';
import { type Texture, type TextureFrame, WHOLE } from '../gl/texture.js';
import type { Affine } from '../math/affine.js';
import { applyBlendMode, type BlendMode } from './blend-mode.js';
import { QuadIndices } from './quad-indices.js';
import {
  CUTOUT,
  EXTRAS,
  FIRST_DATA_UNIT,
  MAX_TEXTURES,
  NO_TEXTURE,
  QuadProgram,
  setSamplerUnit,
} from './quad-program.js';

// A record is eight words: x, y, width, height, rotation, colour, code, thickness. A triangle keeps its three
// points in the six float places. The code's bits, low to high, are: kind (2), texture unit (4), detail (13) and
// transform (13). The detail is a picture's table entry, a shape's corner radius, or a triangle's opaque corners.
export const RECORD_WORDS = 8;
export const SOLID = NO_TEXTURE << 2;
export const SHAPE = SOLID | 2;
export const TRIANGLE = SOLID | 3;
export const DETAIL_SHIFT = 6;
export const MAX_DETAIL = 8191;
const DETAILED_PICTURE = 1;
const TRANSFORM_SHIFT = 19;

/** A table entry is a picture (uv, trim, tiling, flags) or a transform (matrix, colour). */
const ENTRY_WORDS = 16;
const MAX_RECORDS = 1 << 18;

/** Tiles across and up, then their offset in tiles. */
export type Tiling = readonly [number, number, number, number];
const UNTILED: Tiling = [1, 1, 0, 0];

/** Unique across batches, since a picture remembers only the last one that it was in. */
let lastStamp = 0;

/** The quads that go into one draw call. */
export class Batch {
  readonly records = new DataTexture();
  /** Words written so far. */
  used = 0;
  stamp = ++lastStamp;
  /** The current transform's part of each code. */
  transformCode = 0;
  needsExtras = false;
  readonly #table = new DataTexture();
  readonly #textures: Texture[] = [];
  readonly #indices = new QuadIndices();
  readonly #program = new QuadProgram('Renderer2D', vertexSource);
  readonly #viewport = new Float32Array(2);
  #textureCount = 0;
  /** Entry 0 stands for no transform. */
  #entries = 1;

  /** Whether one more record fits, with a table entry for it and, if given, its texture. */
  hasRoom(texture: Texture | undefined): boolean {
    if (this.used === MAX_RECORDS * RECORD_WORDS || this.#entries > MAX_DETAIL) return false;
    return !texture || this.#unitOf(texture) < MAX_TEXTURES;
  }

  /** Returns the code that draws the picture in this batch. */
  addPicture({ texture, uv, trim, rotated }: TextureFrame, tiling?: Tiling): number {
    const unit = this.#unitOf(texture);
    if (unit === this.#textureCount) this.#textures[this.#textureCount++] = texture;
    const entry = this.#addEntry();
    const { floats, ints } = this.#table;
    const at = entry * ENTRY_WORDS;
    floats.set(uv, at);
    const code = (unit << 2) | (entry << DETAIL_SHIFT);
    if (trim === WHOLE && !rotated && !tiling) return code;
    floats.set(trim, at + 4);
    floats.set(tiling ?? UNTILED, at + 8);
    ints[at + 12] = rotated ? 1 : 0;
    ints[at + 13] = tiling ? 1 : 0;
    this.needsExtras = true;
    return code | DETAILED_PICTURE;
  }

  /** Applies to the records that follow. `color` is packed. */
  addTransform(transform: Readonly<Affine>, color: number): void {
    const entry = this.#addEntry();
    writeTransform(this.#table, entry * ENTRY_WORDS, transform, color);
    this.transformCode = entry << TRANSFORM_SHIFT;
    this.needsExtras = true;
  }

  draw(gl: WebGL2RenderingContext, viewProjection: Float32Array, blendMode: BlendMode, cutout: boolean): void {
    const count = this.used / RECORD_WORDS;
    const flags = (this.needsExtras ? EXTRAS : 0) | (cutout ? CUTOUT : 0);
    const setters = this.#program.use(gl, this.#textures, this.#textureCount, flags, viewProjection);
    prepareQuadState(gl, blendMode, cutout);
    this.records.bind(gl, FIRST_DATA_UNIT);
    this.records.upload(gl, 0, this.used);
    this.#table.bind(gl, FIRST_DATA_UNIT + 1);
    this.#table.upload(gl, ENTRY_WORDS, this.#entries * ENTRY_WORDS);
    setSamplerUnit(gl, setters.u_records, FIRST_DATA_UNIT);
    setSamplerUnit(gl, setters.u_table, FIRST_DATA_UNIT + 1);
    if (this.needsExtras) setters.u_viewport?.(readViewport(gl, this.#viewport));

    const indices = this.#indices;
    if (indices.length < count) {
      const capacity = this.records.ints.length / RECORD_WORDS;
      indices.restart(capacity);
      while (indices.length < capacity) indices.push(indices.length);
    }
    indices.draw(gl, 0, count);
    gl.activeTexture(gl.TEXTURE0);
  }

  clear(): void {
    this.used = 0;
    this.stamp = ++lastStamp;
    this.transformCode = 0;
    this.needsExtras = false;
    this.#textureCount = 0;
    this.#entries = 1;
  }

  #unitOf(texture: Texture): number {
    let unit = 0;
    while (unit < this.#textureCount && this.#textures[unit] !== texture) unit++;
    return unit;
  }

  #addEntry(): number {
    this.#table.reserve((this.#entries + 1) * ENTRY_WORDS);
    return this.#entries++;
  }
}

/** Sets everything that quads depend on, but for the target, the viewport and clipping. A cutout marks only stencil. */
export function prepareQuadState(gl: WebGL2RenderingContext, blendMode: BlendMode, cutout: boolean): void {
  resetRasterState(gl);
  resetUnpackState(gl);
  applyBlendMode(gl, blendMode);
  gl.colorMask(!cutout, !cutout, !cutout, !cutout);
}

/** Two texels: the matrix, then the shift and a packed colour. */
export function writeTransform(
  { floats, ints }: DataTexture,
  at: number,
  transform: Readonly<Affine>,
  color: number,
): void {
  floats[at] = transform.a;
  floats[at + 1] = transform.b;
  floats[at + 2] = transform.c;
  floats[at + 3] = transform.d;
  floats[at + 4] = transform.tx;
  floats[at + 5] = transform.ty;
  ints[at + 6] = color;
}

/** The viewport's width and height in pixels. Browsers answer this one without waiting for the GPU. */
export function readViewport(gl: WebGL2RenderingContext, out: Float32Array): Float32Array {
  const viewport: Int32Array | null = gl.getParameter(gl.VIEWPORT);
  out[0] = viewport?.[2] ?? 1;
  out[1] = viewport?.[3] ?? 1;
  return out;
}
