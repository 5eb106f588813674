import { drawSource } from '../assets/draw-source.js';
import { Texture } from '../gl/texture.js';
import type { Color } from '../math/color.js';

/** A copy of a texture in which one colour is clear. It is made when a GPU first needs it. */
export function withColorKey(texture: Texture, key: Color): Texture {
  const { width, height } = texture;
  const paint = (context: OffscreenCanvasRenderingContext2D): void => {
    context.drawImage(drawSource(texture._content.source), 0, 0, width, height);
    const image = context.getImageData(0, 0, width, height);
    const { data } = image;
    for (let at = 0; at < data.length; at += 4) {
      if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === key) data[at + 3] = 0;
    }
    context.putImageData(image, 0, 0);
  };
  return new Texture({ width, height, paint }, texture._options);
}
