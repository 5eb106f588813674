import type { LdtkLevelData } from '../../formats/ldtk/ldtk-data.js';
import type { MapLayer } from '../../tilemap/map-layer.js';
import { drawQuad, repeatedQuad, stretchedQuad } from './quads.js';

/** Makes a layer draw a level's background colour and image. */
export function showBackground(layer: MapLayer, level: LdtkLevelData): MapLayer {
  const { width, height, backgroundColor, backgroundImage: image } = level;
  const box = { x: 0, y: 0, width, height };
  const texture = image && layer._map.tiles.textureOf({ address: image.address, colorKey: null });
  const quad =
    image &&
    texture &&
    (image.repeats
      ? repeatedQuad(texture, image.crop, box, image.area)
      : stretchedQuad(texture, image.crop, image.area, box));
  layer._drawWith((graphics, view) => {
    if (!view.intersects(box)) return;
    graphics.drawQuad(width / 2, height / 2, width, height, backgroundColor);
    if (quad) drawQuad(graphics, quad, 0, height);
  });
  return layer;
}
