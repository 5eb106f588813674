import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';

const classes = { ...hz };
const textureOf = (width, height) => new hz.Texture({ width, height });
const table = textureOf(256, 16);

/** For each filter: its required options, and a value that each property takes and one that it rejects. */
const FILTERS = {
  BlurFilter: [{}, { radius: [0, -1] }],
  BloomFilter: [{}, { threshold: [1, 1.1], strength: [9, -1], radius: [1, Infinity] }],
  GlowFilter: [{}, { color: [0, 'red'], radius: [1, -1], strength: [0, NaN], innerStrength: [3, -1] }],
  OutlineFilter: [{}, { thickness: [0, -1], color: [1, -1], opacity: [0, 2], corners: ['square', 'sharp'] }],
  DropShadowFilter: [{}, { offsetX: [-9, NaN], offsetY: [9, '1'], radius: [0, -1], color: [1, 0.5], opacity: [1, 2] }],
  ColorMatrixFilter: [
    {},
    {
      brightness: [3, -1],
      contrast: [3, -1],
      saturation: [3, -1],
      hue: [-9, Infinity],
      grayscale: [1, 100],
      sepia: [1, 2],
      invert: [1, true],
      matrix: [Array(20).fill(1), Array(16).fill(1)],
      amount: [0, 2],
    },
  ],
  ColorLookupFilter: [{ table }, { table: [textureOf(512, 512), 'table.png'], amount: [0.5, 2] }],
  PixelateFilter: [{}, { size: [0, -1] }],
  DisplacementFilter: [
    { map: table },
    {
      map: [textureOf(3, 5), null],
      strengthX: [-1, NaN],
      strengthY: [-1, NaN],
      offsetX: [-1, NaN],
      offsetY: [-1, NaN],
      scale: [9, 0],
      repeat: [false, 'no'],
    },
  ],
  VignetteFilter: [{}, { amount: [1, 2], start: [2, -1], softness: [0, -1], color: [1, 0x1000000] }],
  CrtFilter: [{}, { curvature: [0, -1], scanlines: [1, 2], mask: [1, 2], spacing: [1, 0] }],
  DissolveFilter: [{}, { amount: [1, 2], size: [1, 0], edge: [0, 2], color: [1, -1], seed: [7, 0.5] }],
};

/** Calls `check` for each property, with a function that makes its filter. */
function forEachProperty(check) {
  for (const [name, [required, properties]] of Object.entries(FILTERS))
    for (const [key, [good, bad]] of Object.entries(properties))
      check({ name, key, good, bad, make: (options) => new classes[name]({ ...required, ...options }) });
}

test('each option is a property that changes the passes', () => {
  const textOf = (passes) => JSON.stringify(passes, (_, value) => (value instanceof hz.Texture ? 'texture' : value));
  // With their defaults, these two filters do nothing.
  const visible = { DissolveFilter: { amount: 0.5 }, ColorMatrixFilter: { hue: 1 } };
  forEachProperty(({ name, key, good, make }) => {
    assert.equal(make({ [key]: good })[key], good);
    const filter = make(visible[name]);
    const before = filter.passes(1, true);
    assert.is(filter.passes(1, true), before);
    filter[key] = good;
    assert.equal(filter[key], good);
    assert.is.not(textOf(filter.passes(1, true)), textOf(before), `${name}.${key}`);
  });
});

test('a bad value throws an error that names it, and changes nothing', () => {
  forEachProperty(({ name, key, bad, make }) => {
    assert.throws(() => make({ [key]: bad }), new RegExp(`^${name}: ${key} must be .* but got`));
    const filter = make();
    const before = filter[key];
    assert.throws(() => (filter[key] = bad), new RegExp(`^${name}\\.${key} must be .* but got`));
    assert.is(filter[key], before);
  });
});

test('a misspelt or missing option throws, and an undefined one takes its default', () => {
  assert.throws(() => new hz.BlurFilter({ strength: 2 }), /BlurFilter: an option must be one of radius, enabled/);
  assert.throws(() => new hz.BlurFilter(4), /BlurFilter: expected an object of options, but got 4/);
  assert.throws(() => new hz.DisplacementFilter({}), /DisplacementFilter: map must be a Texture or a TextureRegion/);
  assert.throws(() => new hz.ColorMatrixFilter({ matrix: Array(20) }), /matrix\[0] must be a finite number/);
  const blur = new hz.BlurFilter({ radius: undefined, enabled: false });
  assert.equal([blur.radius, blur.enabled], [4, false]);
});

test('a table of the wrong size is an error that gives sizes that work', () => {
  for (const size of ['256x256', '1x1', '512x8', '257x16'])
    assert.throws(
      () => new hz.ColorLookupFilter({ table: textureOf(...size.split('x').map(Number)) }),
      new RegExp(`table must be N tiles of NxN pixels, such as 256x16.* but got ${size}`),
    );
});

test('a colour matrix keeps its own copy', () => {
  const matrix = new Float32Array(20);
  const filter = new hz.ColorMatrixFilter({ matrix });
  matrix[0] = 1;
  assert.throws(() => (filter.matrix[0] = 1), /read only/);
  assert.is(filter.matrix[0], 0);
});

function createGame(window) {
  const app = new hz.Application(window);
  const scene = app.pushLayer(new hz.SceneLayer());
  return { app, scene, node: scene.root.addChild(new hz.SceneNode()) };
}

test('numbers tween, a colour tweens as a colour, and a curve that overshoots stops at the limit', () => {
  const { app, node } = createGame(new hz.HeadlessWindow());
  const glow = new hz.GlowFilter({ color: 0xfe0000, radius: 2 });
  const grey = new hz.ColorMatrixFilter();
  node.runAction(hz.tween(0.2, glow, { color: 0x0000fe, radius: 10 }));
  node.runAction(hz.ease(hz.tween(0.15, grey, { grayscale: 1 }), 'backOut'));
  app.step(0.1);
  assert.equal([glow.color, glow.radius], [0x7f007f, 6]);
  app.step(0.1);
  assert.is(grey.grayscale, 1);
});

test('filters leave a replay’s checksums and the game’s random numbers as they are', async () => {
  const play = (window, hasFilters) => {
    const { app, scene, node } = createGame(window);
    scene.schedule(() => (node.x += app.random.next()));
    const filters = Object.entries(FILTERS).map(([name, [required]]) => new classes[name](required));
    if (hasFilters) node.filters = scene.views[0].filters = filters;
    node.runAction(hz.tween(1, filters.at(-1), { amount: 1 }));
    return { app, node };
  };
  const window = new hz.HeadlessWindow();
  const recorder = new hz.Recorder(window);
  const recorded = play(window, true);
  for (let frame = 0; frame < 70; frame++) recorded.app.step(1 / 60);
  const recording = recorder.stop();
  for (const hasFilters of [true, false]) {
    const elsewhere = new hz.HeadlessWindow();
    const replay = new hz.Replay(recording, elsewhere);
    const { node } = play(elsewhere, hasFilters);
    await replay.finish();
    assert.equal([replay.difference, node.x], [undefined, recorded.node.x]);
  }
});

test.run();
