import { describe, warnOfUnknownKeys } from '../../checks/checks.js';
import type { Uniforms } from '../../gl/shader.js';
import type { ProgramExtension } from '../../renderer/program-extension.js';
import type { SpriteEffect } from '../drawing/sprite-effect.js';
import { MaterialProgram } from '../render/material-program.js';
import type { RenderCommand } from '../render/render-command.js';
import type { RenderPass } from '../render/render-pass.js';

/** Options for a `SpriteShader`. */
export interface SpriteShaderOptions {
  /** Shown in errors. */
  name?: string;
  /**
   * GLSL that writes a premultiplied colour. It may declare `uniform sampler2D u_texture`, `in vec2 v_uv`,
   * `in vec4 v_color` (the tint and opacity, premultiplied) and `in vec2 v_corner` (0 to 1 across the frame).
   */
  fragment: string;
  uniforms?: Uniforms;
}

/**
 * A material: a fragment shader of your own, with values for its uniforms. Assign it to the `shader` of a sprite, a
 * mesh or a drawing. All that have the same source share one GL program.
 */
export class SpriteShader implements SpriteEffect {
  /** Read on each drawing, and shared by the nodes that use this shader. */
  readonly uniforms: Uniforms;
  readonly #options: SpriteShaderOptions;
  readonly #program: MaterialProgram;
  /** The last value of every uniform that it has ever set. */
  readonly #values: Uniforms = {};
  #base: SpriteShader | undefined;

  constructor(options: SpriteShaderOptions) {
    if (typeof options !== 'object' || options === null)
      throw new TypeError(`SpriteShader: pass its GLSL as { fragment }, not as ${typeof options}.`);
    const { name = 'sprite', fragment, uniforms = {} } = options;
    warnOfUnknownKeys('SpriteShader', options, ['name', 'fragment', 'uniforms']);
    if (typeof fragment !== 'string')
      throw new TypeError(`SpriteShader "${name}": pass its GLSL as { fragment }, not ${describe(fragment)}.`);
    this.#options = { name, fragment };
    this.#program = MaterialProgram.for(name, fragment);
    this.uniforms = uniforms;
  }

  /** Returns a shader for one node, with these values of its own. It follows this shader's other values as they change. */
  with(uniforms: Uniforms): SpriteShader {
    if (typeof uniforms !== 'object' || uniforms === null)
      throw new TypeError(`shader.with: expected an object of uniforms, but got ${describe(uniforms)}.`);
    const variant = new SpriteShader({ ...this.#options, uniforms });
    variant.#base = this;
    return variant;
  }

  /** @internal The options of an equal shader, with the values that this one takes from another. */
  get _allOptions(): SpriteShaderOptions {
    const uniforms = {};
    this.#collect(uniforms);
    return { ...this.#options, uniforms };
  }

  /** @internal */
  _use(pass: RenderPass, command: RenderCommand, extensions: readonly ProgramExtension[]): WebGLProgram {
    this.#collect(this.#values);
    return this.#program.use(pass, command, this.#values, extensions);
  }

  #collect(values: Uniforms): void {
    if (this.#base) this.#base.#collect(values);
    Object.assign(values, this.uniforms);
  }
}
