// Runs in the page, and draws a map as Tiled's tmxrasterizer does: whole, at scale 1, and with no parallax.
import { Application, CanvasWindow, loaderOf, SceneLayer, TileMap, tileMapAsset } from 'hazel-web';

/** The part of the map's space that Tiled's picture covers. */
function frameOf(map) {
  const { data } = map;
  const flatten = (layers, { x, y }) =>
    layers.flatMap((layer) => {
      const offset = { x: x + layer.offset.x, y: y + layer.offset.y };
      return layer.kind === 'group' ? flatten(layer.layers, offset) : { ...layer, offset };
    });
  const layers = flatten(data.layers, { x: 0, y: 0 });
  const margin = (read) => Math.ceil(Math.max(0, ...layers.map(({ offset }) => read(offset))));
  const [left, right, top, bottom] = [({ x }) => -x, ({ x }) => x, ({ y }) => -y, ({ y }) => y].map(margin);
  const { x, y, width, height } = data.infinite ? chunkBoundsOf(map, layers) : map.bounds;
  return {
    x: x - left,
    y: Math.floor(y + height) - Math.floor(height) - bottom,
    width: Math.floor(width) + left + right,
    height: Math.floor(height) + top + bottom,
  };
}

/** Tiled keeps an infinite map in blocks of 16 x 16, and draws the rectangle of cells around those in use. */
function chunkBoundsOf(map, layers) {
  const tileLayers = map.layers.filter(({ kind }) => kind === 'tile');
  const cells = tileLayers.flatMap((layer) => layer.findTiles());
  if (cells.length === 0) return map.bounds;
  const [[left, right], [top, bottom]] = ['column', 'row'].map((axis) => [
    cells.reduce((least, cell) => Math.min(least, cell[axis]), Infinity) & ~15,
    cells.reduce((most, cell) => Math.max(most, cell[axis]), -Infinity) | 15,
  ]);
  const corners = [
    { x: left, y: top },
    { x: right, y: bottom },
  ].map((at) => ({ ...at, width: 1, height: 1, gids: [1] }));
  const frame = { ...layers.find(({ kind }) => kind === 'tile'), offset: { x: 0, y: 0 }, chunks: corners };
  const { bounds } = new TileMap({
    data: { ...map.data, layers: [frame], tilesets: [], images: [] },
    textures: new Map(),
  });
  if (map.data.orientation !== 'isometric') return bounds;
  // Tiled 1.8 places an isometric map's picture as if its cells were upright.
  const { width, height } = bounds;
  return { x: left * map.data.tileWidth, y: map.height - top * map.data.tileHeight - height, width, height };
}

/** Resolves to a PNG's data URL. */
window.drawMap = async (address, withObjects) => {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.display = 'block';
  const app = new Application(new CanvasWindow(canvas, { transparent: true }));
  try {
    const { level } = await loaderOf(app).load({ level: tileMapAsset(address, { filter: 'nearest' }) });
    const scene = app.pushLayer(new SceneLayer());
    const map = scene.root.addChild(new TileMap(level));
    for (const layer of map.layers) {
      layer.parallaxX = layer.parallaxY = 1;
      if (layer.kind === 'object' && !withObjects) layer.visible = false;
    }
    const { x, y, width, height } = frameOf(map);
    Object.assign(map, { x: -x, y: -y });
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    for (let frame = 0; frame < 60 && (canvas.width !== width || canvas.height !== height); frame++) {
      await new Promise((resolve) => requestAnimationFrame(resolve));
      app.step(0);
    }
    app.step(0);
    return canvas.toDataURL();
  } finally {
    app.close();
    canvas.remove();
  }
};
