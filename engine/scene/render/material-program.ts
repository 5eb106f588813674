import commonSource from '../../../shaders/quad-common.glsl';
import vertexSource from '../../../shaders/scene.vert.glsl';
import drawingSource from '../../../shaders/scene-drawing.vert.glsl';
import { currentViewport } from '../../core/gl-target.js';
import { Shader, type Uniforms } from '../../gl/shader.js';
import { Texture } from '../../gl/texture.js';
import { FIRST_DATA_UNIT } from '../../renderer/quad-program.js';
import type { RenderCommand } from './render-command.js';
import { DATA_SAMPLERS, type RenderPass } from './render-pass.js';

/** By fragment source. An entry lasts as long as a material uses it. */
const programs = /* @__PURE__ */ new Map<string, WeakRef<MaterialProgram>>();
let collector: FinalizationRegistry<string> | undefined;
/** The linked programs whose data samplers have been given their units. */
const assigned = /* @__PURE__ */ new WeakSet<WebGLProgram>();
let white: Texture | undefined;

const OUTPUT = /\bout\s+(?:\w+p\s+)?vec4\s+(\w+)\s*;/;

/** The scene's vertex shader with one fragment source of a user's. All materials with that source share it. */
export class MaterialProgram {
  readonly #shader: Shader;
  /** The same, but discarding what is less than half opaque. It is made when a mask first needs it. */
  #stencilShader: Shader | undefined;
  readonly #readsTexture: boolean;
  /** A zero for each uniform that any material has set, so that one material's values never reach another's draws. */
  readonly #zeros: Uniforms = {};

  private constructor(
    private readonly name: string,
    private readonly fragment: string,
  ) {
    this.#shader = createShader(name, fragment, 0);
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

  use(pass: RenderPass, { textures }: RenderCommand, values: Readonly<Uniforms>): void {
    const { gl } = pass;
    const shader = pass.isStencilOnly ? (this.#stencilShader ??= this.#createStencilShader()) : this.#shader;
    const { width, height } = currentViewport(gl);
    white ??= new Texture({ width: 1, height: 1, pixels: new Uint8Array(4).fill(255) });
    shader.bind(gl, {
      ...this.#zeros,
      ...values,
      ...(this.#readsTexture && { u_texture: textures[0] ?? white }),
      hz_viewProjection: pass.view.viewProjection,
      hz_viewport: [width, height],
    });
    for (const name in values) this.#zeros[name] ??= zeroLike(values[name], white);

    const program = shader.handle(gl);
    if (assigned.has(program) || gl.isContextLost()) return;
    assigned.add(program);
    for (const [index, name] of DATA_SAMPLERS.entries())
      gl.uniform1i(gl.getUniformLocation(program, `hz_${name}`), FIRST_DATA_UNIT + index);
  }

  #createStencilShader(): Shader {
    const output = OUTPUT.exec(this.fragment.replace(/\/\*[^]*?\*\/|\/\/.*/g, ''))?.[1];
    const test = output ? `if (${output}.a < 0.5) discard;` : '';
    const wrapped = `#define main hz_main\n${this.fragment}\n#undef main\nvoid main() { hz_main(); ${test} }`;
    return createShader(this.name, wrapped, 1);
  }
}

function createShader(name: string, fragment: string, stencilOnly: number): Shader {
  // The switches stand in the vertex source, because a `defines` option would reach the user's source too.
  const switches = `#define MATERIAL\n#define DRAWINGS 1\n#define FULL_FEATURES 0\n#define STENCIL_ONLY ${stencilOnly}\n`;
  return new Shader({ name, vertex: switches + commonSource + vertexSource + drawingSource, fragment });
}

/** A sampler has no zero, so it gets a blank texture. A uniform block keeps its buffer. */
function zeroLike(value: Uniforms[string], blank: Texture): Uniforms[string] {
  if (typeof value !== 'object') return 0;
  if (value instanceof Texture) return blank;
  if (!('length' in value)) return value;
  return value[0] instanceof Texture
    ? new Array<Texture>(value.length).fill(blank)
    : new Array<number>(value.length).fill(0);
}
