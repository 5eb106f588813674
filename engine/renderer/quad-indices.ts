import { getContextState } from '../core/context-state.js';
import { isTargetOpaque } from '../core/gl-target.js';
import { GpuCache } from '../gl/gpu-cache.js';
import { applyBlendMode, type BlendMode } from './blend-mode.js';

/** The `WEBGL_provoking_vertex` extension, which TypeScript's DOM types lack. */
interface ProvokingVertex {
  provokingVertexWEBGL(convention: number): void;
}

const FIRST_VERTEX_CONVENTION = 0x8e4d;
const LAST_VERTEX_CONVENTION = 0x8e4e;

interface Storage {
  readonly vao: WebGLVertexArrayObject;
  readonly buffer: WebGLBuffer;
  /** It is kept with the GL objects because a restored context must be asked for its extensions again. */
  readonly extension: ProvokingVertex | null;
  /** How many quads the buffer lists. */
  capacity: number;
}

/** Draws quads that have no vertex attributes. Quad n has the vertices 4n to 4n + 3. */
export class QuadIndices {
  readonly #storage = new GpuCache<Storage>(
    (gl) => ({
      vao: gl.createVertexArray(),
      buffer: gl.createBuffer(),
      extension: gl.getExtension('WEBGL_provoking_vertex'),
      capacity: 0,
    }),
    deleteStorage,
  );

  /** Sets the blend mode, if given, and draws `count` quads with the bound program. Returns how many draw calls that took. */
  draw(gl: WebGL2RenderingContext, first: number, count: number, blendMode: BlendMode | undefined): number {
    const storage = this.#storage.get(gl);
    const { extension } = storage;
    gl.bindVertexArray(storage.vao);
    if (storage.capacity < first + count) {
      storage.capacity = Math.ceil(1.5 * (first + count)) + 256;
      gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, storage.buffer);
      gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indicesFor(storage.capacity), gl.STATIC_DRAW);
    }
    // With flat varyings and the default convention, Direct3D adds a geometry shader and Metal rewrites the indices.
    extension?.provokingVertexWEBGL(FIRST_VERTEX_CONVENTION);
    if (blendMode) applyBlendMode(gl, blendMode);
    const needsTwoPasses = blendMode === 'multiply' && !isTargetOpaque(gl);
    if (needsTwoPasses) multiplyInTwoPasses(gl, first, count);
    else drawQuads(gl, first, count);
    // A user's raw drawing expects the default. All vertices of a quad have the same flat values, so both work.
    extension?.provokingVertexWEBGL(LAST_VERTEX_CONVENTION);
    gl.bindVertexArray(null);
    getContextState(gl).selectOutputs?.(gl);
    return needsTwoPasses ? 2 * count : 1;
  }
}

function drawQuads(gl: WebGL2RenderingContext, first: number, count: number): void {
  gl.drawElements(gl.TRIANGLES, count * 6, gl.UNSIGNED_INT, first * 24);
}

/**
 * Multiplying gives src * dst + dst * (1 - srcAlpha) + src * (1 - dstAlpha). One blend function holds only the first
 * two terms, so a second pass adds the third. Each quad needs both passes before the next, which may overlap it.
 */
function multiplyInTwoPasses(gl: WebGL2RenderingContext, first: number, count: number): void {
  for (let quad = first; quad < first + count; quad++) {
    gl.blendFuncSeparate(gl.DST_COLOR, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE);
    drawQuads(gl, quad, 1);
    gl.blendFunc(gl.ONE_MINUS_DST_ALPHA, gl.ONE);
    drawQuads(gl, quad, 1);
  }
  applyBlendMode(gl, 'multiply');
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

function deleteStorage(gl: WebGL2RenderingContext, { vao, buffer }: Storage): void {
  gl.deleteVertexArray(vao);
  gl.deleteBuffer(buffer);
}
