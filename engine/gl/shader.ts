import { createUniformSetters } from 'twgl.js';
import { warnOfUnknownKeys, warnOnce } from '../checks/checks.js';
import { getContextState } from '../core/context-state.js';
import type { UniformBuffer } from './buffers.js';
import { Program } from './program.js';
import type { Sampler } from './sampler-types.js';
import { bindSamplers } from './samplers.js';
import { editsByContext } from './shader-edits.js';
import { linkStages, type StageSource, splitStages, vertexAndFragment } from './shader-source.js';
import type { Texture } from './texture.js';
import { checkUniform, type UniformShape, uniformShapesOf } from './uniform-shapes.js';

/** A shader's GLSL: two texts, or one split at `#type vertex` and `#type fragment`. */
export type ShaderOptions = {
  /** The name that errors show. */
  name?: string;
  /** Each entry becomes a `#define` line in both stages. */
  defines?: Readonly<Record<string, number | string>>;
} & ({ source: string } | { vertex: string; fragment: string });

/** Values by the name of their uniform, or of their block for a `UniformBuffer`. A sampler takes a texture or a unit. */
export type Uniforms = Record<
  string,
  number | boolean | ArrayLike<number> | Texture | readonly Texture[] | UniformBuffer
>;

interface Handles {
  /** A setter for each uniform that the compiler kept, by name. */
  readonly setters: Readonly<Record<string, ((value: unknown) => void) | undefined>>;
  readonly shapes: ReadonlyMap<string, UniformShape>;
  readonly samplers: readonly Sampler[];
}

/** A GLSL program. A stage with no `#version` line is GLSL ES 3.00 at high precision. */
export class Shader {
  readonly name: string;
  readonly #texts: readonly string[];
  readonly #uniforms: Uniforms = {};
  readonly #program: Program<Handles>;
  /** The last build's error. It is kept so that a broken shader is not compiled again on every frame. */
  #failure: { readonly error: unknown; readonly text: string } | undefined;

  constructor(options: ShaderOptions) {
    const given = { ...options };
    warnOfUnknownKeys('Shader', given, ['name', 'defines', 'source', 'vertex', 'fragment']);
    this.name = given.name ?? 'unnamed';
    this.#texts = 'source' in given ? [given.source] : [given.vertex, given.fragment];
    if (this.#texts.some((text) => typeof text !== 'string')) {
      throw new TypeError(`Shader "${this.name}": pass its GLSL as { source } or as { vertex, fragment }.`);
    }
    const stagesOf = (texts: readonly string[]): StageSource[] =>
      texts.length === 1 ? splitStages(this.name, texts[0]) : vertexAndFragment(texts);
    stagesOf(this.#texts); // This throws for a missing #type line, without needing a context.
    const defines = options.defines ?? {};
    const compile = (gl: WebGL2RenderingContext, texts: readonly string[]): WebGLProgram => {
      const text = texts.join();
      if (this.#failure?.text === text) throw this.#failure.error;
      try {
        return linkStages(gl, this.name, stagesOf(texts), defines);
      } catch (error) {
        this.#failure = { error, text };
        throw error;
      }
    };
    this.#program = new Program(this.#texts, compile, findHandles);
  }

  /**
   * Uses the program and sets its uniforms. The shader remembers the values, so pass only those that changed. In a
   * `Framebuffer` with several attachments, it also limits drawing to those that the shader writes.
   */
  bind(gl: WebGL2RenderingContext, uniforms?: Readonly<Uniforms>): void {
    const { object, handles } = this.#program.get(gl);
    for (const name in uniforms) {
      const shape = handles?.shapes.get(name);
      if (shape) checkUniform(gl, this.name, name, shape, uniforms[name]);
      else if (!(name in this.#uniforms) && !handles?.setters[name]) this.#checkDeclared(gl, name);
    }
    getContextState(gl).selectOutputs?.(gl, object);
    for (const name in uniforms) this.#uniforms[name] = uniforms[name];
    if (!handles) return;
    gl.useProgram(object);
    for (const name in this.#uniforms) {
      const value = this.#uniforms[name];
      const shape = handles.shapes.get(name);
      if (shape?.kind === 'block') (value as UniformBuffer).bind(gl, shape.bindingPoint);
      else if (shape?.kind !== 'sampler' && !isEmptyList(value)) handles.setters[name]?.(value);
    }
    bindSamplers(gl, handles.samplers, this.#uniforms);
  }

  /** Returns the raw program, which is valid until the context is lost. */
  handle(gl: WebGL2RenderingContext): WebGLProgram {
    return this.#program.get(gl).object;
  }

  /** Frees the GL objects now. Using the shader again creates new ones. */
  dispose(): void {
    this.#program.dispose();
  }

  /** The compiler drops unused uniforms, so only a name that the text never mentions is a mistake. */
  #checkDeclared(gl: WebGL2RenderingContext, name: string): void {
    const words = this.#texts.flatMap((text) => (editsByContext.get(gl)?.apply(text) ?? text).split(/\W+/));
    const array = /^(.*)\[\d+]$/.exec(name)?.[1];
    if (array && this.#program.get(gl).handles?.shapes.has(array))
      warnOnce(`Shader "${this.name}": "${name}" is ignored. Pass the whole array, as "${array}".`);
    if (words.includes(name.split(/\W/)[0])) return;
    const known = Object.keys(this.#program.get(gl).handles?.setters ?? {}).filter((each) => !each.startsWith('hz_'));
    throw new Error(
      `Shader "${this.name}": it has no uniform "${name}". Its uniforms are: ${known.join(', ') || 'none'}.`,
    );
  }
}

/** GL refuses to set an array to no elements. */
function isEmptyList(value: unknown): boolean {
  return (value as ArrayLike<number> | undefined)?.length === 0;
}

function findHandles(gl: WebGL2RenderingContext, program: WebGLProgram): Handles {
  const shapes = uniformShapesOf(gl, program);
  const samplers = [...shapes.values()].flatMap((shape) => (shape.kind === 'sampler' ? shape.sampler : []));
  return { setters: createUniformSetters(gl, program) as Handles['setters'], shapes, samplers };
}
