import materialFragment from '../../../shaders/material-normal.frag.glsl';
import materialVertex from '../../../shaders/material-normal.vert.glsl';
import normalSource from '../../../shaders/scene-normal.frag.glsl';
import surfaceSource from '../../../shaders/surface-normal.glsl';
import type { Texture } from '../../gl/texture.js';
import { uniformOf } from '../../gl/uniform-locations.js';
import { ProgramExtension } from '../../renderer/program-extension.js';
import { MAX_TEXTURES } from '../../renderer/quad-program.js';
import { NO_SLOT } from '../render/parent-transform-buffer.js';
import type { RenderCommand } from '../render/render-command.js';
import type { RenderPass, Shading } from '../render/render-pass.js';
import { whiteTexture } from '../render/uniform-defaults.js';
import { isLit, LIGHT_MAP_UNIT } from './lit-shading.js';
import { hasNormalMap, normalMapOf } from './normal-maps.js';

/** WebGL2 promises a fragment shader 16 samplers. Textures take up to 8, gradients one, and normal maps the rest. */
const MAX_MAPPED_TEXTURES = 7;

export const maxTexturesWith = (texture: Texture): number =>
  hasNormalMap(texture) ? MAX_MAPPED_TEXTURES : MAX_TEXTURES;

const NORMAL_UNITS = [8, 9, 10, 11, 12, 13, 14];

let quadExtension: ProgramExtension | undefined;
let materialExtension: ProgramExtension | undefined;

/** What is added to a surface, as fire is, leaves that surface's normals. A hook must not run twice in a frame. */
export const writesNormals = (command: RenderCommand): boolean =>
  command.callback === NO_SLOT && command.blendMode === 'normal' && (!!command.composite || isLit(command));

/** Draws the normals of commands in place of their colours. */
export class NormalShading implements Shading {
  skips(command: RenderCommand): boolean {
    return !writesNormals(command);
  }

  draw(pass: RenderPass, command: RenderCommand): boolean {
    if (!command.material) useQuadProgram(pass, command);
    else if (!useMaterialProgram(pass, command)) return true;
    pass.drawQuads(command, 'normal');
    return true;
  }
}

function useQuadProgram(pass: RenderPass, command: RenderCommand): void {
  const { gl } = pass;
  const { textures } = command;
  // `MATERIAL` has the vertex shader pass `v_corner` on.
  quadExtension ??= new ProgramExtension({
    vertexStart: '#define MATERIAL\n',
    fragment: `\n${surfaceSource}\n${normalSource}`,
  });
  const used = pass.useProgram(command, quadExtension);
  // A command with more textures has no normal map, and its program has no samplers for any.
  if (textures.length > NORMAL_UNITS[0]) return;
  let mappedUnits = 0;
  for (let unit = 0; unit < MAX_MAPPED_TEXTURES; unit++) {
    const normalMap = unit < textures.length ? normalMapOf(textures[unit]) : undefined;
    // A spare sampler gets a texture too, because the one left on its unit might be the render target.
    (normalMap ?? whiteTexture()).bind(gl, NORMAL_UNITS[unit]);
    if (normalMap) mappedUnits |= 1 << unit;
  }
  gl.uniform1iv(uniformOf(gl, used, 'hz_normalMaps'), NORMAL_UNITS);
  gl.uniform1i(uniformOf(gl, used, 'hz_mappedUnits'), mappedUnits);
}

/** Returns false for a source that cannot be extended, and so would write its colours. */
function useMaterialProgram(pass: RenderPass, command: RenderCommand): boolean {
  const { gl } = pass;
  materialExtension ??= new ProgramExtension({
    vertex: materialVertex,
    fragment: `\n${surfaceSource}\n${materialFragment}`,
  });
  const used = pass.useProgram(command, materialExtension);
  const sampler = uniformOf(gl, used, 'hz_normalMap');
  const normalMap = command.textures[0] && normalMapOf(command.textures[0]);
  (normalMap ?? whiteTexture()).bind(gl, LIGHT_MAP_UNIT);
  gl.uniform1i(sampler, LIGHT_MAP_UNIT);
  gl.uniform1i(uniformOf(gl, used, 'hz_isMapped'), normalMap ? 1 : 0);
  return sampler !== null;
}
