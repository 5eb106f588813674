import { DataTexture } from '../gl/data-texture.js';
import type { Texture, TextureFrame } from '../gl/texture.js';
import type { Affine } from '../math/affine.js';
import { DETAIL_SHIFT, MAX_DETAIL, MAX_TRANSFORM, type Picture, TRANSFORM_SHIFT } from './quad-buffer.js';
import { MAX_TEXTURES, NO_TEXTURE } from './quad-program.js';

export const SHAPE = (NO_TEXTURE << 2) | 2;
export const TRIANGLE = (NO_TEXTURE << 2) | 3;
/** Four texels: uv; size and flags; trim; tiling. */
export const PICTURE_WORDS = 16;
export const TRANSFORM_WORDS = 8;
const UNTILED = [1, 1, 0, 0];

let lastStamp = 0;

/** Even, and unique across renderers, since a picture remembers only the last that it was drawn by. */
export const nextGeneration = (): number => (lastStamp += 2);

/** The pictures, textures and transforms that one draw call's records refer to. */
export class Batch {
  readonly pictures = new DataTexture();
  readonly transforms = new DataTexture();
  readonly textures: Texture[] = [];
  pictureCount = 0;
  textureCount = 0;
  /** Number 0 stands for no transform. */
  transformCount = 1;
  needsFullFeatures = false;
  id = nextGeneration();

  get hasRoomForTransform(): boolean {
    return this.transformCount <= MAX_TRANSFORM;
  }

  hasRoomFor({ texture }: TextureFrame): boolean {
    return this.pictureCount <= MAX_DETAIL && (!texture || this.#unitOf(texture) < MAX_TEXTURES);
  }

  /** Notes on the picture how to draw it in this batch. Quads of the size given here need only a short record. */
  addPicture(picture: Picture, width: number, height: number): void {
    const { texture, uv, trim, tiling, rotated, isPlain } = picture._frame;
    const unit = texture ? this.#unitOf(texture) : NO_TEXTURE;
    if (texture && unit === this.textureCount) this.textures[this.textureCount++] = texture;
    const at = this.pictureCount * PICTURE_WORDS;
    picture._batch = this.id;
    picture._batchCode = (isPlain ? 0 : 1) | (unit << 2) | (this.pictureCount++ << DETAIL_SHIFT);
    this.pictures.reserve(at + PICTURE_WORDS);
    const { floats } = this.pictures;
    floats.set(uv, at);
    floats[at + 4] = picture._drawnWidth = width;
    floats[at + 5] = picture._drawnHeight = height;
    if (isPlain) return;
    floats[at + 6] = rotated ? 1 : 0;
    floats[at + 7] = tiling ? 1 : 0;
    floats.set(trim, at + 8);
    floats.set(tiling ?? UNTILED, at + 12);
    this.needsFullFeatures = true;
  }

  /** Returns its part of a record's code. `color` is packed. */
  addTransform(transform: Readonly<Affine>, color: number): number {
    writeTransform(this.transforms, this.transformCount, transform, color);
    this.needsFullFeatures = true;
    return this.transformCount++ << TRANSFORM_SHIFT;
  }

  clear(): void {
    this.id = nextGeneration();
    this.pictureCount = this.textureCount = 0;
    this.transformCount = 1;
    this.needsFullFeatures = false;
  }

  #unitOf(texture: Texture): number {
    let unit = 0;
    while (unit < this.textureCount && this.textures[unit] !== texture) unit++;
    return unit;
  }
}

/** Two texels: the matrix, then the shift and a packed colour. */
function writeTransform(table: DataTexture, index: number, transform: Readonly<Affine>, color: number): void {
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
