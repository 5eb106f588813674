import { createUniformSetters } from 'twgl.js';
import { warnOfUnknownKeys } from '../checks/checks.js';
import type { UniformBuffer } from './buffers.js';
import { Program } from './program.js';
import { editsByContext } from './shader-edits.js';
import { linkStages, type StageSource, splitStages, vertexAndFragment } from './shader-source.js';
import { Texture } from './texture.js';
import { checkUniform, uniformLengthsOf } from './uniform-shapes.js';

/** A shader's GLSL: two texts, or one split at `#type vertex` and `#type fragment`. */
export type ShaderOptions = {
  /** The name that errors show. */
  name?: string;
  /** Each entry becomes a `#define` line in both stages. */
  defines?: Readonly<Record<string, number | string>>;
} & ({ source: string } | { vertex: string; fragment: string });

/** Values by the name of their uniform, or of their block for a `UniformBuffer`. */
export type Uniforms = Record<
  string,
  number | boolean | ArrayLike<number> | Texture | readonly Texture[] | UniformBuffer
>;

interface Handles {
  /** A setter for each uniform that the compiler kept, by name. */
  readonly setters: Readonly<Record<string, ((value: unknown) => void) | undefined>>;
  /** Each uniform block's binding point, by name. */
  readonly blocks: ReadonlyMap<string, number>;
  /** How many numbers each vector or matrix takes, by name. */
  readonly lengths: ReadonlyMap<string, number>;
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

  /** Uses the program and sets its uniforms. The shader remembers the values, so pass only those that changed. */
  bind(gl: WebGL2RenderingContext, uniforms?: Readonly<Uniforms>): void {
    const { object, handles } = this.#program.get(gl);
    for (const name in uniforms) {
      if (!(name in this.#uniforms) && !handles?.setters[name]) this.#checkDeclared(gl, name);
      const length = handles?.lengths.get(name);
      if (length) checkUniform(this.name, name, length, uniforms[name]);
      this.#uniforms[name] = uniforms[name];
    }
    if (!handles) return;
    const { setters, blocks } = handles;
    gl.useProgram(object);
    for (const name in this.#uniforms) {
      const value = this.#uniforms[name];
      const bindingPoint = blocks.get(name);
      if (bindingPoint !== undefined) (value as UniformBuffer).bind(gl, bindingPoint);
      else setters[name]?.(toGlValue(gl, value));
    }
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
    if (words.includes(name.split(/\W/)[0])) return;
    const known = Object.keys(this.#program.get(gl).handles?.setters ?? {}).join(', ') || 'none';
    throw new Error(`Shader "${this.name}": it has no uniform "${name}". Its uniforms are: ${known}.`);
  }
}

function toGlValue(gl: WebGL2RenderingContext, value: Uniforms[string]): unknown {
  if (value instanceof Texture) return value.handle(gl);
  return Array.isArray(value) && value[0] instanceof Texture ? textureHandles(gl, value) : value;
}

function textureHandles(gl: WebGL2RenderingContext, textures: readonly Texture[]): WebGLTexture[] {
  return textures.map((texture) => texture.handle(gl));
}

function findHandles(gl: WebGL2RenderingContext, program: WebGLProgram): Handles {
  const blocks = new Map<string, number>();
  for (let index = gl.getProgramParameter(program, gl.ACTIVE_UNIFORM_BLOCKS) - 1; index >= 0; index--) {
    gl.uniformBlockBinding(program, index, index);
    blocks.set(gl.getActiveUniformBlockName(program, index) ?? '', index);
  }
  return {
    setters: createUniformSetters(gl, program) as Handles['setters'],
    blocks,
    lengths: uniformLengthsOf(gl, program),
  };
}
