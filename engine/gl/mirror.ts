import { DataTexture, ROW_WORDS } from './data-texture.js';

/** A data texture that knows which of its rows the GPU has yet to get. */
export class Mirror extends DataTexture {
  /** How many words are in use. */
  #length = 0;
  readonly #isRowStale: boolean[] = [];

  /** Makes room for these words, and notes that they are being written. */
  open(start: number, end: number): void {
    if (end > this.#length) this.#grow(end);
    for (let row = (start / ROW_WORDS) | 0; row * ROW_WORDS < end; row++) this.#isRowStale[row] = true;
  }

  /** Binds it to a unit, and uploads each run of stale rows. */
  send(gl: WebGL2RenderingContext, unit: number): void {
    const isStale = this.#isRowStale;
    if (this.bind(gl, unit, this.#length)) isStale.fill(true);
    for (let row = 0; row < isStale.length; row++) {
      const first = row;
      while (row < isStale.length && isStale[row]) isStale[row++] = false;
      if (row > first) this.upload(gl, first * ROW_WORDS, Math.min(row * ROW_WORDS, this.#length));
    }
  }

  #grow(length: number): void {
    this.reserve(length);
    this.#length = length;
    while (this.#isRowStale.length * ROW_WORDS < length) this.#isRowStale.push(true);
  }
}
