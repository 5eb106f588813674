import { checkInteger } from '../checks/checks.js';
import { type BufferLayout, packVertices, strideOf } from './buffer-layout.js';
import { DataBuffer } from './data-buffer.js';

/** Interleaved vertex data. A typed array is taken as bytes, and a plain array as the layout's floats and integers. */
export class VertexBuffer extends DataBuffer<ArrayBufferView> {
  readonly layout: BufferLayout;
  /** Whether the buffer holds one entry for each instance rather than each vertex. */
  readonly perInstance: boolean;
  readonly #stride: number;

  constructor(data: ArrayBufferView | readonly number[], layout: BufferLayout, { perInstance = false } = {}) {
    const stride = strideOf(layout);
    super(wholeVertices(data, layout, stride));
    this.layout = layout;
    this.perInstance = perInstance;
    this.#stride = stride;
  }

  /** How many vertices or instances the buffer holds. */
  get count(): number {
    return this.data.byteLength / this.#stride;
  }

  setData(data: ArrayBufferView | readonly number[]): void {
    this.replace(wholeVertices(data, this.layout, this.#stride));
  }

  /** Overwrites vertices, from the one at `first` on, in the buffer's `data`. Only that part is uploaded. */
  setSubData(data: ArrayBufferView | readonly number[], first = 0): void {
    const part = wholeVertices(data, this.layout, this.#stride);
    const end = checkInteger('VertexBuffer.setSubData: first', first, 0) + part.byteLength / this.#stride;
    if (end > this.count) {
      throw new RangeError(
        `VertexBuffer.setSubData: the data ends at vertex ${end}, but the buffer holds ${this.count}. Grow it with setData.`,
      );
    }
    this._write(part, first * this.#stride);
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

function wholeVertices(
  data: ArrayBufferView | readonly number[],
  layout: BufferLayout,
  stride: number,
): ArrayBufferView {
  const view = Array.isArray(data) ? packVertices(data, layout) : asView(data);
  if (view.byteLength % stride === 0) return view;
  throw new RangeError(
    `VertexBuffer: ${view.byteLength} bytes is not a whole number of ${stride}-byte vertices. Check the layout.`,
  );
}
