import { readFileSync } from 'node:fs';

/**
 * Opens a 64x48 app in which a `scene` shows a `card`: a sprite with opaque, translucent and clear parts. The page also has:
 * - `samples()`, which gives a fresh filter of each built-in kind, by the name of its class;
 * - `show(place, filters)`, which puts filters on the `node`, the `view` or the `backdrop`, and nowhere else;
 * - `errorOf(kind, filter, place)`, which draws a filter and gives the greatest difference from its answer, in 255ths;
 * - `tableOf` and `mapOf`, which make the textures that two of the filters take.
 */
export async function openCard(open, options) {
  const page = await open({ html: '<canvas style="display: block; width: 64px; height: 48px"></canvas>', ...options });
  const source = readFileSync('test/support/filter-answers.js', 'utf8');
  await page.evaluate(
    (text) => document.head.append(Object.assign(document.createElement('script'), { text })),
    `{${source}}`,
  );
  await page.evaluate(setUp);
  return page;
}

function setUp() {
  const [WIDTH, HEIGHT] = [24, 16];
  const cardAt = (x, y) => {
    if (x < 0 || y < 0 || x >= WIDTH || y >= HEIGHT) return [0, 0, 0, 0];
    if (x < 12) return [255 - 15 * y, 20 * x, 40 + 12 * y, 255];
    if (y < 8) return [250, 120, 20, 153];
    return x === 21 && y === 13 ? [255, 255, 255, 255] : [0, 0, 0, 0];
  };
  const textureFrom = (width, height, bytesAt, options) => {
    const bytes = Array.from({ length: width * height }, (_, at) => bytesAt(at % width, Math.floor(at / width)));
    return new hz.Texture({ width, height, pixels: new Uint8Array(bytes.flat()) }, options);
  };
  const scene = start().pushLayer(new hz.SceneLayer());
  const top = app.pushLayer(new hz.Layer());
  const texture = textureFrom(WIDTH, HEIGHT, cardAt, { filter: 'nearest' });
  const card = scene.root.addChild(new hz.Sprite(texture, { x: 20, y: 16, anchorX: 0, anchorY: 0 }));
  app.clearColor = 0x305070;

  /** `grade` takes and gives [r, g, b] from 0 to 1. */
  const tableOf = (levels, columns, grade, options) => {
    const bytesOf = (...steps) =>
      grade(steps.map((step) => step / (levels - 1))).map((value) => Math.round(255 * value));
    const height = (levels * levels) / columns;
    const bytesAt = (x, y) => {
      const down = height - 1 - y;
      return [...bytesOf(x % levels, down % levels, Math.floor(down / levels) * columns + Math.floor(x / levels)), 255];
    };
    const colorAt = (...steps) => bytesOf(...steps).map((byte) => byte / 255);
    return Object.assign(textureFrom(levels * columns, height, bytesAt, options), { levels, bytesAt, colorAt });
  };

  /** `bytesAt` gives a pixel's red and green. */
  const mapOf = (width, height, bytesAt) =>
    Object.assign(
      textureFrom(width, height, (x, y) => [...bytesAt(x, y), 0, 255]),
      { colorAt: (x, y) => (x >= 0 && y >= 0 && x < width && y < height ? bytesAt(x, y) : undefined) },
    );

  const table = tableOf(4, 4, ([red, green, blue]) => [green * green, 1 - blue, red * blue]);
  const map = mapOf(4, 3, (x, y) => [10 + 80 * x, 255 - 110 * y]);
  const samples = () => ({
    BlurFilter: new hz.BlurFilter({ radius: 2.5 }),
    BloomFilter: new hz.BloomFilter({ radius: 8, threshold: 0.6, strength: 1.2 }),
    GlowFilter: new hz.GlowFilter({ color: 0x40ff80, radius: 2.5, innerStrength: 1 }),
    OutlineFilter: new hz.OutlineFilter({ color: 0xffff00, thickness: 2.25, opacity: 0.9 }),
    DropShadowFilter: new hz.DropShadowFilter({ offsetX: 5, offsetY: -2.5, radius: 1, color: 0x800000, opacity: 0.8 }),
    ColorMatrixFilter: new hz.ColorMatrixFilter({ contrast: 0.8, hue: 1, sepia: 0.3 }),
    ColorLookupFilter: new hz.ColorLookupFilter({ table, amount: 0.8 }),
    PixelateFilter: new hz.PixelateFilter({ size: 5 }),
    DisplacementFilter: new hz.DisplacementFilter({
      map,
      scale: 5,
      strengthX: 3,
      strengthY: -2,
      offsetX: 47,
      offsetY: -4,
    }),
    VignetteFilter: new hz.VignetteFilter({ color: 0x400020, amount: 0.9, start: 0.2 }),
    CrtFilter: new hz.CrtFilter({ curvature: 0.1, scanlines: 0.5, mask: 0.3 }),
    DissolveFilter: new hz.DissolveFilter({ amount: 0.4, size: 9, edge: 0.4, seed: 3 }),
  });

  const show = (place, filters) => {
    card.filters = place === 'node' ? filters : [];
    scene.views[0].filters = place === 'view' ? filters : [];
    hz.setBackdropFilters(top, place === 'backdrop' ? filters : []);
    app.step(0);
    return pixels();
  };

  /** A camera that zooms must keep the card on whole pixels. */
  const errorOf = (kind, filter, place) => {
    const { over, solid, cached, clamp } = answers;
    const shown = show(place, [filter]);
    const { width, height } = app.window.canvas;
    const corner = scene.camera.worldToView(card);
    const cardScale = devicePixelRatio * scene.camera.zoom;
    const [left, bottom] = [corner.x, corner.y].map((units) => Math.round(units * devicePixelRatio));
    const drawn = (x, y) => {
      const bytes = cardAt(Math.floor((x - left) / cardScale), Math.floor((y - bottom) / cardScale));
      return bytes.map((byte, index) => Math.round(index === 3 ? byte : (byte * bytes[3]) / 255) / 255);
    };
    const clear = solid(app.clearColor);
    const inView = (x, y) => drawn(clamp(x, 0, width - 1), clamp(y, 0, height - 1));
    const input = { node: drawn, view: inView, backdrop: (x, y) => over(inView(x, y), clear) }[place];
    const isOnNode = place === 'node';
    const answer = answers[kind](filter, cached(input), {
      isOnNode,
      scale: isOnNode ? cardScale : devicePixelRatio,
      bounds: isOnNode
        ? { x: left, y: bottom, width: WIDTH * cardScale, height: HEIGHT * cardScale }
        : { x: 0, y: 0, width, height },
    });
    let worst = 0;
    for (let at = 0; at < width * height; at++) {
      const pixel = answer(at % width, Math.floor(at / width));
      const wanted = pixel && (place === 'backdrop' ? pixel : over(pixel, clear));
      for (let k = 0; wanted && k < 3; k++) worst = Math.max(worst, Math.abs(shown[4 * at + k] - 255 * wanted[k]));
    }
    return Math.round(worst);
  };

  const difference = (first, second) =>
    first.reduce((most, byte, at) => Math.max(most, Math.abs(byte - second[at])), 0);
  Object.assign(window, { scene, card, textureFrom, tableOf, mapOf, samples, show, errorOf, difference });
}
