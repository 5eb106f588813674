import { GpuCache } from '../gl/gpu-cache.js';

interface Storage {
  readonly vertexArray: WebGLVertexArrayObject;
  readonly buffer: WebGLBuffer;
  version: number;
}

/** Which records to draw, in order. Record n has the vertices 4n to 4n + 3, and there are no attributes. */
export class QuadIndices {
  /** How many quads it lists. */
  length = 0;
  #indices = new Uint32Array(6 * 256);
  #version = 0;
  readonly #storage = new GpuCache<Storage>(
    (gl) => ({ vertexArray: gl.createVertexArray(), buffer: gl.createBuffer(), version: -1 }),
    deleteStorage,
  );

  /** Empties it, and makes room for that many quads. */
  restart(capacity: number): void {
    if (capacity * 6 > this.#indices.length) this.#indices = new Uint32Array(Math.ceil(capacity * 1.25) * 6);
    this.length = 0;
    this.#version++;
  }

  push(record: number): void {
    const indices = this.#indices;
    const at = this.length++ * 6;
    const vertex = record * 4;
    indices[at] = vertex;
    indices[at + 1] = indices[at + 4] = vertex + 1;
    indices[at + 2] = indices[at + 3] = vertex + 2;
    indices[at + 5] = vertex + 3;
  }

  draw(gl: WebGL2RenderingContext, first: number, count: number): void {
    const storage = this.#storage.get(gl);
    gl.bindVertexArray(storage.vertexArray);
    if (storage.version !== this.#version) {
      gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, storage.buffer);
      gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, this.#indices, gl.DYNAMIC_DRAW, 0, this.length * 6);
      storage.version = this.#version;
    }
    gl.drawElements(gl.TRIANGLES, count * 6, gl.UNSIGNED_INT, first * 24);
    gl.bindVertexArray(null);
  }

  dispose(): void {
    this.#storage.dispose();
  }
}

function deleteStorage(gl: WebGL2RenderingContext, { vertexArray, buffer }: Storage): void {
  gl.deleteVertexArray(vertexArray);
  gl.deleteBuffer(buffer);
}
