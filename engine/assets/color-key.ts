import { describe } from '../checks/checks.js';
import { Texture } from '../gl/texture.js';
import { type Color, checkColor } from '../math/color.js';
import { mapPixels } from './canvas-images.js';

/**
 * Returns a copy of a texture in which every pixel of one colour is transparent. The copy has the same sampling
 * options, its pixels are made when it is first drawn, and the caller owns it.
 */
export function withColorKey(texture: Texture, key: Color): Texture {
  if (!(texture instanceof Texture))
    throw new TypeError(`withColorKey: expected a Texture, but got ${describe(texture)}.`);
  checkColor('withColorKey: the key', key);
  const clearKey = (bytes: Uint8ClampedArray): void => {
    for (let at = 0; at < bytes.length; at += 4) {
      if (((bytes[at] << 16) | (bytes[at + 1] << 8) | bytes[at + 2]) === key) bytes[at + 3] = 0;
    }
  };
  return new Texture(mapPixels(texture, clearKey), texture._options);
}
