import commonSource from '../../../shaders/quad-common.glsl';
import vertexSource from '../../../shaders/scene.vert.glsl';
import drawingSource from '../../../shaders/scene-drawing.vert.glsl';
import { currentViewport } from '../../core/gl-target.js';
import { Shader, type Uniforms } from '../../gl/shader.js';
import { appendStage, outputOf, ProgramExtension } from '../../renderer/program-extension.js';
import { FIRST_DATA_UNIT } from '../../renderer/quad-program.js';
import type { RenderCommand } from './render-command.js';
import { DATA_SAMPLERS, type RenderPass } from './render-pass.js';
import { UniformDefaults, whiteTexture } from './uniform-defaults.js';

/** By fragment source. An entry lasts as long as a material uses it. */
const programs = /* @__PURE__ */ new Map<string, WeakRef<MaterialProgram>>();
let collector: FinalizationRegistry<string> | undefined;
/** The linked programs whose data samplers have been given their units. */
const assigned = /* @__PURE__ */ new WeakSet<WebGLProgram>();

/** The switches stand in the vertex source, because a `defines` option would reach the user's source too. */
const SWITCHES = `#define MATERIAL
#define DRAWINGS 1
#define FULL_FEATURES 0
#ifndef STENCIL_ONLY
#define STENCIL_ONLY 0
#endif
`;

/** A mask counts only where it is at least half opaque. */
const STENCIL = /* @__PURE__ */ new ProgramExtension({
  vertexStart: '#define STENCIL_ONLY 1\n',
  fragment: 'void main() { hz_inner(); if (hz_output.a < 0.5) discard; }',
});

/** A material's GLSL after some extensions. Its shader, and each further extension, is made on first use. */
class Variant {
  #shader: Shader | undefined;
  readonly #extended = new Map<ProgramExtension, Variant>();

  constructor(
    private readonly name: string,
    private readonly vertex: string,
    private readonly fragment: string,
  ) {}

  get shader(): Shader {
    return (this.#shader ??= new Shader({ name: this.name, vertex: this.vertex, fragment: this.fragment }));
  }

  extend(extension: ProgramExtension): Variant {
    let variant = this.#extended.get(extension);
    if (variant) return variant;
    const { vertexStart = '', vertex, fragment } = extension.sources;
    // A source whose output cannot be found is left as it is.
    const extended = outputOf(this.fragment) ? appendStage(this.fragment, fragment) : this.fragment;
    variant = new Variant(this.name, vertexStart + appendStage(this.vertex, vertex), extended);
    this.#extended.set(extension, variant);
    return variant;
  }
}

/** The scene's vertex shader with one fragment source of a user's. All materials with that source share it. */
export class MaterialProgram {
  readonly #plain: Variant;
  readonly #readsTexture: boolean;
  readonly #defaults = new UniformDefaults();

  private constructor(name: string, fragment: string) {
    this.#plain = new Variant(name, SWITCHES + commonSource + vertexSource + drawingSource, fragment);
    this.#readsTexture = /\bu_texture\b/.test(fragment);
  }

  static for(name: string, fragment: string): MaterialProgram {
    let program = programs.get(fragment)?.deref();
    if (program) return program;
    program = new MaterialProgram(name, fragment);
    programs.set(fragment, new WeakRef(program));
    collector ??= new FinalizationRegistry((key) => programs.get(key)?.deref() ?? programs.delete(key));
    collector.register(program, fragment);
    return program;
  }

  use(
    pass: RenderPass,
    { textures }: RenderCommand,
    values: Readonly<Uniforms>,
    extensions: readonly ProgramExtension[],
  ): WebGLProgram {
    const { gl } = pass;
    let variant = this.#plain;
    for (const extension of pass.isStencilOnly ? [STENCIL] : extensions) variant = variant.extend(extension);
    const { shader } = variant;
    const { width, height } = currentViewport(gl);
    this.#defaults.bind(gl, shader, values, {
      ...(this.#readsTexture && { u_texture: textures[0] ?? whiteTexture() }),
      hz_viewProjection: pass.view.viewProjection,
      hz_viewport: [width, height],
      hz_nearest: +(textures[0]?._options.filter === 'nearest'),
    });

    const program = shader.handle(gl);
    if (assigned.has(program) || gl.isContextLost()) return program;
    assigned.add(program);
    for (const [index, name] of DATA_SAMPLERS.entries())
      gl.uniform1i(gl.getUniformLocation(program, `hz_${name}`), FIRST_DATA_UNIT + index);
    return program;
  }
}
