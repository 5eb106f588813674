import type { Texture } from '../../gl/texture.js';
import { frameOf, type TextureLike } from '../../gl/texture-region.js';

/** The normal maps of frames that are laid out alike differ by no more than this in their texture coordinates. */
const TOLERANCE = 1e-6;

const normalMaps = /* @__PURE__ */ new WeakMap<Texture, Texture>();

let version = 0;

/** A number that rises when a texture without a normal map gets one. */
export const normalMapsVersion = (): number => version;
export const normalMapOf = (texture: Texture): Texture | undefined => normalMaps.get(texture);
export const hasNormalMap = (texture: Texture): boolean => normalMaps.has(texture);

/**
 * Gives a texture a normal map with the same layout, at any resolution, in which green points up. Every sprite, frame,
 * tile and mesh of that texture then uses it under light. A region stands for its whole texture. Pass undefined to stop.
 */
export function setNormalMap(texture: TextureLike, normalMap: TextureLike | undefined): void {
  const frame = frameOf('setNormalMap', texture);
  if (normalMap === undefined) return void normalMaps.delete(frame.texture as Texture);
  const normalFrame = frameOf('setNormalMap: the normal map', normalMap);
  const isWhole = (normalMap as unknown) === normalFrame.texture;
  if (!isWhole && frame.uv.some((edge, index) => Math.abs(edge - normalFrame.uv[index]) > TOLERANCE))
    throw new RangeError(
      'setNormalMap: the two regions lie at different places in their textures. Pack the normal maps into a sheet of their own, with the same layout.',
    );
  if (!hasNormalMap(frame.texture as Texture)) version++;
  normalMaps.set(frame.texture as Texture, normalFrame.texture as Texture);
}
