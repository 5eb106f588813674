import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { withTexels } from '../support/texel-page.js';

const test = browserSuite();

/**
 * A hero on a moving platform walks over a tiled floor and a parallax layer, with a hat, a name and a particle.
 * Returns what is wrong in the frames.
 */
function walk({ zoom, lag }) {
  const [FLOOR, FAR, HERO, HAT, BADGE, SPARK, PANEL, POST, TEXT, CLOUD] = [10, 20, 30, 40, 50, 60, 70, 80, 90, 100];
  const scale = zoom * app.window.pixelRatio;
  const { width, height } = app.window.canvas;
  const layerOf = (name, data, more) => ({ type: 'tilelayer', name, width: 40, height: 40, data, ...more });
  const data = hz.parseTiledMap(
    JSON.stringify({
      ...{ width: 40, height: 40, tilewidth: 7, tileheight: 7 },
      tilesets: ['far', 'floor'].map((name, index) => {
        return { firstgid: index + 1, name, image: `${name}.png`, tilewidth: 7, tileheight: 7 };
      }),
      layers: [
        layerOf('far', new Array(1600).fill(1), { parallaxx: 0.7, parallaxy: 0.5 }),
        layerOf(
          'floor',
          Array.from({ length: 1600 }, (_, cell) => (Math.floor(cell / 40) % 2) * 2),
        ),
      ],
    }),
  );
  const textures = new Map(data.images.map((image) => [image, art(7, 7, image.includes('far') ? FAR : FLOOR)]));
  root.addChild(new hz.TileMap({ data, textures }));
  const platform = root.addChild(new hz.SceneNode({ x: 100, y: 130 }));
  const hero = platform.addChild(new hz.SceneNode({ x: 0.3, y: 0.6 })).addChild(new hz.Sprite(art(5, 7, HERO)));
  hero.addChild(new hz.Sprite(art(3, 2, HAT), { x: 0.4, y: 6.3 }));
  const panel = hero.addChild(new hz.DrawableNode({ width: 3, height: 3, y: -6.6 }));
  const panelArt = art(3, 3, PANEL);
  new hz.Drawing(panel, (graphics) => graphics.drawTexture(panelArt, 0, 0));
  const font = `info size=3\ncommon lineHeight=3 base=3 scaleW=3 scaleH=3\npage id=0 file="a.png"
char id=65 x=0 y=0 width=3 height=3 xoffset=0 yoffset=0 xadvance=3 page=0`;
  const style = { font: new hz.BitmapFont(hz.parseBitmapFont(font), [art(3, 3, TEXT)]), fontSize: 3 };
  platform.addChild(new hz.Label('A', { ...style, x: -0.2, y: 10.7 }));
  const post = root.addChild(new hz.Sprite(art(2, 3, POST), { x: 104.4, y: 122.3 }));
  const cloud = root.addChild(new hz.Sprite(art(3, 2, CLOUD), { x: 90, y: 125.5 }));
  cloud.addComponent(new hz.Parallax({ factorX: 0.37, factorY: 0, originX: 100, originY: 130 }));
  root.addChild(hz.pin(new hz.Sprite(art(3, 3, BADGE)), { right: 1.3, top: 2 }));
  const still = { speed: 3.1, angle: 0.4, lifespan: 99, startSize: 3, endOpacity: 1, burst: 1, emissionRate: 0 };
  root.addChild(new hz.ParticleEmitter({ x: 105.2, y: 119.1, texture: art(3, 3, SPARK), ...still }));
  Object.assign(camera, { zoom, x: 100, y: 130 });
  camera.follow(hero, { lag, offsetX: 0.45 });
  hz.snapToTexels(camera);

  const problems = new Set();
  const places = {
    hero: new Set(),
    hat: new Set(),
    panel: new Set(),
    badge: new Set(),
    post: new Set(),
    text: new Set(),
  };
  const corners = [];
  for (let frame = -30; frame < 24; frame++) {
    platform.x += frame < 0 ? 0.173 / 8 : 0.173;
    platform.y += 0.031;
    hero.flipX = frame % 3 === 0;
    if (frame < 0) app.step(1 / 60);
    if (frame < 0) continue;
    const bytes = picture(1 / 60);
    const corner = camera.viewToWorld({ x: 0, y: 0 });
    corners.push(Math.round(corner.x));
    const boxes = {};
    for (const [name, blue, across, up] of [
      ['hero', HERO, 5, 7],
      ['hat', HAT, 3, 2],
      ['panel', PANEL, 3, 3],
      ['badge', BADGE, 3, 3],
      ['spark', SPARK, 3, 3],
      ['post', POST, 2, 3],
      ['text', TEXT, 3, 3],
      ['cloud', CLOUD, 3, 2],
    ]) {
      const box = (boxes[name] = find(bytes, blue));
      const isFlipped = hero.flipX && ['hero', 'hat', 'panel'].includes(name);
      if (box.x % scale !== 0 || box.y % scale !== 0) problems.add(`the ${name} is off the grid`);
      if (box.width !== across * scale || box.height !== up * scale) problems.add(`the ${name} has the wrong size`);
      else if (wrongPixels(bytes, box, scale, blue, (x, y) => [isFlipped ? across - 1 - x : x, y]) > 0)
        problems.add(`the ${name} has wrong texels`);
    }
    const from = (box, { x, y }) => `${box.x - x},${box.y - y}`;
    places.hero.add(from(boxes.hero, { x: 0, y: 0 }));
    places.badge.add(from(boxes.badge, { x: 0, y: 0 }));
    for (const name of ['hat', 'panel', 'text']) places[name].add(from(boxes[name], boxes.hero));
    places.post.add(from(boxes.post, { x: -Math.round(corner.x) * scale, y: -Math.round(corner.y) * scale }));

    // Each pixel of either layer shows the texel that the layer's one shift gives, and nothing shows through.
    const shifts = { [FLOOR]: new Set(), [FAR]: new Set() };
    for (let at = 0; at < width * height; at++) {
      const blue = bytes[4 * at + 2];
      const shiftOf = (pixel, color) => (Math.floor(pixel / scale) + 7 - color / 8) % 7;
      if (blue === 0) problems.add('there is a seam');
      shifts[blue]?.add(shiftOf(at % width, bytes[4 * at]) * 7 + shiftOf(Math.floor(at / width), bytes[4 * at + 1]));
    }
    const floorShift = ((700 - Math.round(corner.x)) % 7) * 7 + ((700 - Math.round(corner.y)) % 7);
    if (shifts[FAR].size !== 1) problems.add('the parallax layer is off the grid');
    if ([...shifts[FLOOR]].join() !== `${floorShift}`) problems.add('the floor is not where the camera says');
  }
  // A trailing camera falls behind as the hero speeds up, by one step at most.
  if (lag > 0 && places.hero.size === 2) places.hero.delete([...places.hero][0]);
  for (const [name, seen] of Object.entries(places))
    if (seen.size !== 1) problems.add(`the ${name} jitters: ${[...seen].join(' ')}`);
  if (corners.some((x, index) => x < corners[index - 1]) || corners.at(-1) - corners[0] < 3)
    problems.add(`the floor scrolls unevenly: ${corners.join()}`);
  if ([camera.x, platform.x, post.x].some(Number.isInteger)) problems.add('a position has lost its fraction');
  return [...problems];
}

for (const [canvas, settings] of [
  [
    { width: 41, height: 37 },
    { zoom: 1, lag: 0 },
  ],
  [
    { width: 127, height: 110 },
    { zoom: 3, lag: 0.1 },
  ],
  [
    { width: 83, height: 75, ratio: 2 },
    { zoom: 2, lag: 0 },
  ],
])
  test(`nothing shimmers as a hero walks, with ${JSON.stringify({ ...canvas, ...settings })}`, async (open) => {
    assert.equal(await withTexels(open, canvas, walk, settings), []);
  });

test('a sprite is drawn at its nearest texel, for any fractions, texel size, flip and quarter turn', async (open) => {
  const failures = await withTexels(open, { width: 61, height: 53 }, () => {
    const sprite = root.addChild(new hz.Sprite(art(5, 4, 200)));
    const random = new hz.Random(1);
    const found = [];
    for (let round = 0; round < 120; round++) {
      const [texelSize, zoom] = [
        [1, 3],
        [4, 1],
        [0.25, 8],
      ][Math.floor(round / 40)];
      const near = (value) => (value + random.integer(-10, 10) / 10) * texelSize;
      const [turns, scale] = [round % 4, texelSize * zoom];
      hz.snapToTexels(camera, texelSize);
      Object.assign(camera, { zoom, x: near(500.03), y: near(-70.03) });
      Object.assign(sprite, { x: near(500), y: near(-70), scaleX: texelSize, scaleY: texelSize });
      Object.assign(sprite, { flipY: random.chance(0.5), rotation: (turns * Math.PI) / 2 });
      const [across, up] = turns % 2 ? [4, 5] : [5, 4];
      const edgeOf = (position, size, eye, viewSize) =>
        (Math.round(position / texelSize) -
          Math.ceil(size / 2) -
          Math.round(eye / texelSize) +
          Math.round(viewSize / 2 / scale)) *
        scale;
      const expected = [
        edgeOf(sprite.x, across, camera.x, 61),
        edgeOf(sprite.y, up, camera.y, 53),
        across * scale,
        up * scale,
      ];
      const { x, y, width, height } = find(picture(), 200);
      if ([x, y, width, height].join() !== expected.join()) found.push({ round, x, y, width, height, expected });
    }
    return found;
  });
  assert.equal(failures, []);
});

test('each view snaps by its own camera, also after a change of mode and a context loss', async (open) => {
  const places = await withTexels(open, { width: 80, height: 40 }, async () => {
    const parent = root.addChild(new hz.SceneNode({ x: 4.25, y: 5 }));
    const sprite = parent.addChild(new hz.Sprite(art(2, 2, 200)));
    const [left] = scene.views;
    left.viewport = new hz.Rect(0, 0, 40, 40);
    const right = scene.addView({ viewport: new hz.Rect(40, 0, 40, 40) });
    for (const view of scene.views) Object.assign(view.camera, { x: 5, y: 5, zoom: 4 });
    const look = () => {
      const { x, width } = find(picture(), 200);
      return [x, x + width - 48];
    };
    hz.snapToTexels(left.camera);
    const seen = [look()];
    parent.x = 4.75;
    seen.push(look());
    hz.snapToTexels(left.camera, 0);
    hz.snapToTexels(right.camera);
    sprite.x = 1;
    seen.push(look());
    await loseAndRestore(app.window);
    return [...seen, look()];
  });
  assert.equal(places, [
    [12, 13],
    [16, 15],
    [19, 20],
    [19, 20],
  ]);
});

test('a filter and a mask leave snapped and unsnapped texels where they are', async (open) => {
  const results = await withTexels(open, { width: 63, height: 57 }, () => {
    const clip = root.addChild(new hz.ClipNode({ x: 10.3, y: 9.6 }));
    const sprite = clip.addChild(new hz.Sprite(art(5, 7, 200), { x: 0.2, y: 0.4 }));
    Object.assign(camera, { x: 10, y: 9, zoom: 3 });
    const fragment = 'in vec2 v_uv; out vec4 color; void main() { color = sampleInput(v_uv); }';
    return [0, 1].map((texelSize) => {
      hz.snapToTexels(camera, texelSize);
      [clip.mask, sprite.filters] = [new hz.ColorNode(0, { width: 20, height: 20 }), []];
      const plain = picture();
      clip.mask = new hz.Sprite(art(5, 7, 0), { x: 0.2, y: 0.4 });
      sprite.filters = [new hz.ShaderFilter({ fragment })];
      return [find(plain, 200).count, picture().join() === plain.join()];
    });
  });
  assert.equal(results, new Array(2).fill([15 * 21, true]));
});

test.run();
