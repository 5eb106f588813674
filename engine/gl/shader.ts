import type { UniformBuffer } from './buffers.js';
import { GpuCache } from './gpu-cache.js';
import { buildProgram, type Program } from './program.js';
import { applyEdits, editsOf, type ShaderEdit } from './shader-edits.js';
import { type StageSource, splitStages, wholeStage } from './shader-source.js';
import { Texture } from './texture.js';

/** A shader's GLSL: two texts, or one split at `#type vertex` and `#type fragment`. */
export type ShaderOptions = {
  /** Shown in errors. */
  name?: string;
  /** Become `#define` lines in both stages. */
  defines?: Readonly<Record<string, number | string>>;
} & ({ source: string } | { vertex: string; fragment: string });

/** Values by the name of their uniform, or of their block for a `UniformBuffer`. */
export type Uniforms = Record<
  string,
  number | boolean | ArrayLike<number> | Texture | readonly Texture[] | UniformBuffer
>;

interface Built {
  program: Program;
  edits: readonly ShaderEdit[] | undefined;
}

/** A GLSL program. A stage with no `#version` line is GLSL ES 3.00 at high precision. */
export class Shader {
  readonly name: string;
  readonly #texts: readonly string[];
  readonly #defines: NonNullable<ShaderOptions['defines']>;
  readonly #uniforms: Uniforms = {};
  readonly #built = new GpuCache<Built>((gl) => ({ program: this.#build(gl), edits: editsOf(gl) }), deleteProgram);
  /** What the last build threw, kept so that a broken shader is not compiled again on every frame. */
  #failure: { readonly error: unknown; readonly text: string } | undefined;

  constructor(options: ShaderOptions) {
    const given = { ...options };
    this.name = given.name ?? 'unnamed';
    this.#texts = 'source' in given ? [given.source] : [given.vertex, given.fragment];
    if (this.#texts.some((text) => typeof text !== 'string')) {
      throw new TypeError(`Shader "${this.name}": pass its GLSL as { source } or as { vertex, fragment }.`);
    }
    this.#defines = options.defines ?? {};
    this.#stages(this.#texts); // A missing #type line shows here, with no context needed.
  }

  /** Makes it the current program and sets its uniforms. Values are remembered, so pass only those that changed. */
  bind(gl: WebGL2RenderingContext, uniforms?: Readonly<Uniforms>): void {
    const { object, setters, blocks } = this._program(gl);
    for (const name in uniforms) {
      if (!(name in this.#uniforms) && !setters[name]) this.#checkDeclared(gl, name);
      this.#uniforms[name] = uniforms[name];
    }
    gl.useProgram(object);
    for (const name in this.#uniforms) {
      const value = this.#uniforms[name];
      const bindingPoint = blocks.get(name);
      if (bindingPoint !== undefined) (value as UniformBuffer).bind(gl, bindingPoint);
      else setters[name]?.(toGlValue(gl, value));
    }
  }

  /** The raw program, valid until the context is lost. */
  handle(gl: WebGL2RenderingContext): WebGLProgram {
    return this._program(gl).object;
  }

  /** Frees its GL objects now. Using it again makes new ones. */
  dispose(): void {
    this.#built.dispose();
  }

  /** @internal */
  _program(gl: WebGL2RenderingContext): Program {
    const built = this.#built.get(gl);
    const edits = editsOf(gl);
    if (built.edits === edits) return built.program;
    const isAffected = this.#texts.some((text) => applyEdits(text, edits) !== applyEdits(text, built.edits));
    built.edits = edits;
    if (isAffected) {
      const program = this.#build(gl);
      deleteProgram(gl, built);
      built.program = program;
    }
    return built.program;
  }

  #build(gl: WebGL2RenderingContext): Program {
    const texts = this.#texts.map((text) => applyEdits(text, editsOf(gl)));
    const text = texts.join();
    if (this.#failure?.text === text) throw this.#failure.error;
    try {
      return buildProgram(gl, this.name, this.#stages(texts), this.#defines);
    } catch (error) {
      this.#failure = { error, text };
      throw error;
    }
  }

  #stages(texts: readonly string[]): StageSource[] {
    if (texts.length === 1) return splitStages(this.name, texts[0]);
    return [wholeStage('vertex', texts[0]), wholeStage('fragment', texts[1])];
  }

  /** The compiler drops unused uniforms, so only a name that the text never mentions is a mistake. */
  #checkDeclared(gl: WebGL2RenderingContext, name: string): void {
    const words = this.#texts.flatMap((text) => applyEdits(text, editsOf(gl)).split(/\W+/));
    if (words.includes(name.split(/\W/)[0])) return;
    const known = Object.keys(this._program(gl).setters).join(', ') || 'none';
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

function deleteProgram(gl: WebGL2RenderingContext, { program }: Built): void {
  gl.deleteProgram(program.object);
}
