import { DataTexture, ROW_SHIFT, ROW_WORDS } from './data-texture.js';

/** A data texture that knows which of its rows the GPU has yet to get. */
export class DirtyDataTexture extends DataTexture {
  /** How many words are in use. */
  #length = 0;
  readonly #isRowStale: boolean[] = [];

  /** Makes room for that many words. */
  grow(length: number): void {
    if (length <= this.#length) return;
    this.reserve(length);
    this.#length = length;
    while (this.#isRowStale.length * ROW_WORDS < length) this.#isRowStale.push(true);
  }

  /** Notes that these words have been written. */
  markRangeDirty(start: number, end: number): void {
    this.#isRowStale.fill(true, start >> ROW_SHIFT, (end + ROW_WORDS - 1) >> ROW_SHIFT);
  }

  /** The same, for no more than a row's worth. */
  markDirty(start: number, end: number): void {
    this.#isRowStale[start >> ROW_SHIFT] = this.#isRowStale[(end - 1) >> ROW_SHIFT] = true;
  }

  /** Binds it to a unit, and uploads each run of stale rows. */
  upload(gl: WebGL2RenderingContext, unit: number): void {
    const isStale = this.#isRowStale;
    if (this.bind(gl, unit, this.#length)) isStale.fill(true);
    for (let row = 0; row < isStale.length; row++) {
      const first = row;
      while (row < isStale.length && isStale[row]) isStale[row++] = false;
      if (row > first) this.uploadRange(gl, first * ROW_WORDS, Math.min(row * ROW_WORDS, this.#length));
    }
  }
}
