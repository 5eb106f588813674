import { pointAttributes } from './buffer-layout.js';
import type { IndexBuffer, VertexBuffer } from './buffers.js';
import { GpuCache } from './gpu-cache.js';
import type { Shader, Uniforms } from './shader.js';

interface VaoBinding {
  object: WebGLVertexArrayObject | null;
  /** The program and buffers that `object` was wired to. */
  parts: readonly object[];
}

/** A mesh: vertex buffers, whose attributes meet a shader's by name, and an optional index buffer. */
export class VertexArray {
  readonly vertexBuffers: readonly VertexBuffer[];
  readonly indexBuffer: IndexBuffer | undefined;
  readonly #wirings = new GpuCache<Map<Shader, VaoBinding>>(() => new Map(), deleteWirings);

  constructor(vertexBuffers: VertexBuffer | readonly VertexBuffer[], indexBuffer?: IndexBuffer) {
    this.vertexBuffers = [vertexBuffers].flat();
    this.indexBuffer = indexBuffer;
  }

  /** Binds the shader with these uniforms and draws the whole mesh, once for each instance if it has any. */
  draw(gl: WebGL2RenderingContext, shader: Shader, uniforms?: Readonly<Uniforms>, mode: number = gl.TRIANGLES): void {
    shader.bind(gl, uniforms);
    this.bind(gl, shader);
    const instances = this.vertexBuffers.find(({ perInstance }) => perInstance)?.count ?? 1;
    const indices = this.indexBuffer?.data;
    if (indices) {
      const type = indices instanceof Uint16Array ? gl.UNSIGNED_SHORT : gl.UNSIGNED_INT;
      gl.drawElementsInstanced(mode, indices.length, type, 0, instances);
    } else {
      gl.drawArraysInstanced(
        mode,
        0,
        this.vertexBuffers.find(({ perInstance }) => !perInstance)?.count ?? 0,
        instances,
      );
    }
    gl.bindVertexArray(null);
  }

  /** Binds the mesh for that shader, for draw calls of your own. */
  bind(gl: WebGL2RenderingContext, shader: Shader): void {
    const wirings = this.#wirings.get(gl);
    const wiring = wirings.get(shader) ?? { object: null, parts: [] };
    const program = shader.handle(gl);
    const parts = [program, ...this.vertexBuffers.map((buffer) => buffer._bindTo(gl, gl.ARRAY_BUFFER))];
    if (parts.some((part, index) => part !== wiring.parts[index])) {
      this.#checkAttributes(gl, shader.name, program);
      gl.deleteVertexArray(wiring.object);
      wirings.set(shader, { object: this.#wire(gl, program), parts });
    } else gl.bindVertexArray(wiring.object);
    this.indexBuffer?._bindTo(gl, gl.ELEMENT_ARRAY_BUFFER);
  }

  /** Frees its own GL objects and those of its buffers now. Using it again makes new ones. */
  dispose(): void {
    this.#wirings.dispose();
    for (const buffer of this.vertexBuffers) buffer.dispose();
    this.indexBuffer?.dispose();
  }

  #wire(gl: WebGL2RenderingContext, program: WebGLProgram): WebGLVertexArrayObject {
    const object = gl.createVertexArray();
    gl.bindVertexArray(object);
    for (const buffer of this.vertexBuffers) {
      buffer._bindTo(gl, gl.ARRAY_BUFFER);
      pointAttributes(gl, program, buffer.layout, buffer.perInstance ? 1 : 0);
    }
    return object;
  }

  #checkAttributes(gl: WebGL2RenderingContext, shaderName: string, program: WebGLProgram): void {
    const offered = this.vertexBuffers.flatMap(({ layout }) => Object.keys(layout));
    for (let index = gl.getProgramParameter(program, gl.ACTIVE_ATTRIBUTES) - 1; index >= 0; index--) {
      const name = gl.getActiveAttrib(program, index)?.name ?? 'gl_';
      if (name.startsWith('gl_') || offered.includes(name)) continue;
      throw new Error(
        `VertexArray: shader "${shaderName}" reads "${name}", but the layouts have only: ${offered.join(', ')}.`,
      );
    }
  }
}

function deleteWirings(gl: WebGL2RenderingContext, wirings: Map<Shader, VaoBinding>): void {
  for (const { object } of wirings.values()) gl.deleteVertexArray(object);
}
