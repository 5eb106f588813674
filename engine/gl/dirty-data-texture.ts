import { DataTexture, ROW_SHIFT, ROW_WORDS, sizeClassOf } from './data-texture.js';

/** A data texture that uploads only the rows that a GPU copy lacks. Each copy, in each context, has its own version. */
export class DirtyDataTexture extends DataTexture {
  /** How many words are in use. */
  #length = 0;
  /** Whether each row has been written since the last upload. */
  readonly #isRowDirty: boolean[] = [];
  #hasDirtyRows = false;
  /** The version in which each row last changed. */
  readonly #rowVersions: number[] = [];
  #version = 0;

  /** Makes room for `length` words, and counts them as in use. */
  grow(length: number): void {
    const before = this.#length;
    if (length <= before) return;
    if (sizeClassOf(length) !== sizeClassOf(before)) this.dispose();
    this.reserve(length);
    this.#length = length;
    while (this.#isRowDirty.length * ROW_WORDS < length) {
      this.#isRowDirty.push((this.#hasDirtyRows = true));
      this.#rowVersions.push(0);
    }
  }

  /** Notes that the words from `start` up to `end` have been written. */
  markRangeDirty(start: number, end: number): void {
    // Most ranges lie within one row, for which `fill` costs several times as much as this loop.
    for (let row = start >> ROW_SHIFT; row << ROW_SHIFT < end; row++) this.#isRowDirty[row] = this.#hasDirtyRows = true;
  }

  /** A faster `markRangeDirty`, for a range that is no longer than one row. */
  markDirty(start: number, end: number): void {
    this.#isRowDirty[start >> ROW_SHIFT] = this.#isRowDirty[(end - 1) >> ROW_SHIFT] = this.#hasDirtyRows = true;
  }

  /** A faster `markDirty`, for a record that never straddles two rows. */
  markWordDirty(word: number): void {
    this.#isRowDirty[word >> ROW_SHIFT] = this.#hasDirtyRows = true;
  }

  /**
   * Binds an up-to-date copy to `unit`. If the words have changed since an earlier call in this frame, the call takes
   * the ring's next copy, because a draw may have sampled the present one.
   */
  upload(gl: WebGL2RenderingContext, unit: number): void {
    const versions = this.#rowVersions;
    if (this.#hasDirtyRows) this.#commitDirtyRows();
    const copy = this.ringFor(gl, this.#length).bind(gl, unit, this.#version);
    if (copy.version === this.#version) return;
    for (let row = 0; row < versions.length; row++) {
      const first = row;
      while (row < versions.length && versions[row] > copy.version) row++;
      if (row > first) this.uploadRange(gl, first * ROW_WORDS, Math.min(row * ROW_WORDS, this.#length));
    }
    copy.version = this.#version;
  }

  /** Starts a new version, which the dirty rows get. */
  #commitDirtyRows(): void {
    const isDirty = this.#isRowDirty;
    this.#version++;
    this.#hasDirtyRows = false;
    for (let row = 0; row < isDirty.length; row++) {
      if (!isDirty[row]) continue;
      isDirty[row] = false;
      this.#rowVersions[row] = this.#version;
    }
  }
}
