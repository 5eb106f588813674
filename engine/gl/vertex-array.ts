import { describe, warnOnce } from '../checks/checks.js';
import { getContextState } from '../core/context-state.js';
import { pointAttributes, scalarOf } from './buffer-layout.js';
import type { IndexBuffer, VertexBuffer } from './buffers.js';
import { type DrawOptions, drawRangeOf } from './draw-range.js';
import { GpuCache } from './gpu-cache.js';
import type { Shader, Uniforms } from './shader.js';
import type { ScalarType } from './texture-formats.js';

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

  /** With no buffers, the shader makes its vertices from `gl_VertexID`, and `draw` needs a `count`. */
  constructor(vertexBuffers: VertexBuffer | readonly VertexBuffer[] = [], indexBuffer?: IndexBuffer) {
    this.vertexBuffers = [vertexBuffers].flat();
    this.indexBuffer = indexBuffer;
  }

  /**
   * Binds the shader with these uniforms and draws the mesh, once for each instance if it has any.
   * @param options A range and a count of instances, or only a mode such as `gl.LINES`.
   */
  draw(
    gl: WebGL2RenderingContext,
    shader: Shader,
    uniforms?: Readonly<Uniforms>,
    options: number | Readonly<DrawOptions> = {},
  ): void {
    if (typeof shader?.bind !== 'function')
      throw new TypeError(
        `VertexArray.draw: expected a context and a Shader, but got ${describe(shader)} for the shader.`,
      );
    const given = options && typeof options === 'object' ? options : { mode: options };
    const { first, count, instances } = drawRangeOf(given, this.vertexBuffers, this.indexBuffer);
    const { mode = gl.TRIANGLES } = given;
    shader.bind(gl, uniforms);
    this.bind(gl, shader);
    const indexBytes = this.indexBuffer?.data.BYTES_PER_ELEMENT;
    if (count === undefined)
      warnOnce('VertexArray.draw: no buffer tells how many vertices there are, so nothing is drawn. Pass { count }.');
    else if (indexBytes) {
      const type = indexBytes === 2 ? gl.UNSIGNED_SHORT : gl.UNSIGNED_INT;
      gl.drawElementsInstanced(mode, count, type, first * indexBytes, instances);
    } else gl.drawArraysInstanced(mode, first, count, instances);
    gl.bindVertexArray(null);
    getContextState(gl).selectOutputs?.(gl);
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
    const offered = new Map(this.vertexBuffers.flatMap(({ layout }) => Object.entries(layout)));
    for (let index = gl.getProgramParameter(program, gl.ACTIVE_ATTRIBUTES) - 1; index >= 0; index--) {
      const { name = 'gl_', type: readType = 0 } = gl.getActiveAttrib(program, index) ?? {};
      if (name.startsWith('gl_')) continue;
      const type = offered.get(name);
      const start = `VertexArray: shader "${shaderName}" reads "${name}"`;
      if (!type)
        throw new Error(`${start}, but the layouts have only: ${[...offered.keys()].join(', ') || 'nothing'}.`);
      const scalar = scalarOfGlType(gl, readType);
      if (scalar !== scalarOf(type)) warnOnce(`${start} as ${scalar} values, but its layout says ${type}.`);
    }
  }
}

function scalarOfGlType(gl: WebGL2RenderingContext, type: number): ScalarType {
  if (type === gl.INT || (type >= gl.INT_VEC2 && type <= gl.INT_VEC4)) return 'int';
  return type === gl.UNSIGNED_INT || (type >= gl.UNSIGNED_INT_VEC2 && type <= gl.UNSIGNED_INT_VEC4) ? 'uint' : 'float';
}

function deleteBindings(gl: WebGL2RenderingContext, bindings: Map<Shader, VaoBinding>): void {
  for (const { object } of bindings.values()) gl.deleteVertexArray(object);
}
