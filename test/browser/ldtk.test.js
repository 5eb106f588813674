import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { entitiesOf, entityOf, layerOf, levelOf, projectOf, tileAt, wallsOf } from '../support/ldtk.js';

const test = browserSuite();
const CLEAR = [255, 0, 255];
const [WIDTH, HEIGHT] = [44, 30];
/** The level lies this far inside the picture, so that anything drawn past its edges shows. */
const MARGIN = 10;

/** A pixel of the sheet, with y down. Every pixel differs, and tile 7 is clear on its left. */
const texel = (x, y) => (x >= 24 && x < 28 && y >= 8 ? undefined : [x * 8, y * 16, 40 + ((x * 5 + y * 11) % 13) * 16]);

/** Paints the expected picture pixel by pixel, in the level's coordinates. */
class Picture {
  pixels = Array.from({ length: (WIDTH + 2 * MARGIN) * (HEIGHT + 2 * MARGIN) }, () => CLEAR);

  constructor() {
    this.fill([0, 0, WIDTH, HEIGHT], () => [0x10, 0x20, 0x30]);
  }

  fill([left, top, width, height], colorAt, alpha = 1) {
    for (let y = Math.max(top, 0); y < Math.min(top + height, HEIGHT); y++) {
      for (let x = Math.max(left, 0); x < Math.min(left + width, WIDTH); x++) {
        const [at, color] = [(y + MARGIN) * (WIDTH + 2 * MARGIN) + x + MARGIN, colorAt(x - left, y - top)];
        if (color) this.pixels[at] = this.pixels[at].map((under, channel) => under + (color[channel] - under) * alpha);
      }
    }
    return this;
  }

  tiles(tiles, [offsetX, offsetY] = [0, 0], opacity = 1) {
    for (const { px, src, f, a = 1 } of tiles) {
      const colorAt = (x, y) => texel(src[0] + (f & 1 ? 7 - x : x), src[1] + (f & 2 ? 7 - y : y));
      this.fill([px[0] + offsetX, px[1] + offsetY, 8, 8], colorAt, a * opacity);
    }
    return this;
  }
}

async function setUp(open, options) {
  const page = await open({
    html: `<canvas style="display: block; width: ${WIDTH + 2 * MARGIN}px; height: ${HEIGHT + 2 * MARGIN}px"></canvas>`,
    ...options,
  });
  const bytes = Array.from({ length: 32 * 16 }, (_, at) => texel(at % 32, 15 - (at >> 5))).flatMap((color) =>
    color ? [...color, 255] : [0, 0, 0, 0],
  );
  await page.evaluate((pixels) => {
    window.sheet = new hz.Texture({ width: 32, height: 16, pixels: Uint8Array.from(pixels) }, { filter: 'nearest' });
    window.scene = start().pushLayer(new hz.SceneLayer());
    app.clearColor = 0xff00ff;
  }, bytes);
  const ratio = options?.deviceScaleFactor ?? 1;
  return {
    page,
    show: (layers, more) =>
      page.evaluate(
        async (project) => {
          const address = URL.createObjectURL(new Blob([JSON.stringify(project)]));
          const { loaded } = await hz
            .loaderOf(app)
            .load({ loaded: hz.ldtkAsset(address, { image: { 'sheet.png': sheet } }) });
          scene.root.removeAllChildren();
          window.map = scene.root.addChild(loaded.maps[0].createMap());
          Object.assign(scene.camera, map.level.bounds.center);
        },
        projectOf([levelOf('A', layers, { pxWid: WIDTH, pxHei: HEIGHT, worldX: 200, worldY: -70, ...more })]),
      ),
    async expect({ pixels: wanted }, what = '') {
      // Text crosses from the page much faster than an array does.
      const drawn = JSON.parse(await page.evaluate(() => (app.step(0), `[${pixels()}]`)));
      const [width, height] = [(WIDTH + 2 * MARGIN) * ratio, (HEIGHT + 2 * MARGIN) * ratio];
      for (let at = 0; at < width * height; at++) {
        const [x, y] = [at % width, height - 1 - Math.floor(at / width)].map((each) => Math.floor(each / ratio));
        const [color, found] = [wanted[(y * width) / ratio + x], drawn.slice(4 * at, 4 * at + 3)];
        if (color.some((channel, index) => Math.abs(channel - found[index]) > 2))
          assert.unreachable(`${what} (${x - MARGIN}, ${y - MARGIN}) is ${found}, not ${color}`);
      }
    },
  };
}

const SCATTERED = [
  ...[0, 1, 2, 3].map((f) => tileAt(8 * f, 0, f, { f })),
  tileAt(8, 8, 4),
  tileAt(8, 8, 7, { f: 1 }),
  tileAt(13, 5, 5, { a: 0.5 }),
  tileAt(5, 11, 6),
  tileAt(-3, 25, 1, { f: 3 }),
  tileAt(40, -5, 2, { f: 1 }),
];

test('stacked, off-grid, faded and mirrored tiles draw in order, cut off at the edge, also after a lost context', async (open) => {
  const { page, show, expect } = await setUp(open, { deviceScaleFactor: 2 });
  const front = [tileAt(16, 0, 7), tileAt(40, 24, 3, { f: 2 })];
  await show([
    layerOf('Front', 'Tiles', { gridTiles: front, __opacity: 0.5, __pxTotalOffsetX: -2, __pxTotalOffsetY: 3 }),
    layerOf('Hidden', 'Tiles', { gridTiles: [tileAt(24, 16, 0)], visible: false }),
    layerOf('Auto', 'AutoLayer', { autoLayerTiles: SCATTERED }),
    wallsOf(['000', '013'], { __gridSize: 16 }),
  ]);
  const picture = new Picture().fill([16, 16, 16, 16], () => [128, 128, 128]).fill([32, 16, 16, 16], () => [0, 0, 255]);
  await expect(picture.tiles(SCATTERED).tiles(front, [-2, 3], 0.5));
  await page.evaluate(() => loseAndRestore(app.window));
  await expect(picture, 'restored');
});

test('layers, edits, backgrounds, parallax and entities draw as computed', async (open) => {
  const { page, show, expect } = await setUp(open);

  const stacks = [tileAt(0, 0, 1), tileAt(0, 0, 7), tileAt(8, 0, 2), tileAt(17, 1, 3)];
  await show([wallsOf(['111000', '000000', '000000', '000000'], { __tilesetDefUid: 1, autoLayerTiles: stacks })]);
  await page.evaluate(() => {
    const walls = map.tileLayer('Walls');
    app.step(0);
    walls.setTile(0, 0, undefined);
    walls.setTile(1, 0, map.tile('Walls', 'water'));
    walls.setTile(3, 1, map.tile('Sheet', 5), { flipY: true });
  });
  const edited = new Picture().tiles([stacks[3], tileAt(24, 8, 5, { f: 2 })]).fill([8, 0, 8, 8], () => [0, 0, 255]);
  await expect(edited, 'edited');
  await page.evaluate(() => map.tileLayer('Walls').setTile(0, 0, map.tile('Walls', 1)));
  await expect(edited.tiles(stacks.slice(0, 2)), 'put back');

  const definition = { tilePivotX: 0.5, tilePivotY: 1 };
  await show([layerOf('Wide', 'Tiles', { __gridSize: 12, gridTiles: [tileAt(12, 12, 1)], definition })]);
  await expect(new Picture().tiles([tileAt(14, 16, 1)]), 'tile pivot');

  const background = (bgPos, topLeftPx, scale) => ({
    bgRelPath: 'art/sheet.png',
    bgPos,
    __bgPos: { topLeftPx, scale, cropRect: [2, 1, 10, 6] },
  });
  await show([], background('Contain', [3, 4], [4, 2]));
  await expect(
    new Picture().fill([3, 4, 40, 12], (x, y) => texel(2 + (x >> 2), 1 + (y >> 1))),
    'background',
  );
  await show([], background('Repeat', [17, 10], [1, 1]));
  await expect(
    new Picture().fill([0, 0, WIDTH, HEIGHT], (x, y) => texel(2 + ((x + 3) % 10), 1 + ((y + 2) % 6))),
    'repeat',
  );

  // The layer moves 4 pixels left and 2 up, so the camera's centre is at (26, 17) in it, and (4, 2) from its centre.
  const showParallax = async (factor, parallaxScaling) => {
    const parallax = { parallaxFactorX: factor, parallaxFactorY: factor, parallaxScaling };
    await show([layerOf('Far', 'Tiles', { gridTiles: [tileAt(16, 16, 1)], definition: parallax })]);
    await page.evaluate(() => void Object.assign(map.layer('Far'), { x: -4, y: 2 }));
  };
  await showParallax(0.5, false);
  await expect(new Picture().tiles([tileAt(16 - 4 + 2, 16 - 2 + 1, 1)]), 'parallax');
  await showParallax(-1, true);
  await expect(
    new Picture().fill([32 - 4 - 26, 32 - 2 - 17, 16, 16], (x, y) => texel(8 + (x >> 1), y >> 1)),
    'scaled parallax',
  );

  const slice = (at, size, side) => (at < 2 ? at : at >= size - 2 ? at - size + side : 2 + ((at - 2) % (side - 4)));
  const modes = {
    Stretch: [[24, 16], [8, 12, 24, 16], (x, y) => [Math.floor(x / 3), y >> 1]],
    FitInside: [[24, 16], [12, 12, 16, 16], (x, y) => [x >> 1, y >> 1]],
    Cover: [[16, 8], [12, 20, 16, 8], (x, y) => [x >> 1, 4 + (y >> 1)]],
    Repeat: [[20, 11], [10, 17, 20, 11], (x, y) => [x % 8, y % 8]],
    FullSizeCropped: [[4, 12], [18, 20, 4, 8], (x, y) => [2 + x, y]],
    FullSizeUncropped: [[4, 4], [16, 20, 8, 8], (x, y) => [x, y]],
    NineSlice: [[18, 13], [11, 15, 18, 13], (x, y) => [slice(x, 18, 8), slice(y, 13, 8)]],
  };
  for (const [tileRenderMode, [[width, height], box, sourceAt]] of Object.entries(modes)) {
    const look = { tileRenderMode, tileOpacity: 0.5, nineSliceBorders: [2, 2, 2, 2] };
    const __tile = { tilesetUid: 1, x: 0, y: 0, w: 8, h: 8 };
    await show([entitiesOf(entityOf('Thing', 20, 28, { width, height, __pivot: [0.5, 1], __tile, definition: look }))]);
    const picture = new Picture().fill(box, (x, y) => texel(...sourceAt(x, y)), 0.5);
    await expect(picture, tileRenderMode);
    // A node whose feet are higher goes behind the entity.
    await page.evaluate(() => {
      const things = Object.assign(map.layer('Things'), { ySort: true });
      things.addChild(new hz.ColorNode(0x102030, { x: 20, y: 13, width: 30, height: 20 }));
    });
    await expect(picture, `${tileRenderMode}, sorted`);
  }

  const quads = [];
  for (const side of [16, 96]) {
    const gridTiles = Array.from({ length: side * side }, (_, at) =>
      tileAt((at % side) * 8, Math.floor(at / side) * 8, 1),
    );
    await show([layerOf('Floor', 'Tiles', { gridTiles })], { pxWid: side * 8, pxHei: side * 8 });
    quads.push(
      await page.evaluate(() => {
        const renderer = hz.Renderer2D.for(app.window.gl);
        renderer.resetStats();
        app.step(0);
        const gaps = new Uint32Array(pixels().buffer).filter((pixel) => pixel === 0xff302010);
        return [renderer.stats.quads, gaps.length];
      }),
    );
  }
  assert.equal(quads, [
    [65, 0],
    [65, 0],
  ]);
});

/** An Aseprite file of 32 x 16 pixels with one layer and one frame. Its cel leaves out the first 4 columns. */
function asepriteOfSheet() {
  const words = (...values) => Buffer.from(Uint16Array.from(values).buffer);
  const sized = (...parts) => Buffer.concat([words(4 + Buffer.concat(parts).length, 0), ...parts]);
  const rgba = Array.from(
    { length: 28 * 16 },
    (_, at) => texel(4 + (at % 28), Math.floor(at / 28))?.concat(255) ?? [0, 0, 0, 0],
  );
  const layer = sized(words(0x2004, 1, 0, 0, 0, 0, 0, 255, 0, 1), Buffer.from('a'));
  const cel = sized(
    words(0x2005, 0, 4, 0),
    Buffer.from([255]),
    words(0, 0),
    Buffer.alloc(5),
    words(28, 16),
    Buffer.from(rgba.flat()),
  );
  return sized(words(0xa5e0, 1, 32, 16, 32, 1), Buffer.alloc(112), sized(words(0xf1fa, 2, 100, 0, 2, 0), layer, cel));
}

test('an Aseprite tileset draws as its first frame', async (open) => {
  const gridTiles = [tileAt(0, 0, 1), tileAt(8, 8, 7)];
  const project = projectOf([
    levelOf('A', [layerOf('Floor', 'Tiles', { gridTiles })], { pxWid: WIDTH, pxHei: HEIGHT }),
  ]);
  project.defs.tilesets[0].relPath = 'sheet.aseprite';
  const routes = {
    '**/a.ldtk': (route) => route.fulfill({ json: project }),
    '**/sheet.aseprite': (route) => route.fulfill({ body: asepriteOfSheet() }),
  };
  const { page, expect } = await setUp(open, { routes });
  await page.evaluate(async () => {
    const asset = hz.ldtkAsset('a.ldtk', { aseprite: hz.asepriteAsset, filter: 'nearest' });
    const [level] = (await hz.loaderOf(app).load({ asset })).asset.maps;
    scene.root.addChild(level.createMap());
    Object.assign(scene.camera, level.bounds.center);
  });
  await expect(new Picture().tiles(gridTiles));
});

test.run();
