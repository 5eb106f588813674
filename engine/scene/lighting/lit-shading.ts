import lightSource from '../../../shaders/light-map.glsl';
import litSource from '../../../shaders/scene-lit.frag.glsl';
import { currentViewport } from '../../core/gl-target.js';
import type { Texture } from '../../gl/texture.js';
import { uniformOf } from '../../gl/uniform-locations.js';
import { ProgramExtension } from '../../renderer/program-extension.js';
import { FIRST_DATA_UNIT } from '../../renderer/quad-program.js';
import { scopeOf } from '../effects/nested-commands.js';
import type { ViewFrame } from '../effects/view-frame.js';
import type { Emission } from '../graph/appearance.js';
import type { RenderCommand } from '../render/render-command.js';
import type { RenderPass, Shading } from '../render/render-pass.js';

/** It lies above the units that a material's own samplers can take. */
export const LIGHT_MAP_UNIT = FIRST_DATA_UNIT - 1;

export const NO_EMISSION: Emission = /* @__PURE__ */ new Float32Array([0, 0, 0, 1]);

let extension: ProgramExtension | undefined;

/** Multiplying and erasing act on what is behind, which has had its light already. */
export const isLit = (command: RenderCommand): boolean =>
  scopeOf(command).emission?.[3] !== 0 && command.blendMode !== 'multiply' && command.blendMode !== 'erase';

/** Draws commands with their colours multiplied by a light map. */
export class LitShading implements Shading {
  /** @param range The light that a channel of 1 in the map stands for. */
  constructor(
    readonly map: Texture,
    readonly range: number,
    private readonly frame: ViewFrame,
  ) {}

  draw(pass: RenderPass, command: RenderCommand): boolean {
    if (!isLit(command)) return false;
    const { gl } = pass;
    extension ??= new ProgramExtension({ fragment: `\n${lightSource}\n${litSource}` });
    const used = pass.useProgram(command, extension);
    const { x, y } = currentViewport(gl);
    const { shown, viewport } = this.frame;
    const { width, height } = viewport;
    const emission = scopeOf(command).emission ?? NO_EMISSION;
    this.map.bind(gl, LIGHT_MAP_UNIT);
    gl.uniform1i(uniformOf(gl, used, 'hz_lightMap'), LIGHT_MAP_UNIT);
    gl.uniform4f(
      uniformOf(gl, used, 'hz_toLightMap'),
      1 / width,
      1 / height,
      (shown.x - x) / width,
      (shown.y - y) / height,
    );
    gl.uniform4f(uniformOf(gl, used, 'hz_emission'), emission[0], emission[1], emission[2], this.range);
    pass.drawQuads(command, command.blendMode);
    return true;
  }
}
