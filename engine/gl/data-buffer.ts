import { GpuCache } from './gpu-cache.js';

interface Uploaded {
  readonly object: WebGLBuffer;
  version: number;
}

/** A buffer keeps a reference to its data, so that it can fill a new context. After changing the data, call `setData`. */
export abstract class DataBuffer<Data extends ArrayBufferView> {
  readonly #uploaded = new GpuCache<Uploaded>((gl) => ({ object: gl.createBuffer(), version: -1 }), deleteBuffer);
  #data: Data;
  #version = 0;
  /** A GPU copy of this version or a later one lacks only the bytes from `#start` up to `#end`. */
  #baseVersion = 0;
  #start = 0;
  #end = 0;
  /** Whether the span has yet to be uploaded, so that another write adds to it. */
  #isSpanOpen = false;

  constructor(data: Data) {
    this.#data = data;
  }

  get data(): Data {
    return this.#data;
  }

  /** Frees the GL objects now. Using the buffer again creates new ones. */
  dispose(): void {
    this.#uploaded.dispose();
  }

  protected replace(data: Data): void {
    this.#data = data;
    this.#baseVersion = ++this.#version;
    this.#isSpanOpen = false;
  }

  /** @internal Copies bytes into the data. The next upload sends one span that covers all such writes. */
  _write(part: ArrayBufferView, start: number): void {
    if (part.byteLength === 0) return;
    bytesOf(this.#data).set(bytesOf(part), start);
    const startsSpan = !this.#isSpanOpen;
    // A copy of version 0 was uploaded as static, so it is replaced whole.
    if (startsSpan) this.#baseVersion = Math.max(this.#version, 1);
    this.#start = startsSpan ? start : Math.min(this.#start, start);
    this.#end = Math.max(startsSpan ? 0 : this.#end, start + part.byteLength);
    this.#isSpanOpen = true;
    this.#version++;
  }

  /** @internal Binds the buffer, and uploads the data if that has changed. */
  _bindTo(gl: WebGL2RenderingContext, target: number): WebGLBuffer {
    const uploaded = this.#uploaded.get(gl);
    gl.bindBuffer(target, uploaded.object);
    if (uploaded.version === this.#version) return uploaded.object;
    if (uploaded.version < this.#baseVersion)
      gl.bufferData(target, this.#data, this.#version === 0 ? gl.STATIC_DRAW : gl.DYNAMIC_DRAW);
    else gl.bufferSubData(target, this.#start, bytesOf(this.#data), this.#start, this.#end - this.#start);
    uploaded.version = this.#version;
    this.#isSpanOpen = false;
    return uploaded.object;
  }
}

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

function deleteBuffer(gl: WebGL2RenderingContext, { object }: Uploaded): void {
  gl.deleteBuffer(object);
}
