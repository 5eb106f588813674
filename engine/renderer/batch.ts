import { DataTexture } from '../gl/data-texture.js';
import type { Texture, TextureFrame } from '../gl/texture.js';
import type { Affine } from '../math/affine.js';
import { DETAIL_SHIFT, type FrameEntry, MAX_DETAIL, MAX_TRANSFORM, TRANSFORM_SHIFT } from './quad-buffer.js';
import { MAX_TEXTURES, NO_TEXTURE } from './quad-program.js';

/** The numbers of an `Affine` without its methods, which an app that never makes one need not bundle. */
export type Transform = Pick<Affine, 'a' | 'b' | 'c' | 'd' | 'tx' | 'ty'>;

/** The kind and unit bits of a record's code, for the two kinds that have no texture. */
export const SHAPE = (NO_TEXTURE << 2) | 2;
export const TRIANGLE = (NO_TEXTURE << 2) | 3;
/** A frame takes four texels: the uv range, the size and flags, the trim, and the tiling. */
export const FRAME_WORDS = 16;
export const TRANSFORM_WORDS = 8;
const UNTILED = [1, 1, 0, 0];

let lastGeneration = 0;

/** Returns a new even number. It is unique across renderers, because a cache entry stores only its latest generation. */
export const nextGeneration = (): number => (lastGeneration += 2);

/** The texture frames, textures and transforms that one draw call's records refer to. */
export class Batch {
  readonly frameTable = new DataTexture();
  readonly transformTable = new DataTexture();
  readonly textures: Texture[] = [];
  frameCount = 0;
  textureCount = 0;
  /** Index 0 stands for no transform. */
  transformCount = 1;
  needsFullFeatures = false;
  id = nextGeneration();

  get hasRoomForTransform(): boolean {
    return this.transformCount <= MAX_TRANSFORM;
  }

  hasRoomFor({ texture }: TextureFrame): boolean {
    return this.frameCount <= MAX_DETAIL && (!texture || this.#unitOf(texture) < MAX_TEXTURES);
  }

  /** Adds the entry's frame and caches its code on the entry. Quads of the size given here need only a short record. */
  addFrame(entry: FrameEntry, width: number, height: number): void {
    const { texture, uv, trim, tiling, rotated, isPlain } = entry._frame;
    const unit = texture ? this.#unitOf(texture) : NO_TEXTURE;
    if (texture && unit === this.textureCount) this.textures[this.textureCount++] = texture;
    const at = this.frameCount * FRAME_WORDS;
    entry._batch = this.id;
    entry._batchCode = (isPlain ? 0 : 1) | (unit << 2) | (this.frameCount++ << DETAIL_SHIFT);
    this.frameTable.reserve(at + FRAME_WORDS);
    const { floats } = this.frameTable;
    floats.set(uv, at);
    floats[at + 4] = entry._drawnWidth = width;
    floats[at + 5] = entry._drawnHeight = height;
    if (isPlain) return;
    floats[at + 6] = rotated ? 1 : 0;
    floats[at + 7] = tiling ? 1 : 0;
    floats.set(trim, at + 8);
    floats.set(tiling ?? UNTILED, at + 12);
    this.needsFullFeatures = true;
  }

  /** Adds a transform, and returns its bits of a record's code. `color` is packed. */
  addTransform(transform: Readonly<Transform>, color: number): number {
    writeTransform(this.transformTable, this.transformCount, transform, color);
    this.needsFullFeatures = true;
    return this.transformCount++ << TRANSFORM_SHIFT;
  }

  clear(): void {
    this.id = nextGeneration();
    this.frameCount = this.textureCount = 0;
    this.transformCount = 1;
    this.needsFullFeatures = false;
  }

  #unitOf(texture: Texture): number {
    let unit = 0;
    while (unit < this.textureCount && this.textures[unit] !== texture) unit++;
    return unit;
  }
}

/** A transform takes two texels: the matrix, and then the translation and a packed colour. */
function writeTransform(table: DataTexture, index: number, transform: Readonly<Transform>, color: number): void {
  const at = index * TRANSFORM_WORDS;
  table.reserve(at + TRANSFORM_WORDS);
  const { floats, ints } = table;
  floats[at] = transform.a;
  floats[at + 1] = transform.b;
  floats[at + 2] = transform.c;
  floats[at + 3] = transform.d;
  floats[at + 4] = transform.tx;
  floats[at + 5] = transform.ty;
  ints[at + 6] = color;
}
