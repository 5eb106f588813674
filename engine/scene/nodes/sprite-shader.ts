import vertex from '../../../shaders/sprite.vert.glsl';
import { warnOfUnknownKeys } from '../../checks/checks.js';
import { Shader, type Uniforms } from '../../gl/shader.js';
import type { Texture } from '../../gl/texture.js';
import type { TextureLike } from '../../gl/texture-region.js';
import { blueOf, greenOf, redOf } from '../../math/color.js';
import { prepareQuadState } from '../../renderer/quad-program.js';
import type { NodeData, RenderPass } from '../graph/node-data.js';
import { endPainting } from '../render/render-pass.js';
import { clipMatrixOf } from './draw-node.js';
import type { SpriteEffect } from './sprite.js';

/** Options for a `SpriteShader`. */
export interface SpriteShaderOptions {
  /** Shown in errors. */
  name?: string;
  /**
   * GLSL that writes a premultiplied colour. It may declare `uniform sampler2D u_texture`, `in vec2 v_uv`,
   * `in vec4 v_color` (the tint and opacity, premultiplied) and `in vec2 v_corner` (0 to 1 across the picture).
   */
  fragment: string;
  uniforms?: Uniforms;
}

/** A fragment shader of your own for sprites: `sprite.shader = new SpriteShader({ fragment })`. */
export class SpriteShader implements SpriteEffect {
  /** Read on each drawing, and shared by the sprites that use this shader. */
  readonly uniforms: Uniforms;
  readonly #shader: Shader;
  readonly #readsTexture: boolean;

  constructor(options: SpriteShaderOptions) {
    const { name = 'sprite', fragment, uniforms = {} } = options;
    warnOfUnknownKeys('SpriteShader', options, ['name', 'fragment', 'uniforms']);
    this.#shader = new Shader({ name, vertex, fragment });
    this.#readsTexture = /\bu_texture\b/.test(fragment);
    this.uniforms = uniforms;
  }

  /** @internal */
  readonly _paint = (pass: RenderPass, data: NodeData): void => {
    const { gl } = pass;
    const { texture, uv, trim, rotated } = (data.texture as TextureLike)._frame;
    const { width, height, anchorX, anchorY } = data;
    const { tint, opacity } = pass.worldTransformOf(data);
    endPainting(pass);
    this.#shader.bind(gl, {
      ...this.uniforms,
      ...(this.#readsTexture && { u_texture: texture as Texture }),
      u_matrix: clipMatrixOf(pass, data),
      u_quad: trim.map((edge, index) => (index % 2 ? (edge - anchorY) * height : (edge - anchorX) * width)),
      u_region: uv,
      u_rotated: rotated,
      u_tint: [redOf(tint) * opacity, greenOf(tint) * opacity, blueOf(tint) * opacity, opacity],
    });
    prepareQuadState(gl, data.blendMode, false);
    gl.bindVertexArray(null);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  };
}
