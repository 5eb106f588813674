import type { Texture } from '../../gl/texture.js';
import { frameOf, type TextureLike } from '../../gl/texture-region.js';
import type { TransformStore } from '../../math/transform-store.js';

/** The normal maps of frames that are laid out alike differ by no more than this in their texture coordinates. */
const TOLERANCE = 1e-6;

const normalMaps = /* @__PURE__ */ new WeakMap<Texture, Texture>();

let version = 0;

/** The scenes that have drawn under light since a normal map last changed. The next change asks them for a frame. */
export const normalMapWatchers = /* @__PURE__ */ new Set<WeakRef<TransformStore>>();

/** A number that rises when a texture without a normal map gets one. */
export const normalMapsVersion = (): number => version;
export const normalMapOf = (texture: Texture): Texture | undefined => normalMaps.get(texture);
export const hasNormalMap = (texture: Texture): boolean => normalMaps.has(texture);

/**
 * Gives a texture a normal map with the same layout, at any resolution, in which green points up. Every sprite, frame,
 * tile and mesh of that texture then uses it under light. A region stands for its whole texture. Pass undefined to stop.
 */
export function setNormalMap(texture: TextureLike, normalMap: TextureLike | undefined): void {
  const sheet = frameOf('setNormalMap', texture).texture as Texture;
  const normalSheet = normalMap === undefined ? undefined : checkLayout(texture, normalMap);
  if (normalSheet === normalMapOf(sheet)) return;
  if (!hasNormalMap(sheet)) version++;
  if (normalSheet) normalMaps.set(sheet, normalSheet);
  else normalMaps.delete(sheet);
  for (const watcher of normalMapWatchers) watcher.deref()?.markChanged();
  normalMapWatchers.clear();
}

/** Returns the normal map's whole texture. Throws if the map is plainly meant for one frame, and not for its sheet. */
function checkLayout(texture: TextureLike, normalMap: TextureLike): Texture {
  const frame = texture._frame;
  const normalFrame = frameOf('setNormalMap: the normal map', normalMap);
  const isSamePlace = frame.uv.every((edge, index) => Math.abs(edge - normalFrame.uv[index]) <= TOLERANCE);
  const hasRegionSize = normalMap.width === texture.width && normalMap.height === texture.height;
  if (isSamePlace || (normalMap === normalFrame.texture && !hasRegionSize)) return normalFrame.texture as Texture;
  throw new RangeError(
    'setNormalMap: a normal map covers a whole texture, but this one matches only a region of it. Pack the normal maps into a sheet with the same layout.',
  );
}
