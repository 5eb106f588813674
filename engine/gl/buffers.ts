import { checkInteger } from '../checks/checks.js';
import { type BufferLayout, strideOf } from './buffer-layout.js';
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
    this.#version++;
  }

  /** @internal Binds the buffer, and uploads the data if that has changed. */
  _bindTo(gl: WebGL2RenderingContext, target: number): WebGLBuffer {
    const uploaded = this.#uploaded.get(gl);
    gl.bindBuffer(target, uploaded.object);
    if (uploaded.version !== this.#version) {
      gl.bufferData(target, this.#data, this.#version === 0 ? gl.STATIC_DRAW : gl.DYNAMIC_DRAW);
      uploaded.version = this.#version;
    }
    return uploaded.object;
  }
}

/** Interleaved vertex data. A plain array is taken as floats. */
export class VertexBuffer extends DataBuffer<ArrayBufferView> {
  readonly layout: BufferLayout;
  /** Whether the buffer holds one entry for each instance rather than each vertex. */
  readonly perInstance: boolean;
  readonly #stride: number;

  constructor(data: ArrayBufferView | readonly number[], layout: BufferLayout, { perInstance = false } = {}) {
    const stride = strideOf(layout);
    super(wholeVertices(data, stride));
    this.layout = layout;
    this.perInstance = perInstance;
    this.#stride = stride;
  }

  /** How many vertices or instances the buffer holds. */
  get count(): number {
    return this.data.byteLength / this.#stride;
  }

  setData(data: ArrayBufferView | readonly number[]): void {
    this.replace(wholeVertices(data, this.#stride));
  }
}

/** The order in which vertices are drawn. */
export class IndexBuffer extends DataBuffer<Uint16Array | Uint32Array> {
  constructor(indices: Uint16Array | Uint32Array | readonly number[]) {
    super(asIndices(indices));
  }

  setData(indices: Uint16Array | Uint32Array | readonly number[]): void {
    this.replace(asIndices(indices));
  }
}

/** The bytes of a uniform block, laid out as `std140`. Pass it to `shader.bind` under the block's name. */
export class UniformBuffer extends DataBuffer<ArrayBufferView> {
  constructor(data: ArrayBufferView | readonly number[]) {
    super(asView(data));
  }

  setData(data: ArrayBufferView | readonly number[]): void {
    this.replace(asView(data));
  }

  /** Binds the buffer for a raw program. A `Shader` binds its uniform buffers itself. */
  bind(gl: WebGL2RenderingContext, bindingPoint: number): void {
    gl.bindBufferBase(gl.UNIFORM_BUFFER, bindingPoint, this._bindTo(gl, gl.UNIFORM_BUFFER));
  }
}

function asView(data: ArrayBufferView | readonly number[]): ArrayBufferView {
  return ArrayBuffer.isView(data) ? data : new Float32Array(data);
}

function asIndices(indices: Uint16Array | Uint32Array | readonly number[]): Uint16Array | Uint32Array {
  if (indices instanceof Uint16Array || indices instanceof Uint32Array) return indices;
  return Uint32Array.from(indices, (index) => checkInteger('IndexBuffer: an index', index, 0));
}

function wholeVertices(data: ArrayBufferView | readonly number[], stride: number): ArrayBufferView {
  const view = asView(data);
  if (view.byteLength % stride === 0) return view;
  throw new RangeError(
    `VertexBuffer: ${view.byteLength} bytes is not a whole number of ${stride}-byte vertices. Check the layout.`,
  );
}

function deleteBuffer(gl: WebGL2RenderingContext, { object }: Uploaded): void {
  gl.deleteBuffer(object);
}
