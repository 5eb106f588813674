import { GpuCache } from '../gl/gpu-cache.js';

interface Storage {
  readonly vertexArray: WebGLVertexArrayObject;
  readonly buffer: WebGLBuffer;
  /** How many quads the buffer lists. */
  capacity: number;
}

/** Draws quads that have no attributes. Quad n has the vertices 4n to 4n + 3. */
export class QuadIndices {
  readonly #storage = new GpuCache<Storage>(
    (gl) => ({ vertexArray: gl.createVertexArray(), buffer: gl.createBuffer(), capacity: 0 }),
    deleteStorage,
  );

  draw(gl: WebGL2RenderingContext, first: number, count: number): void {
    const storage = this.#storage.get(gl);
    gl.bindVertexArray(storage.vertexArray);
    if (storage.capacity < first + count) {
      storage.capacity = Math.ceil(1.5 * (first + count)) + 256;
      gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, storage.buffer);
      gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indicesFor(storage.capacity), gl.STATIC_DRAW);
    }
    gl.drawElements(gl.TRIANGLES, count * 6, gl.UNSIGNED_INT, first * 24);
    gl.bindVertexArray(null);
  }
}

function indicesFor(quads: number): Uint32Array {
  const indices = new Uint32Array(quads * 6);
  for (let at = 0, vertex = 0; at < indices.length; at += 6, vertex += 4) {
    indices[at] = vertex;
    indices[at + 1] = indices[at + 4] = vertex + 1;
    indices[at + 2] = indices[at + 3] = vertex + 2;
    indices[at + 5] = vertex + 3;
  }
  return indices;
}

function deleteStorage(gl: WebGL2RenderingContext, { vertexArray, buffer }: Storage): void {
  gl.deleteVertexArray(vertexArray);
  gl.deleteBuffer(buffer);
}
