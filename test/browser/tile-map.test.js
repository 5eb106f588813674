import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { bundleForPage } from '../support/bundle.mjs';
import { GRIDS } from '../support/tiled.js';

const test = browserSuite();
let kit;

test.before(async () => {
  kit = await bundleForPage(
    `
    import * as hz from 'hazel-web';
    import * as tiled from './test/support/tiled.js';
    const load = () => Object.assign(window, tiled, { hz });
    addEventListener('load', load);
    window.show = (map) => {
      window.app = new hz.Application(new hz.CanvasWindow('canvas'));
      app.clearColor = 0xff00ff;
      window.scene = app.pushLayer(new hz.SceneLayer());
      return scene.root.addChild(map);
    };
    /** Three tiles in a row: red, green and blue. */
    window.sheet = (filter) => {
      const pixels = Uint8Array.from({ length: 48 * 16 * 4 }, (_, at) => (at % 4 === 3 || at % 4 === (at >> 6) % 3 ? 255 : 0));
      return new hz.Texture({ width: 48, height: 16, pixels }, { filter });
    };`,
    { format: 'iife' },
  );
});

test('green tiles between red and blue ones show no seam at any zoom, turn or flip', async (open) => {
  const page = await open({ before: kit });
  const strays = await page.evaluate(() =>
    ['linear', 'nearest'].flatMap((filter) => {
      const rows = Array.from({ length: 80 }, (_, row) =>
        Array.from({ length: 80 }, (_, at) => 2 + ((row * 3 + at) % 8) * DIAGONAL),
      );
      window.app?.close();
      show(mapOf([tileLayer(rows, { offsetx: 0.3, parallaxy: 0.7 })], { texture: sheet(filter) }));
      return [
        [1, 0],
        [1.37, 0],
        [2.5, 0],
        [0.61, 0.4],
      ].map(([zoom, rotation]) => {
        Object.assign(scene.camera, { x: 640.1, y: 640.1, zoom, rotation });
        app.step(0);
        return new Uint32Array(pixels().buffer).filter((pixel) => pixel !== 0xff00ff00).length;
      });
    }),
  );
  assert.equal(strays, Array(8).fill(0));
});

test('only the cells in view are drawn, and culling leaves none of them out', async (open) => {
  const page = await open({ before: kit });
  for (const grid of GRIDS) {
    const { quads, cells, gaps } = await page.evaluate((options) => {
      window.app?.close();
      const map = show(mapOf([tileLayer(Array(300).fill('2'.repeat(300)))], { texture: sheet(), ...options }));
      Object.assign(scene.camera, map.tileLayer('ground').cellCenter(150, 150), { zoom: 1.3 });
      const renderer = hz.Renderer2D.for(app.window.gl);
      renderer.resetStats();
      app.step(0);
      const stray = new Uint32Array(pixels().buffer).filter((pixel) => pixel !== 0xff00ff00);
      return { quads: renderer.stats.quads, cells: 300 * 300, gaps: stray.length };
    }, grid);
    assert.ok(quads > 250 && quads < cells / 50, `${quads} quads for ${JSON.stringify(grid)}`);
    assert.is(gaps, 0);
  }
});

test("a tile object's colliders lie on the pixels that it draws", async (open) => {
  const page = await open({ before: kit });
  const results = await page.evaluate(() => {
    // Tile 0 is green in an L at its top left, which is also its collision shape. Tile 1 is all green, and has no shape.
    const isGreen = (x, y) => x >= 16 || (x < 12 && y < 4) || (x < 4 && y < 10);
    const pixels = Uint8Array.from({ length: 32 * 16 * 4 }, (_, at) =>
      at % 2 === 1 && isGreen((at >> 2) % 32, 15 - (at >> 7)) ? 255 : 0,
    );
    const texture = new hz.Texture({ width: 32, height: 16, pixels }, { filter: 'nearest' });
    const polygon = [0, 12, 12, 4, 4, 0].map((x, at) => ({ x, y: [0, 0, 4, 4, 10, 10][at] }));
    const tiles = [{ id: 0, objectgroup: { objects: [{ polygon }] } }];
    const cases = [
      [{ gid: 1 }],
      [{ gid: FLIP_X + 1, rotation: 30 }, { tileoffset: { x: 3, y: -2 } }],
      [{ gid: FLIP_Y + 1, rotation: -100 }, { objectalignment: 'topright' }],
      [{ gid: FLIP_X + FLIP_Y + 1 }, { objectalignment: 'center', fillmode: 'preserve-aspect-fit' }],
      [{ gid: DIAGONAL + 1, rotation: 10 }, {}, { orientation: 'isometric', tileheight: 8 }],
      [
        { gid: 2, rotation: 45 },
        { tileoffset: { x: -4, y: 1 }, fillmode: 'preserve-aspect-fit' },
      ],
    ];
    return cases.map(([object, tileset, options]) => {
      window.app?.close();
      const objects = [{ id: 1, x: 20, y: 30, width: 80, height: 48, ...object }];
      const layers = [{ type: 'objectgroup', name: 'things', offsetx: 7, offsety: -5, objects }];
      const map = show(mapOf(layers, { texture, tileset: { tiles, ...tileset }, ...options }));
      Object.assign(map, { x: 170, y: 110, rotation: 0.2, scaleX: 1.1 });
      hz.addObjectColliders(map.objectLayer('things'));
      app.step(0);
      const seen = new Uint32Array(window.pixels().buffer);
      const { width } = app.window.gl.canvas;
      const counts = { drawn: 0, wrong: 0 };
      for (let at = 0; at < seen.length; at += 7) {
        const isDrawn = seen[at] === 0xff00ff00;
        const point = { x: (at % width) + 0.5, y: Math.floor(at / width) + 0.5 };
        counts.drawn += isDrawn;
        counts.wrong += isDrawn !== hz.collisionsOf(scene).queryPoint(point).length > 0;
      }
      return counts;
    });
  });
  for (const { drawn, wrong } of results) assert.ok(drawn > 80 && wrong <= 3, JSON.stringify(results));
});

test('animation, changed tiles, moved objects and colour keys show, and survive a lost context', async (open) => {
  const page = await open({ before: kit });
  const seen = await page.evaluate(async () => {
    const animation = [
      { tileid: 0, duration: 100 },
      { tileid: 1, duration: 300 },
    ];
    const tileset = { transparentcolor: '#0000ff', tiles: [{ id: 0, animation }] };
    const things = { type: 'objectgroup', objects: [{ id: 1, gid: 2, x: 64, y: 16 }] };
    const map = show(mapOf([tileLayer(['13.']), things], { texture: sheet(), tileset }));
    const look = (dt) => {
      app.step(dt);
      return [8, 24, 40, 56, 72].map((x) => ({ ff0000: 'R', '00ff00': 'G', ff00ff: '.' })[hex(x, 8)]).join('');
    };
    const looks = [look(0), look(0.1), look(0.29), look(0.01)];
    await loseAndRestore(app.window, () => map.tileLayer('ground').setTile(2, 0, 2));
    map.object(1).x -= 16;
    looks.push(look(0));
    map.object(1).visible = false;
    return [...looks, look(0)];
  });
  assert.equal(seen, ['R...G', 'G...G', 'G...G', 'R...G', 'R.GG.', 'R.G..']);
});

test("parallax multiplies through groups, and adds its origin to the view's centre as Tiled's editor does", async (open) => {
  const page = await open({ before: kit });
  const places = await page.evaluate(() => {
    const group = { type: 'group', parallaxx: 0.5, layers: [tileLayer(['2'], { parallaxx: 0.5, parallaxy: 0 })] };
    show(mapOf([group], { texture: sheet(), height: 1, parallaxoriginx: -20, parallaxoriginy: -6 }));
    return [
      [20, 10],
      [120, 60],
    ].map(([x, y]) => {
      Object.assign(scene.camera, { x, y });
      app.step(0);
      const first = new Uint32Array(pixels().buffer).indexOf(0xff00ff00);
      return [first % 400, Math.floor(first / 400)];
    });
  });
  assert.equal(places, [
    [180, 140],
    [155, 140],
  ]);
});

test('a map and its changes show in a second view and in a render texture', async (open) => {
  const page = await open({ before: kit });
  const seen = await page.evaluate(() => {
    const tileset = { tiles: [{ id: 0, animation: [0, 1].map((tileid) => ({ tileid, duration: 100 })) }] };
    const things = { type: 'objectgroup', objects: [{ id: 1, gid: 3, x: 32, y: 16 }] };
    const map = show(mapOf([tileLayer(['12..']), things], { texture: sheet('nearest'), tileset }));
    scene.root.addChild(new hz.RenderTextureNode(map, { x: 32, y: 108 }));
    const view = scene.addView({ viewport: { x: 200, y: 0, width: 200, height: 100 } });
    Object.assign(view.camera, { x: 32, y: 8, zoom: 2 });
    const letter = (x, y) => ({ ff0000: 'R', '00ff00': 'G', '0000ff': 'B', ff00ff: '.' })[hex(x, y)];
    const look = (dt) => {
      app.step(dt);
      const places = [(x) => letter(x, 8), (x) => letter(x, 108), (x) => letter(236 + 2 * x, 50)];
      return [...new Set(places.map((at) => [8, 24, 40, 56].map(at).join('')))].join();
    };
    const looks = [look(0), look(0.1)];
    map.tileLayer('ground').setTile(1, 0, undefined);
    looks.push(look(0));
    map.object(1).x += 16;
    looks.push(look(0));
    map.animationTime = 0;
    return [...looks, look(0)];
  });
  assert.equal(seen, ['RGB.', 'GGB.', 'G.B.', 'G..B', 'R..B']);
});

test("each view has its own parallax, and a change to a group's factor reaches its layers", async (open) => {
  const page = await open({ before: kit });
  const seen = await page.evaluate(() => {
    const group = { type: 'group', name: 'far', parallaxx: 0.5, layers: [tileLayer(['2'])] };
    const map = show(mapOf([group], { texture: sheet(), height: 1 }));
    const view = scene.addView({ viewport: { x: 0, y: 200, width: 400, height: 100 } });
    Object.assign(scene.camera, { x: 100, y: 8 });
    Object.assign(view.camera, { x: -100, y: 8 });
    const look = () => {
      app.step(0);
      return [150, 250].map((y) => new Uint32Array(pixels(0, y, 400, 1).buffer).indexOf(0xff00ff00));
    };
    const before = look();
    map.layer('far').parallaxX = 0.25;
    return [before, look()];
  });
  assert.equal(seen, [
    [150, 250],
    [175, 225],
  ]);
});

test('an animated map uploads its tiles again only when a frame of the animation changes', async (open) => {
  const page = await open({ before: kit });
  const uploading = await page.evaluate(() => {
    const tileset = { tiles: [{ id: 0, animation: [0, 1, 1].map((tileid) => ({ tileid, duration: 100 })) }] };
    show(mapOf([tileLayer(['12'])], { texture: sheet(), tileset }));
    for (let frame = 0; frame < 4; frame++) app.step(0);
    const { gl } = app.window;
    const upload = gl.texSubImage2D.bind(gl);
    const frames = new Set();
    for (let frame = 1; frame <= 35; frame++) {
      gl.texSubImage2D = (...parameters) => (frames.add(frame), upload(...parameters));
      app.step(0.01);
    }
    return [...frames];
  });
  assert.equal(uploading, [10, 30]);
});

test('withColorKey clears one colour of a copy, and refuses what is no texture or colour', async (open) => {
  const page = await open({ before: kit });
  const seen = await page.evaluate(() => {
    const texture = sheet('nearest');
    show(new hz.Sprite(hz.withColorKey(texture, 0x00ff00), { x: 24, y: 8 }));
    scene.root.addChild(new hz.Sprite(texture, { x: 24, y: 108 }));
    app.step(0);
    const errors = [() => hz.withColorKey('a.png', 0), () => hz.withColorKey(texture, 'green')].map(messageOf);
    return { colors: [hex(8, 8), hex(24, 8), hex(24, 108)], errors };
  });
  assert.equal(seen.colors, ['ff0000', 'ff00ff', '00ff00']);
  assert.match(seen.errors[0], 'withColorKey: expected a Texture, but got "a.png"');
  assert.match(seen.errors[1], /withColorKey: the key.*"green"/);
});

test('a map is a mask where it draws, for pixels and for hits alike', async (open) => {
  const page = await open({ before: kit });
  const seen = await page.evaluate(() => {
    // The blue tile is keyed out, and parallax moves the last layer by 0.4 times the camera's x of 200.
    const things = { type: 'objectgroup', objects: [{ id: 1, gid: 1, x: 64, y: 16 }] };
    const far = tileLayer(['.1......'], { name: 'far', parallaxx: 0.6 });
    const mask = mapOf([tileLayer(['1.3.....']), things, far], {
      texture: sheet('nearest'),
      tileset: { transparentcolor: '#0000ff' },
    });
    const clip = show(new hz.ClipNode({ mask }));
    const wall = clip.addChild(new hz.ColorNode(0xffffff, { width: 2000, height: 2000 }));
    const look = () => {
      app.step(0);
      const xs = [8, 24, 40, 56, 72, 88, 104, 120];
      const tests = [(x) => hex(x, 8) === 'ffffff', (x) => wall.hitTest({ x, y: 8 })];
      return tests.map((isShown) => xs.map((x) => (isShown(x) ? '#' : '.')).join(''));
    };
    const looks = [look()];
    mask.tileLayer('ground').setTile(1, 0, 2);
    mask.object(1).visible = false;
    looks.push(look());
    clip.inverted = true;
    return [...looks, look()];
  });
  assert.equal(
    seen,
    ['#...#.#.', '##....#.', '..####.#'].map((row) => [row, row]),
  );
});

test.run();
