import type { TiledLayerData } from '../formats/tiled/tiled-data.js';
import type { MapLayer } from './map-layer.js';

/** Makes a layer draw its image from the map's top left corner. A repeating image fills the view with one quad. */
export function showImage(layer: MapLayer, { image, repeatX, repeatY }: TiledLayerData & { kind: 'image' }): void {
  if (!image) return;
  const texture = layer._map.tiles.textureOf(image);
  const { width, height } = texture;
  const bottom = layer._map.grid.height - height;
  layer._drawWith((graphics, view) => {
    const firstX = repeatX ? Math.floor(view.x / width) : 0;
    const firstY = repeatY ? Math.floor((view.y - bottom) / height) : 0;
    const across = width * (repeatX ? Math.ceil(view.right / width) - firstX : 1);
    const up = height * (repeatY ? Math.ceil((view.top - bottom) / height) - firstY : 1);
    const x = firstX * width + across / 2;
    const y = bottom + firstY * height + up / 2;
    if (2 * Math.abs(view.x + view.width / 2 - x) > view.width + across) return;
    if (2 * Math.abs(view.y + view.height / 2 - y) > view.height + up) return;
    if (repeatX || repeatY) graphics.drawTiled(texture, x, y, across, up);
    else graphics.drawTexture(texture, x, y);
  });
}
