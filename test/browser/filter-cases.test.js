// The hard cases of the built-in filters. An error is the greatest difference in any pixel, in 255ths.
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { openCard } from '../support/filter-card.js';

const test = browserSuite();

function assertWithin(errors, limit) {
  assert.ok(errors.length > 0 && errors.every((error) => error <= limit), errors.join(' '));
}

const inCard = async (open, body) => (await openCard(open)).evaluate(body);

test('a blur is a Gaussian at any radius, with no jump where its resolution halves', async (open) => {
  const { errors, jumps, draws } = await inCard(open, () => {
    const blur = (radius) => new hz.BlurFilter({ radius });
    const jumpAt = (radius, place) =>
      difference(show(place, [blur(radius - 0.001)]), show(place, [blur(radius + 0.001)]));
    const { gl } = app.window;
    const drawElements = gl.drawElements.bind(gl);
    let count = 0;
    gl.drawElements = (...parameters) => (count++, drawElements(...parameters));
    show('view', [blur(1e9)]);
    return {
      draws: count,
      errors: [0, 0.3, 0.7, 4, 4.1, 9].map((radius) => errorOf('BlurFilter', blur(radius), 'node')),
      jumps: [0.25, 2 / 3, 2, 4, 8, 16].flatMap((radius) => [jumpAt(radius, 'node'), jumpAt(radius, 'view')]),
    };
  });
  assertWithin(errors, 2);
  assertWithin(jumps, 3);
  assert.ok(draws <= 15, `${draws} draws`);
});

test('a blur neither darkens the edges of a view, nor lets their last pixels take over', async (open) => {
  const errors = await inCard(open, () => {
    Object.assign(card, { x: -11, y: 47 });
    const atEdges = [4, 4.1, 9].map((radius) => errorOf('BlurFilter', new hz.BlurFilter({ radius }), 'view'));
    card.visible = false;
    scene.views[0].background = 0xffc080;
    const plain = [1, 7, 50, 1e4].flatMap((radius) =>
      ['view', 'backdrop'].map((place) => difference(show(place, []), show(place, [new hz.BlurFilter({ radius })]))),
    );
    return { atEdges, plain };
  });
  assertWithin(errors.atEdges, 3);
  assertWithin(errors.plain, 0);
});

test('an outline has no gaps when thick, and square corners keep to whole pixels', async (open) => {
  const { errors, rings } = await inCard(open, () => {
    const outline = (options) => errorOf('OutlineFilter', new hz.OutlineFilter(options), 'node');
    const measured = [{ thickness: 0.4 }, { thickness: 7.5 }, { thickness: 2.4, corners: 'square' }].map(outline);
    app.clearColor = 0;
    card.texture = textureOf([[0xffffff]]);
    const ringOf = (thickness) => {
      Object.assign(card, {
        width: 1,
        height: 1,
        x: Math.round(32 - 0.6 * thickness),
        y: Math.round(24 - 0.8 * thickness),
      });
      const shown = show('node', [new hz.OutlineFilter({ thickness })]);
      const margin = 1.5 + thickness / 24;
      const isWrong = (red, at) => {
        const beyond = Math.hypot((at % 64) - card.x, Math.floor(at / 64) - card.y) - thickness;
        return Math.abs(beyond) > margin && red !== (beyond < 0 ? 255 : 0);
      };
      return shown.filter((_, at) => at % 4 === 0).filter(isWrong).length;
    };
    return { errors: measured, rings: [20, 48, 49, 150].map(ringOf) };
  });
  assertWithin(errors, 1);
  assert.equal(rings, [0, 0, 0, 0]);
});

test('each adjustment of a colour matrix is CSS’s, and so are all of them together', async (open) => {
  const errors = await inCard(open, () => {
    const matrix = [0, 1, 0, 0, 0.1, 0, 0, 1, 0, 0, 0.5, 0, 0, 0.25, 0, 0, 0, 0, 0.5, 0];
    const all = {
      brightness: 1.4,
      contrast: 0.6,
      saturation: 2,
      hue: -2,
      grayscale: 0.7,
      sepia: 0.6,
      invert: 0.8,
      matrix,
    };
    return [...Object.entries(all).map(([key, value]) => ({ [key]: value })), all, { ...all, amount: 0.4 }].map(
      (options) => errorOf('ColorMatrixFilter', new hz.ColorMatrixFilter(options), 'node'),
    );
  });
  assertWithin(errors, 1);
});

test('tables and maps work in any layout, with either sampling, and as regions of an atlas', async (open) => {
  const errors = await inCard(open, () => {
    /** The image among magenta neighbours: upright, and stored turned. */
    const regionsOf = ({ width, height }, bytesAt) =>
      [false, true].map((rotated) => {
        const area = { x: 3, y: 2, width: rotated ? height : width, height: rotated ? width : height };
        const atlas = textureFrom(area.width + 5, area.height + 5, (column, row) => {
          const [x, y] = [column - 3, row - 2];
          if (x < 0 || y < 0 || x >= area.width || y >= area.height) return [255, 0, 255, 255];
          return rotated ? bytesAt(width - 1 - y, x) : bytesAt(x, y);
        });
        return new hz.TextureRegion(atlas, area, { rotated });
      });
    const grade = ([red, green, blue]) => [blue * blue, red * green, 1 - red];
    const strip = tableOf(8, 8, grade, { filter: 'nearest' });
    const tables = [strip, tableOf(16, 4, grade, { mipmaps: true }), tableOf(2, 1, grade)];
    for (const region of regionsOf(strip, strip.bytesAt))
      tables.push(Object.assign(region, { levels: 8, colorAt: strip.colorAt }));

    const map = mapOf(4, 3, (x, y) => [250 - 60 * x, 20 + 100 * y]);
    const regions = regionsOf(map, (x, y) => [...map.colorAt(x, y), 0, 255]);
    const maps = regions.map((region) => Object.assign(region, { colorAt: map.colorAt }));
    const trimmed = hz.cropTexture(regions[1], { x: -2, y: -1, width: 7, height: 6 });
    maps.push(Object.assign(trimmed, { colorAt: (x, y) => map.colorAt(x - 2, y - 1) }));
    const displace = (options) =>
      new hz.DisplacementFilter({ scale: 3, offsetX: 2, strengthX: 3, strengthY: 2, ...options });
    return [
      ...tables.map((table) => errorOf('ColorLookupFilter', new hz.ColorLookupFilter({ table }), 'node')),
      ...maps.flatMap((each) =>
        [true, false].map((repeat) => errorOf('DisplacementFilter', displace({ map: each, repeat }), 'node')),
      ),
    ];
  });
  assertWithin(errors, 2);
});

test('neutral values change nothing', async (open) => {
  const changed = await inCard(open, () => {
    const neutral = [
      new hz.BlurFilter({ radius: 0 }),
      new hz.BloomFilter({ strength: 0 }),
      new hz.BloomFilter({ threshold: 1 }),
      new hz.GlowFilter({ strength: 0 }),
      new hz.OutlineFilter({ thickness: 0 }),
      new hz.DropShadowFilter({ opacity: 0 }),
      new hz.ColorMatrixFilter(),
      new hz.ColorLookupFilter({ table: tableOf(16, 16, (color) => color) }),
      new hz.PixelateFilter({ size: 0 }),
      new hz.DisplacementFilter({ map: mapOf(2, 2, () => [128, 128]), strengthX: 100, strengthY: 100 }),
      new hz.VignetteFilter({ amount: 0 }),
      new hz.CrtFilter({ curvature: 0, scanlines: 0, mask: 0 }),
      new hz.DissolveFilter(),
    ];
    return ['node', 'view'].flatMap((place) =>
      neutral.flatMap((filter, at) => (difference(show(place, []), show(place, [filter])) > 0 ? `${place} ${at}` : [])),
    );
  });
  assert.equal(changed, []);
});

test('a dissolve removes about its amount and at last all, in a pattern that sticks to the node', async (open) => {
  const { shares, slip, reseeded } = await inCard(open, () => {
    app.clearColor = 0;
    const dissolve = new hz.DissolveFilter({ size: 4, edge: 0, amount: 0.5 });
    Object.assign(card, { texture: textureOf([[0xffffff]]), width: 40, height: 40, x: 2, y: 2 });
    const redsOf = (x) => (show('node', [dissolve]), pixels(x, 2, 40, 40).filter((_, at) => at % 4 === 0));
    const before = redsOf(2);
    Object.assign(card, { rotation: Math.PI, x: 60, y: 42 });
    const after = redsOf(20).reverse();
    dissolve.seed = 1;
    const other = redsOf(20).reverse();
    const shareAt = (amount) => ((dissolve.amount = amount), redsOf(20).reduce((sum, red) => sum + red) / 255 / 1600);
    const movedFrom = (reds) => before.filter((red, at) => red > 0 !== reds[at] > 0).length;
    return { slip: movedFrom(after), reseeded: movedFrom(other), shares: [0.25, 0.75, 1].map(shareAt) };
  });
  assert.ok(slip <= 4 && reseeded > 400, `${slip} ${reseeded}`);
  assert.ok(Math.abs(shares[0] - 0.75) < 0.15 && Math.abs(shares[1] - 0.25) < 0.15 && shares[2] === 0, `${shares}`);
});

test('scanlines and stripes repeat exactly at any pixel ratio, so there is no moiré', async (open) => {
  const page = await openCard(open, { deviceScaleFactor: 1.5 });
  const { contrast, drift } = await page.evaluate(() => {
    card.visible = false;
    scene.views[0].background = 0xffffff;
    show('view', [new hz.CrtFilter()]);
    const shifted = (by) => difference(pixels(5, 5, 80, 55), pixels(5 + by, 5 + by, 80, 55));
    return { contrast: shifted(2), drift: shifted(5) };
  });
  assert.ok(contrast > 50 && drift <= 1, `${contrast} ${drift}`);
});

test('in on-demand mode a new value draws one frame, and the same value none', async (open) => {
  const counts = await inCard(open, async () => {
    const glow = new hz.GlowFilter();
    let drawn = 0;
    card.filters = [glow];
    app.pushLayer(layerWith({ onRender: () => drawn++ }));
    app.onDemand = true;
    app.run();
    await frames(4);
    const results = [];
    for (const radius of [3, 3]) {
      drawn = 0;
      glow.radius = radius;
      await frames(4);
      results.push(drawn);
    }
    return results;
  });
  assert.equal(counts, [1, 0]);
});

test.run();
