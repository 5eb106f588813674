import fragmentSource from '../../shaders/world.frag.glsl';
import vertexSource from '../../shaders/world.vert.glsl';
import { getContextState } from '../core/context-state.js';
import { type FragmentStage, fragmentStages } from '../gl/shader-outputs.js';
import type { Texture } from '../gl/texture.js';
import type { ProgramExtension } from '../renderer/program-extension.js';
import { NO_TEXTURE, QuadProgram } from '../renderer/quad-program.js';
import { IS_ADDED, IS_CIRCLE, IS_GLYPH, IS_LINE, IS_ROTATED, IS_TILED } from './figure-list.js';
import { NO_ID } from './figure-style.js';

/** Tells a framebuffer with several attachments which of them the program writes. */
const STAGE: FragmentStage = {
  shaderName: 'Renderer3D',
  text: '',
  outputs: [
    { name: 'colour', location: 0, scalar: 'float' },
    { name: 'id', location: 1, scalar: 'int' },
  ],
};

/** The quad program of `Renderer3D`, which also writes an id. */
export class FigureProgram {
  readonly quads: QuadProgram;

  constructor() {
    const constants = { NO_UNIT: NO_TEXTURE, NO_ID, IS_LINE, IS_CIRCLE, IS_GLYPH, IS_TILED, IS_ROTATED, IS_ADDED };
    const defines = Object.entries(constants).map(([name, value]) => `#define ${name} ${value}\n`);
    const header = `\n${defines.join('')}#line 1\n`;
    this.quads = new QuadProgram('Renderer3D', header + vertexSource, ['records', 'order'], header + fragmentSource);
  }

  /** Binds the textures, and uses and returns the smallest variant that holds them. */
  use(
    gl: WebGL2RenderingContext,
    textures: readonly Texture[],
    viewProjection: Float32Array,
    extension?: ProgramExtension,
  ): WebGLProgram {
    const object = (extension?.extend(this.quads) ?? this.quads).use(gl, textures, textures.length, 0, viewProjection);
    if (fragmentStages.has(object)) return object;
    // A new variant has just been taken for a 2D program, which writes no id.
    fragmentStages.set(object, STAGE);
    getContextState(gl).selectOutputs?.(gl, object);
    return object;
  }
}
