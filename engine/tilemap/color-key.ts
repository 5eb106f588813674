import { mapPixels } from '../assets/canvas-images.js';
import { Texture } from '../gl/texture.js';
import type { Color } from '../math/color.js';

/** A copy of a texture in which one colour is clear. */
export function withColorKey(texture: Texture, key: Color): Texture {
  const clearKey = (bytes: Uint8ClampedArray): void => {
    for (let at = 0; at < bytes.length; at += 4) {
      if (((bytes[at] << 16) | (bytes[at + 1] << 8) | bytes[at + 2]) === key) bytes[at + 3] = 0;
    }
  };
  return new Texture(mapPixels(texture, clearKey), texture._options);
}
