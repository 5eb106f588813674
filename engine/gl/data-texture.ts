import { GpuCache } from './gpu-cache.js';

/** The width that every WebGL2 device allows. `quad-common.glsl` has it too. */
const ROW_TEXELS = 2048;
export const ROW_SHIFT = 13;
export const ROW_WORDS = 8192;

interface Storage {
  object: WebGLTexture | null;
  bytes: number;
}

/** A growing array of 32-bit words that a vertex shader reads four at a time. The views share one buffer. */
export class DataTexture {
  floats: Float32Array;
  ints: Int32Array;
  #unsigned: Uint32Array;
  readonly #storage = new GpuCache<Storage>(() => ({ object: null, bytes: 0 }), deleteStorage);

  /** `buffer` holds a whole number of rows. */
  constructor(buffer = new ArrayBuffer(ROW_WORDS * 4)) {
    this.ints = new Int32Array(buffer);
    this.floats = new Float32Array(this.ints.buffer);
    this.#unsigned = new Uint32Array(this.ints.buffer);
  }

  /** Makes room for that many words. The views are replaced when it grows. */
  reserve(words: number): void {
    if (words <= this.ints.length) return;
    const ints = new Int32Array(rowsFor(words) * ROW_WORDS);
    ints.set(this.ints);
    this.ints = ints;
    this.floats = new Float32Array(ints.buffer);
    this.#unsigned = new Uint32Array(ints.buffer);
  }

  /** Binds it to a unit, with room on the GPU for that many words. Returns true if that copy is new, and so empty. */
  bind(gl: WebGL2RenderingContext, unit: number, words: number): boolean {
    const storage = this.#storage.get(gl);
    const isNew = !storage.object || storage.bytes < words * 4;
    if (isNew) {
      deleteStorage(gl, storage);
      storage.object = gl.createTexture();
      storage.bytes = rowsFor(words) * ROW_WORDS * 4;
    }
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, storage.object);
    gl.bindSampler(unit, null);
    if (!isNew) return false;
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA32UI, ROW_TEXELS, rowsFor(words));
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    return true;
  }

  /** Uploads at least the words from `start` up to `end`, in one call. It must be bound, with default unpacking. */
  uploadRange(gl: WebGL2RenderingContext, start: number, end: number): void {
    if (end <= start) return;
    const firstRow = Math.floor(start / ROW_WORDS);
    const rows = Math.ceil(end / ROW_WORDS) - firstRow;
    const width = rows > 1 ? ROW_TEXELS : Math.ceil(end / 4) - firstRow * ROW_TEXELS;
    gl.texSubImage2D(
      gl.TEXTURE_2D,
      0,
      0,
      firstRow,
      width,
      rows,
      gl.RGBA_INTEGER,
      gl.UNSIGNED_INT,
      this.#unsigned,
      firstRow * ROW_WORDS,
    );
  }

  dispose(): void {
    this.#storage.dispose();
  }
}

/** A power of two, so that growing is rare. */
function rowsFor(words: number): number {
  let rows = 1;
  while (rows * ROW_WORDS < words) rows *= 2;
  return rows;
}

function deleteStorage(gl: WebGL2RenderingContext, { object }: Storage): void {
  gl.deleteTexture(object);
}
