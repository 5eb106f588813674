import { PNG } from 'pngjs';
import * as assert from 'uvu/assert';
import { asepriteFile, cel, layer, slice } from '../../.scripts/art/aseprite-writer.mjs';
import { browserSuite } from '../support/browser.js';
import { serveFiles } from '../support/file-server.js';
import { DESKTOP, hostGallery } from '../support/gallery.js';

const test = browserSuite();
const openExample = hostGallery(test);
const servers = [];
test.after(() => servers.forEach(({ close }) => close()));

async function openWith(open, files) {
  const page = await open();
  servers.push(await serveFiles(files));
  await page.evaluate((base) => {
    start();
    window.load = (manifest) => hz.loaderOf(app).load(manifest, { base });
  }, servers.at(-1).base);
  return page;
}

const bytesOf = (width, height, colorAt) =>
  Buffer.from(Array.from({ length: width * height }, (_, at) => colorAt(at % width, Math.floor(at / width))).flat());
const pngOf = (width, height, colorAt) => PNG.sync.write({ width, height, data: bytesOf(width, height, colorAt) });

/** A 12x10 picture whose ink is a 7x4 L at (2, 1), with y down. Its pixels differ in colour, and some are faint. */
const inkAt = (u, v) =>
  u >= 0 && u < 7 && v >= 0 && v < 4 && (u < 3 || v > 1)
    ? [250 - 30 * u, 40 + 60 * v, 200, [255, 170, 12][(u + v) % 3]]
    : [0, 0, 0, 0];
const originalAt = (x, y) => inkAt(x - 2, y - 1);
/** The ink lies at x = 1, 11, 21 and 31, with 0 to 3 clockwise quarter turns, among magenta neighbours. */
function sheetAt(x, y) {
  const [turns, across, down] = [Math.floor(x / 10), (x % 10) - 1, y - 1];
  const [width, height] = turns % 2 ? [4, 7] : [7, 4];
  if (across < 0 || across >= width || down < 0 || down >= height) return [255, 0, 255, 255];
  return inkAt(
    ...[
      [across, down],
      [down, 3 - across],
      [6 - across, 3 - down],
      [6 - down, across],
    ][turns],
  );
}
const premultiplied = ([red, green, blue, alpha]) => [
  ...[red, green, blue].map((each) => Math.round((each * alpha) / 255)),
  alpha,
];
const regions = [0, 270, 180, 90]
  .map(
    (degrees, turns) =>
      `turn${turns}\nbounds:${10 * turns + 1},1,7,4\noffsets:2,5,12,10\nrotate:${degrees}\nsplit:3,4,2,6`,
  )
  .join('\n');
const margins = 'frameX="-2" frameY="-1" frameWidth="12" frameHeight="10"';
const FILES = {
  'original.png': pngOf(12, 10, originalAt),
  'sheet.png': pngOf(40, 9, sheetAt),
  'pma.png': pngOf(40, 9, (x, y) => premultiplied(sheetAt(x, y))),
  'sheet.atlas': `sheet.png\n${regions}`,
  'pma.atlas': `pma.png\npma:true\n${regions}`,
  'sheet.xml': `<TextureAtlas><SubTexture name="a" x="1" y="1" width="7" height="4" ${margins}/>
    <SubTexture name="b" x="11" y="1" width="4" height="7" rotated="true" ${margins}/></TextureAtlas>`,
  'a.aseprite': asepriteFile(12, 10, [
    [
      layer('a'),
      slice('box', { bounds: [0, 0, 12, 10], center: [3, 2, 5, 2] }),
      cel(0, 12, 10, bytesOf(12, 10, originalAt)),
    ],
    [
      cel(
        0,
        12,
        10,
        bytesOf(12, 10, () => [255, 0, 255, 255]),
      ),
    ],
  ]),
};

test('every rotation, trim and premultiplied page draws and hit-tests as the original, also after a context loss', async (open) => {
  const page = await openWith(open, FILES);
  const faults = await page.evaluate(async () => {
    const options = { filter: 'nearest' };
    const { original, aseprite, soft, softAseprite, ...atlases } = await load({
      original: hz.textureAsset('original.png', options),
      soft: hz.textureAsset('original.png'),
      softAseprite: hz.asepriteAsset('a.aseprite'),
      aseprite: hz.asepriteAsset('a.aseprite', options),
      xml: hz.atlasAsset('sheet.xml', options),
      gdx: hz.atlasAsset('sheet.atlas', options),
      pma: hz.atlasAsset('pma.atlas', options),
      told: hz.atlasAsset('sheet.xml', { ...options, image: 'pma.png', premultiplied: true }),
      half: hz.atlasAsset('sheet.atlas', { ...options, resolution: 2 }),
    });
    app.clearColor = 0x204060;
    /** A sprite, a mesh, a particle, a quad and a nine-slice side by side, and the hits on the sprite as a mask. */
    const see = (texture, insets = { left: 3, right: 4, top: 2, bottom: 6 }) => {
      const scene = app.pushLayer(new hz.SceneLayer());
      const place = { x: 12, y: 12, width: 24, height: 20, flipX: true };
      scene.root.addChild(new hz.Sprite(texture, place));
      const corners = {
        positions: [24, 2, 48, 2, 24, 22, 48, 22],
        uvs: [0, 0, 1, 0, 0, 1, 1, 1],
        indices: [0, 1, 2, 1, 3, 2],
      };
      scene.root.addChild(new hz.Mesh({ ...corners, texture }));
      scene.root.addChild(
        new hz.ParticleEmitter({ texture, x: 60, y: 12, burst: 1, speed: 0, startSize: 24, endOpacity: 1 }),
      );
      const zoom = 24 / texture.width;
      const skin = new hz.NineSlice(texture, insets);
      scene.root.addChild(new hz.DrawNode({ x: 96, scaleX: zoom, scaleY: zoom })).onDraw = (renderer) => {
        renderer.drawTexture(texture, -12 / zoom, 12 / zoom, texture.width, texture.height);
        skin.draw(renderer, { x: 0, y: 0, width: 34 / zoom, height: 24 / zoom });
      };
      const masked = scene.root
        .addChild(new hz.ClipNode({ mask: new hz.Sprite(texture, place) }))
        .addChild(new hz.SceneNode({ width: 99, height: 99 }));
      app.step(0.01);
      const hits = Array.from({ length: 576 }, (_, at) =>
        masked.hitTest({ x: (at % 24) + 0.5, y: Math.floor(at / 24) + 0.5 }),
      );
      const bytes = [...pixels(0, 0, 132, 24), ...hits.map((hit) => (hit ? 255 : 0))];
      app.popLayer(scene);
      return bytes;
    };
    const found = [];
    const expected = see(original);
    for (const start of [0, 24, 48, 72, 96]) {
      const hasInk = expected.some(
        (red, at) => at < 132 * 24 * 4 && at % 4 === 0 && red > 200 && Math.floor(((at / 4) % 132) / 24) === start / 24,
      );
      if (!hasInk) found.push(`nothing at x = ${start}`);
    }
    const compare = (name, bytes, wanted = expected) => {
      const at = bytes.findIndex((byte, index) => Math.abs(byte - wanted[index]) > 1);
      if (at >= 0)
        found.push(`${name}: ${bytes[at]} for ${wanted[at]} at x = ${(at >> 2) % 132}, y = ${Math.floor(at / 528)}`);
    };
    const compareAll = () => {
      for (const [kind, atlas] of Object.entries(atlases))
        for (const name of atlas.names)
          compare(`${kind} ${name}`, name.startsWith('turn') ? see(...atlas.nineSlice(name)) : see(atlas.get(name)));
      compare('aseprite', see(aseprite.get('0')));
      compare('slice', see(...aseprite.nineSlice('box')));
      compare('filtered aseprite', see(softAseprite.get('0')), see(soft));
    };
    compareAll();
    await loseAndRestore(app.window);
    compareAll();
    return found;
  });
  assert.equal(faults, []);
});

test("Aseprite's blend modes agree with the browser's on an opaque backdrop", async (open) => {
  const modes =
    'source-over multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light difference exclusion hue saturation color luminosity'.split(
      ' ',
    );
  const noise = (seed) =>
    bytesOf(64, 1, (x) => [...[37, 101, 211].map((step) => (seed * step * (x + 1) + x * x) % 256), 255]);
  const [back, source] = [noise(3), noise(7)];
  const files = modes.map((_, blend) => [
    ...asepriteFile(64, 1, [[layer('a'), layer('b', { blend }), cel(0, 64, 1, back), cel(1, 64, 1, source)]]),
  ]);
  const page = await open();
  const wrong = await page.evaluate(
    (given) => {
      const canvasOf = (bytes) => {
        const context = new OffscreenCanvas(64, 1).getContext('2d', { willReadFrequently: true });
        context.putImageData(new ImageData(new Uint8ClampedArray(bytes), 64), 0, 0);
        return context;
      };
      return given.modes.filter((mode, index) => {
        const context = Object.assign(canvasOf(given.back), { globalCompositeOperation: mode });
        context.drawImage(canvasOf(given.source).canvas, 0, 0);
        const [{ pixels }] = hz.parseAseprite(new Uint8Array(given.files[index])).frames;
        return context.getImageData(0, 0, 64, 1).data.some((byte, at) => Math.abs(byte - pixels[at]) > 2);
      });
    },
    { modes, files, back: [...back], source: [...source] },
  );
  assert.equal(wrong, []);
});

test('sprite-files: the robot walks by key, mouse and touch', async (open) => {
  const page = await openExample(open, 'sprite-files', {
    ...DESKTOP,
    hasTouch: true,
  });
  const reaches = (low, high) =>
    page.waitForFunction(
      ([from, to]) => {
        const { x } = app.layers.at(0).root.findByName('robot');
        return x > from && x < to;
      },
      [low, high],
    );
  await page.mouse.click(...page.at(240, 300));
  await reaches(235, 245);
  await page.touch.begin([0, ...page.at(200, 300)]);
  await page.touch.end(0);
  await reaches(195, 205);
  await page.keyboard.down('ArrowLeft');
  await reaches(0, 190);
});

test.run();
