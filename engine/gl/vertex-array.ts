import { pointAttributes } from './buffer-layout.js';
import type { IndexBuffer, VertexBuffer } from './buffers.js';
import { GpuCache } from './gpu-cache.js';
import type { Shader, Uniforms } from './shader.js';

interface VaoBinding {
  object: WebGLVertexArrayObject | null;
  /** The program and buffers that `object` was set up for. */
  parts: readonly object[];
}

/** A mesh: vertex buffers, whose attributes are matched to a shader's by name, and an optional index buffer. */
export class VertexArray {
  readonly vertexBuffers: readonly VertexBuffer[];
  readonly indexBuffer: IndexBuffer | undefined;
  readonly #bindings = new GpuCache<Map<Shader, VaoBinding>>(() => new Map(), deleteBindings);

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

  /** Binds the mesh with its attributes set up for `shader`, so that you can make your own draw calls. */
  bind(gl: WebGL2RenderingContext, shader: Shader): void {
    const bindings = this.#bindings.get(gl);
    const binding = bindings.get(shader) ?? { object: null, parts: [] };
    const program = shader.handle(gl);
    const parts = [program, ...this.vertexBuffers.map((buffer) => buffer._bindTo(gl, gl.ARRAY_BUFFER))];
    if (parts.some((part, index) => part !== binding.parts[index])) {
      this.#checkAttributes(gl, shader.name, program);
      gl.deleteVertexArray(binding.object);
      bindings.set(shader, { object: this.#createObject(gl, program), parts });
    } else gl.bindVertexArray(binding.object);
    this.indexBuffer?._bindTo(gl, gl.ELEMENT_ARRAY_BUFFER);
  }

  /** Frees the GL objects of the mesh and its buffers now. Using the mesh again creates new ones. */
  dispose(): void {
    this.#bindings.dispose();
    for (const buffer of this.vertexBuffers) buffer.dispose();
    this.indexBuffer?.dispose();
  }

  #createObject(gl: WebGL2RenderingContext, program: WebGLProgram): WebGLVertexArrayObject {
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

function deleteBindings(gl: WebGL2RenderingContext, bindings: Map<Shader, VaoBinding>): void {
  for (const { object } of bindings.values()) gl.deleteVertexArray(object);
}
