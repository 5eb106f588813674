import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import * as engine from 'hazel-web';
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { fieldFont } from '../support/field-font.js';
import { serveFiles } from '../support/file-server.js';
import { withChunk } from '../support/sample-files.js';
import { inScene } from '../support/scene-page.js';
import { appWith } from '../support/spy.js';

const test = browserSuite();

const SHEETS = {
  msdf: {},
  mtsdf: { channels: 'mtsdf', range: 12, yOrigin: 'top' },
  sdf: { channels: 'sdf', range: 12 },
  psdf: { channels: 'psdf', range: 12 },
  whiteAlpha: { channels: 'whiteAlpha', range: 8 },
  blackAlpha: { channels: 'blackAlpha', range: 8 },
  lopsided: { range: 8, middle: -2 },
};
const files = {
  'real.ttf': readFileSync(execFileSync('fc-match', ['-f', '%{file}', 'sans-serif'], { encoding: 'utf8' })),
};
for (const [name, options] of Object.entries(SHEETS)) {
  const { json, png } = fieldFont(options);
  files[`${name}.json`] = JSON.stringify(json);
  // A browser that applied this gamma of 1 would move every edge.
  files[`${name}.png`] = withChunk(png, 'gAMA', Buffer.of(0, 1, 0x86, 0xa0));
}
const server = await serveFiles(files);
test.after(() => server.close());

/** Runs in the page. A text's origin is the bottom left of its line, so its first letter starts at (0, 4). */
async function installHelpers({ base, names }) {
  const manifest = Object.fromEntries(names.map((name) => [name, hz.distanceFieldFontAsset(`${name}.json`)]));
  window.loading = hz.loaderOf(app).load(manifest, { base });
  window.fonts = await loading;
  app.clearColor = 0;
  window.STYLE = { font: fonts.msdf, anchorX: 0, anchorY: 0 };
  window.label = (text, options) => new hz.Label(text, { ...STYLE, x: 40, y: 40, ...options });
  window.only = (node) => (root.children.slice().forEach((child) => child.removeFromParent()), root.addChild(node));
  /** The distance outside an A, in the font's pixels. */
  window.outsideA = ({ x, y }) => {
    const across = Math.abs(x - 8) - 8;
    const up = Math.abs(y - 16) - 12;
    return across > 0 && up > 0 ? Math.hypot(across, up) : Math.max(across, up);
  };
  /**
   * Compares the frame's red with the share of each pixel whose points `covers` accepts. Returns the sum of the differences
   * for each pixel along the edge. An edge that is hard, or two pixels wide, or a quarter of a pixel off, gives about 0.25.
   */
  window.errorOf = (covers, bytes = picture()) => {
    const { width } = app.window.canvas;
    const ratio = width / 400;
    let [error, edgePixels] = [0, 0];
    for (let row = 0; row < 160; row++) {
      for (let column = 0; column < 160; column++) {
        const shareOf = (side, reach) => {
          let count = 0;
          for (let at = 0; at < side * side; at++) {
            const x = column + 0.5 + (((at % side) + 0.5) / side - 0.5) * reach;
            const y = row + 0.5 + ((Math.floor(at / side) + 0.5) / side - 0.5) * reach;
            count += covers({ x: x / ratio, y: y / ratio });
          }
          return count / (side * side);
        };
        const rough = shareOf(2, 2);
        error += Math.abs(bytes[4 * (row * width + column)] / 255 - (rough % 1 ? shareOf(10, 1) : rough));
        edgePixels += Number(rough % 1 > 0);
      }
    }
    return error / edgePixels;
  };
  window.errorOfNode = ({ x, y, rotation, scaleX, scaleY }, spread = 0) => {
    const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
    const toLocal = (across, up) => ({ x: (cos * across + sin * up) / scaleX, y: (cos * up - sin * across) / scaleY });
    return errorOf((point) => outsideA(toLocal(point.x - x, point.y - y)) < spread);
  };
  /** The sum of the frame's red, in pixels. */
  window.ink = (bytes = picture()) => bytes.reduce((sum, byte, at) => sum + (at % 4 ? 0 : byte / 255), 0);
}

/** Runs `body` in a page with the fonts. */
async function withFonts(open, body, options) {
  const page = await open(options);
  await inScene(() => page, installHelpers, { base: server.base, names: Object.keys(SHEETS) });
  return page.evaluate(body);
}

function assertBelow(errors, limit) {
  for (const [name, error] of Object.entries(errors)) assert.ok(error < limit, `${name} is off by ${error}`);
}

test('edges are a pixel wide and corners sharp, for each kind of sheet and at any scale', async (open) => {
  const { upright, turned, zoomed, corner, inks } = await withFonts(open, () => {
    const result = { upright: {}, turned: {}, zoomed: {}, inks: {} };
    for (const [name, font] of Object.entries(fonts)) {
      // One channel rounds a corner, so only a side of those letters is in the picture.
      const node = only(label('A', { font, scaleX: 50, scaleY: 50, y: font.type.startsWith('m') ? -100 : -700 }));
      // The sheet has rounded the edge's level to a byte, which shows at this zoom.
      const level = 255 * (0.5 - (font.data.distanceField.middle ?? 0) / font.range);
      result.zoomed[name] = errorOfNode(node, ((Math.round(level) - level) * font.range) / 255);
      if (name === 'msdf') result.corner = see([41, 101], [38, 101], [41, 98]);
    }
    for (const scale of [1, 3.3])
      result.upright[scale] = errorOfNode(only(label('A', { scaleX: scale, scaleY: scale })));
    result.turned.even = errorOfNode(only(label('A', { x: 80, scaleX: 3, scaleY: 3, rotation: 0.5 })));
    result.turned.stretched = errorOfNode(only(label('A', { scaleX: 7, scaleY: 0.8, rotation: 0.3 })));
    for (const scale of [0.08, 0.15, 0.3, 0.6]) {
      only(label('I'.repeat(20), { scaleX: scale, scaleY: scale, letterSpacing: 0.37 }));
      result.inks[`ink at ${scale}`] = Math.abs(ink() / (20 * 4 * 24 * scale * scale) - 1);
    }
    return result;
  });
  assertBelow({ ...upright, ...turned, ...inks }, 0.05);
  assertBelow(zoomed, 0.1);
  assert.is(corner, 'ffffff 000000 000000');
});

test('outlines and shadows follow the true distance, within the range and beyond it', async (open) => {
  const result = await withFonts(open, async () => {
    const image = await createImageBitmap(await (await fetch(fonts.whiteAlpha.data.pages[0].address)).blob());
    const zoom = { scaleX: 3, scaleY: 3, x: 55 };
    const outlined = (font, width) => only(label('A', { font, ...zoom, outline: { width, color: 0xffffff } }));
    const errors = {};
    for (const [name, font] of Object.entries(fonts)) errors[name] = errorOfNode(outlined(font, 7), 7);
    const { width, height } = fonts.whiteAlpha.pages[0];
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.setTransform(1, 0, 0, -1, 0, height);
    context.drawImage(image, 0, 0);
    const page = new hz.Texture({ width, height, pixels: context.getImageData(0, 0, width, height).data });
    errors.fromBytes = errorOfNode(outlined(new hz.DistanceFieldFont(fonts.whiteAlpha.data, [page]), 7), 7);
    errors.inRange = errorOfNode(outlined(fonts.mtsdf, 4), 4);
    errors.limited = errorOfNode(outlined(fonts.msdf, 100), 16);

    only(label('AA', { ...zoom, color: 0xff0000, outline: { width: 6, color: 0x0000ff } }));
    const neighbours = see([55 + 46, 90], [55 + 51, 90], [55 + 56, 90]);
    only(label('A', { ...zoom, opacity: 0.5, color: 0xff0000, outline: { width: 3, color: 0x0000ff } }));
    const translucent = see([79, 90]);

    const blurs = [fonts.msdf, fonts.mtsdf].map((font) => {
      only(label('A', { font, ...zoom, shadow: { x: 40, y: -2, blur: 4, color: 0xffffff } }));
      app.step(0);
      return [-14, -6, 0, 6, 14].map((offset) => pixel(175 + offset, 82)[0] / 255);
    });
    return { errors, neighbours, translucent, blurs };
  });
  assertBelow({ inRange: result.errors.inRange, msdf: result.errors.msdf }, 0.15);
  assertBelow(result.errors, 0.3);
  assert.is(result.neighbours, 'ff0000 0000ff ff0000');
  assert.match(result.translucent, /^(7f|80)0000$/);
  // These are the values of a Gaussian blur whose deviation is half the radius, at the pixels' centres.
  for (const blur of result.blurs)
    assertBelow(
      blur.map((value, at) => Math.abs(value - [0.012, 0.18, 0.533, 0.861, 0.992][at])),
      0.05,
    );
});

test('the same letters come from rich text, drawText, 3D, masks, textures, filters and lights, at pixel ratio 2', async (open) => {
  const errors = await withFonts(
    open,
    async () => {
      const style = { ...STYLE, fontSize: 48, outline: { width: 4, color: 0xffffff } };
      const place = { x: 20, y: 20 };
      const text = (options) => new hz.Label('A', { ...style, ...place, ...options });
      const covers = ({ x, y }) => outsideA({ x: (x - 20) / 1.5, y: (y - 20) / 1.5 }) < 4 / 1.5;
      only(text());
      const errors = { label: errorOf(covers) };
      const expected = picture();
      const compare = (name, bytes = picture()) => (errors[name] = worstDifference(bytes, expected) / 255);
      await loseAndRestore(app.window);
      compare('restored');
      only(new hz.RichText('A', { ...style, ...place }));
      compare('rich');
      only(text({ filters: [new hz.ColorMatrixFilter()] }));
      compare('filtered');
      const area = { x: 0, y: 0, width: 100, height: 100 };
      const holder = new hz.SceneNode();
      holder.addChild(text());
      only(new hz.RenderTextureNode(holder, { area, resolution: 2, x: 50, y: 50 }));
      compare('texture');
      only(text()).addComponent(new hz.AmbientLight({ color: 0xffffff }));
      compare('lit');
      only(new hz.ClipNode({ mask: text() })).addChild(square(0xffffff, 400));
      errors.mask = Math.abs(ink() / ink(expected) - 1);

      only(new hz.SceneNode());
      drawOnce((renderer) => hz.drawText(renderer, 'A', 20, 20, style));
      compare('drawText', pixels());
      const camera = new hz.PerspectiveCamera(app.window);
      const inWorld = (transform) => {
        renderOnce((gl) => {
          const renderer = hz.Renderer3D.for(gl);
          renderer.beginScene(camera);
          hz.drawText3D(renderer, 'A', transform, { ...STYLE, fontSize: 32 });
          renderer.endScene();
        });
        return pixels();
      };
      const transform = [0.03, 0, -0.01, 0, 0, 0.025, 0.01, 0, 0, 0, 1, 0, -2.6, -2, 0, 1];
      const corners = [
        [0, 4],
        [16, 4],
        [16, 28],
        [0, 28],
      ].map(([x, y]) =>
        camera.project([0, 1, 2].map((row) => transform[row] * x + transform[4 + row] * y + transform[12 + row])),
      );
      const isLeftOf = (from, to, { x, y }) => (to.x - from.x) * (y - from.y) > (to.y - from.y) * (x - from.x);
      const bytes = inWorld(transform);
      errors.perspective = errorOf(
        (point) => corners.every((from, at) => isLeftOf(from, corners[(at + 1) % 4], point)),
        bytes,
      );
      errors.isOffScreen = Number(ink(bytes) < 500);
      return errors;
    },
    { deviceScaleFactor: 2 },
  );
  const { label, perspective, ...copies } = errors;
  assertBelow({ label, perspective }, 0.15);
  assertBelow(copies, 0.03);
});

test('labels share a draw call with sprites and shapes, a zoom uploads nothing, and unloading frees all', async (open) => {
  const result = await withFonts(open, () => {
    const { gl } = app.window;
    const texture = textureOf([[0x00ff00]]);
    const effects = { outline: { width: 3 }, shadow: { blur: 2 } };
    for (let index = 0; index < 1000; index++) {
      const place = { x: 100 + (index % 40) * 5, y: 100 + Math.floor(index / 40) * 4 };
      root.addChild(label('AI', { ...place, ...effects, fontSize: 3 + (index % 3) }));
      root.addChild(new hz.Sprite(texture, place));
    }
    root.addChild(new hz.ShapeNode()).addCircle(80, 80, 5, { fill: 0xff00ff });
    const { draws, quads } = frame();
    const colors = see([80, 80]);
    let uploads = 0;
    const { texImage2D, deleteTexture } = gl;
    gl.texImage2D = (...parameters) => (uploads++, texImage2D.apply(gl, parameters));
    for (const zoom of [1.01, 1.1, 0.7]) {
      scene.camera.zoom = zoom;
      uploads += frame().bytes;
    }

    only(new hz.SceneNode());
    const before = frame().draws;
    const renderer = hz.Renderer2D.for(gl);
    renderer.resetStats();
    drawOnce(() => {
      renderer.drawTexture(texture, 10, 10, 8, 8);
      hz.drawText(renderer, 'A', 40, 40, STYLE);
      renderer.drawCircle(100, 10, 8, 0x0000ff);
    });
    const immediate = [renderer.stats.drawCalls - before, hex(10, 10), hex(48, 56), hex(100, 10)];
    let deleted = 0;
    gl.deleteTexture = (object) => (deleted++, deleteTexture.call(gl, object));
    loading.unload();
    return { draws, quads, colors, uploads, immediate, deleted };
  });
  const immediate = [1, '00ff00', 'ffffff', '0000ff'];
  assert.equal(result, { draws: 1, quads: 7001, colors: 'ff00ff', uploads: 0, immediate, deleted: 2 });
});

/** Runs in the page and in Node. */
async function measureSamples({ Font, loaderOf, measureText, webFontAsset }, application, base) {
  const manifest = { font: webFontAsset('real.ttf', { family: 'Real' }) };
  const { font } = await loaderOf(application).load(manifest, { base });
  const texts = ['AVATAR: To "Wave", Yo.', 'The office staff left at 11:10', 'Déjà vu, cafe\u0301', 'illicit'];
  const fonts = [font, new Font('Real', { weight: 700, italic: true, ligatures: true })];
  return fonts.flatMap((each) =>
    [6, 17].flatMap((fontSize) => texts.map((text) => measureText(text, { font: each, fontSize }).width)),
  );
}

test("Node measures a real web font as the browser does, and replays the browser's own measurements", async (open) => {
  const tab = await open();
  const base = JSON.stringify(server.base);
  const { widths, recording } = await tab.evaluate(`(async () => {
    const recorder = new hz.Recorder(document.querySelector('canvas'));
    const widths = await (${measureSamples})(hz, start(), ${base});
    app.popLayer(spy);
    app.pushLayer(new hz.SceneLayer()).root.addChild(new hz.Label('Wave 中', { font: 'Real, serif' }));
    app.step(0);
    return { widths, recording: recorder.stop() };
  })()`);
  const app = appWith();
  const own = await measureSamples(engine, app, server.base);
  app.close();
  assertBelow(
    own.map((width, at) => Math.abs(width / widths[at] - 1)),
    0.02,
  );

  let replayed;
  const copy = await engine.replay(recording, (window) => {
    const application = new engine.Application(window);
    void measureSamples(engine, application, server.base).then((result) => {
      replayed = result;
      application
        .pushLayer(new engine.SceneLayer())
        .root.addChild(new engine.Label('Wave 中', { font: 'Real, serif' }));
    });
    return application;
  });
  copy.close();
  assert.equal(replayed, widths);
});

test.run();
