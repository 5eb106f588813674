import type { GpuCache } from './gpu-cache.js';
import { createRings, ROW_TEXELS, type TextureRing } from './texture-ring.js';

/** A row of the texture holds 2 ** `ROW_SHIFT` words. */
export const ROW_SHIFT = 13;
export const ROW_WORDS = 8192;

/** A growing array of 32-bit words, which a vertex shader reads four at a time. The views share one buffer. */
export class DataTexture {
  floats!: Float32Array;
  ints!: Int32Array;
  #unsigned!: Uint32Array;
  /** By size class. A small upload takes a small texture, so that hundreds of them in a frame need little memory. */
  readonly #rings: (GpuCache<TextureRing> | undefined)[] = [];

  /** `buffer` must hold a whole number of rows. */
  constructor(buffer = new ArrayBuffer(ROW_WORDS * 4)) {
    this.#setBuffer(buffer);
  }

  /** Makes room for `words` words. Growing replaces `floats` and `ints`. */
  reserve(words: number): void {
    const { ints } = this;
    if (words <= ints.length) return;
    this.#setBuffer(new ArrayBuffer(16 << sizeClassOf(words)));
    this.ints.set(ints);
  }

  /** Uploads the first `words` words to a texture that this frame has not sampled, and binds that to `unit`. */
  streamWords(gl: WebGL2RenderingContext, unit: number, words: number): void {
    // Streaming leaves the copies at version 0, so asking for version 1 takes the next copy. No words need none.
    this.ringFor(gl, words).bind(gl, unit, words > 0 ? 1 : 0);
    this.uploadRange(gl, 0, words);
  }

  /** Frees the textures. The words stay. */
  dispose(): void {
    for (const rings of this.#rings) rings?.dispose();
  }

  protected ringFor(gl: WebGL2RenderingContext, words: number): TextureRing {
    const sizeClass = sizeClassOf(words);
    return (this.#rings[sizeClass] ??= createRings(1 << sizeClass)).get(gl);
  }

  /** Writes at least the words from `start` up to `end` to the bound texture. The unpack state must be the default. */
  protected uploadRange(gl: WebGL2RenderingContext, start: number, end: number): void {
    if (end <= start) return;
    const row = start >> ROW_SHIFT;
    const rows = Math.ceil(end / ROW_WORDS) - row;
    const width = rows > 1 ? ROW_TEXELS : Math.ceil(end / 4) - row * ROW_TEXELS;
    const words = this.#unsigned;
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, row, width, rows, gl.RGBA_INTEGER, gl.UNSIGNED_INT, words, row * ROW_WORDS);
  }

  #setBuffer(buffer: ArrayBuffer): void {
    this.floats = new Float32Array(buffer);
    this.ints = new Int32Array(buffer);
    this.#unsigned = new Uint32Array(buffer);
  }
}

/** Returns n for the smallest texture of 2 ** n texels that holds the words. The smallest texture has 256 texels. */
export function sizeClassOf(words: number): number {
  return 30 - Math.clz32(Math.max(words, 1024) - 1);
}
