import { DataTexture } from './data-texture.js';

/** A data texture with a range of words that the GPU has yet to get. */
export class Mirror extends DataTexture {
  /** How many words are in use. */
  length = 0;
  #start = 0;
  #end = 0;

  /** Makes room for these words, and notes that they are being written. */
  open(start: number, end: number): void {
    this.reserve(end);
    this.#start = this.#end === 0 ? start : Math.min(this.#start, start);
    this.#end = Math.max(this.#end, end);
    this.length = Math.max(this.length, end);
  }

  send(gl: WebGL2RenderingContext, unit: number): void {
    if (this.bind(gl, unit, this.length)) this.upload(gl, 0, this.length);
    else this.upload(gl, this.#start, this.#end);
    this.#end = 0;
  }
}
