import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { bundleForPage } from '../support/bundle.mjs';
import { inScene } from '../support/scene-page.js';

const test = browserSuite();
let kit;

test.before(async () => {
  // The page has an engine already, so the maps are made from plain data.
  kit = await bundleForPage(
    `
    window.loadedMap = (layers, texture, { tileset, ...more } = {}) => {
      const tilesets = [{ firstgid: 1, name: 'set', image: 'set.png', tilewidth: 16, tileheight: 16, ...tileset }];
      const data = hz.parseTiledMap(JSON.stringify({ width: 20, height: 16, tilewidth: 16, tileheight: 16, tilesets, layers, ...more }));
      return { data, textures: new Map([['set.png', texture]]) };
    };
    /** Three tiles in a row, with a colour for each of their pixels. */
    window.sheetOf = (colorAt, filter) =>
      textureOf(Array.from({ length: 16 }, (_, y) => Array.from({ length: 48 }, (_, x) => colorAt(x, y))), { filter });
    window.primaries = (filter) => sheetOf((x) => 0xff0000 >> (8 * (x >> 4)), filter);`,
    { format: 'iife' },
  );
});

const withMaps = (open, body) => inScene(() => open({ before: kit }), body);

test('sorted objects look as the unsorted layer does, in the layer or in another node', async (open) => {
  const results = await withMaps(open, () => {
    const texture = sheetOf((x, y) => hz.rgb(x / 48, y / 16, (x >> 4) / 2));
    const objects = Array.from({ length: 24 }, (_, at) => ({
      id: at + 1,
      gid: 1 + (at % 3) + (at % 8) * 0x20000000,
      x: 40 + ((at * 53) % 200),
      y: 50 + ((at * 37) % 160),
      width: 16 + 8 * (at % 4),
      height: 32,
      rotation: at % 5 === 0 ? 25 * at : 0,
      opacity: at === 7 ? 0.5 : 1,
    }));
    const animation = [0, 2].map((tileid) => ({ tileid, duration: 100 }));
    const cases = {
      plain: {},
      isometric: { map: { orientation: 'isometric', tileheight: 8 } },
      offsets: {
        map: { tileset: { tileoffset: { x: 3, y: -5 }, objectalignment: 'bottomright' } },
        layer: { offsetx: 9, offsety: 4 },
      },
      fitted: { map: { tileset: { fillmode: 'preserve-aspect-fit' } } },
      faded: { layer: { opacity: 0.6, tintcolor: '#80ffc0', mode: 'add' } },
      parallax: { map: { parallaxoriginx: 20, parallaxoriginy: -12 }, layer: { parallaxx: 0.5, parallaxy: 0.75 } },
      animated: { map: { tileset: { tiles: [{ id: 0, animation }] } }, change: (map) => (map.animationTime = 0.15) },
      edited: { change: (map) => (Object.assign(map.object(2), { x: 300, y: 21 }), (map.object(3).visible = false)) },
      restyled: {
        change: (map) => Object.assign(map.layer('props'), { blendMode: 'screen', parallaxX: 0.5, tint: 0xff8080 }),
      },
      transformed: { change: (map) => Object.assign(map, { x: 330, scaleX: -1.25, scaleY: 0.9, skewX: 0.2 }) },
      // Each sprite snaps by itself, so a turned object may lie up to half a texel from the unsorted one.
      pixelArt: {
        layer: { objects: objects.filter(({ rotation }) => rotation === 0) },
        change: (map) => ((map.x = 0.3), hz.snapToTexels(scene.camera)),
      },
      masked: {
        change(map, group) {
          group.detach();
          root.addChild(new hz.ClipNode({ mask: group })).addChild(square(0xffffff, 900));
        },
      },
      lit: {
        change: (map, group) =>
          group.addChild(new hz.SceneNode({ x: 150, y: 150 })).addComponent(new hz.PointLight({ radius: 200 })),
      },
      twoViews: {
        layer: { parallaxx: 0.5 },
        change: () =>
          Object.assign(scene.addView({ viewport: new hz.Rect(200, 0, 200, 300) }).camera, { x: 120, y: 120 }),
      },
    };
    const sorts = [() => {}, (layer) => (layer.ySort = true), hz.ySortObjectsIn];
    const blank = picture();
    const countDifferent = (first, second) => {
      let count = 0;
      for (let at = 0; at < first.length; at++) if (Math.abs(first[at] - second[at]) > 2) count++;
      return count;
    };
    return Object.entries(cases).flatMap(([name, { map: options, layer, change }]) => {
      const [unsorted, ...sorted] = sorts.map((sort) => {
        root.removeAllChildren();
        for (const view of scene.views.slice(1)) view.remove();
        hz.snapToTexels(scene.camera, 0);
        const group = root.addChild(new hz.SceneNode());
        const layers = [{ type: 'objectgroup', name: 'props', objects, ...layer }];
        const map = group.addChild(new hz.TileMap(loadedMap(layers, texture, options)));
        sort(map.objectLayer('props'), group.addChild(new hz.SceneNode({ x: 32, y: -8 })));
        app.step(0);
        change?.(map, group);
        return picture();
      });
      // A slanted edge may round to the other side at a pixel or two.
      const counts = sorted.map((each) => countDifferent(each, unsorted));
      return countDifferent(unsorted, blank) > 5000 && Math.max(...counts) <= 9 ? [] : `${name}: ${counts.join()}`;
    });
  });
  assert.equal(results, []);
});

test('a hero walks behind a tree among 10,000, which batch, are culled and upload nothing at rest', async (open) => {
  const result = await withMaps(open, async () => {
    const objects = Array.from({ length: 10_000 }, (_, at) => ({
      gid: 2,
      x: 40 * (at % 100),
      y: 256 - 40 * Math.floor(at / 100),
    }));
    const map = root.addChild(
      new hz.TileMap(loadedMap([{ type: 'objectgroup', name: 'props', objects }], primaries())),
    );
    const props = map.objectLayer('props');
    props.ySort = true;
    const hero = props.addChild(square(0xffffff, 16, { x: 88, y: 84 }));
    const inFront = see([88, 88]);
    hero.y = 92;
    const behind = see([88, 88], [88, 98]);
    await loseAndRestore(app.window);
    const restored = see([88, 88], [88, 98]);
    const { draws, bytes, quads } = frame();
    return { inFront, behind, restored, draws, bytes, isCulled: quads < 1000 };
  });
  const behind = '00ff00 ffffff';
  assert.equal(result, { inFront: 'ffffff', behind, restored: behind, draws: 1, bytes: 0, isCulled: true });
});

test('the maps of a world show no seam, and their streamer lets an on-demand app rest', async (open) => {
  const result = await withMaps(open, async () => {
    const ground = { type: 'tilelayer', width: 20, height: 16, data: Array(320).fill(2) };
    const { textures } = loadedMap([], primaries('linear'));
    const tilesets = [{ firstgid: 1, image: 'set.png', tilewidth: 16, tileheight: 16 }];
    const urlOf = (json) => `data:application/json,${encodeURIComponent(JSON.stringify(json))}`;
    const fileName = urlOf({ width: 20, height: 16, tilewidth: 16, tileheight: 16, tilesets, layers: [ground] });
    const maps = Array.from({ length: 25 }, (_, at) => ({
      fileName,
      x: 9600 + 320 * (at % 5),
      y: 7680 + 256 * Math.floor(at / 5),
      width: 320,
      height: 256,
    }));
    const loader = hz.loaderOf(app);
    const { world } = await loader.load({
      world: hz.tileWorldAsset(urlOf({ maps }), { image: textures.get('set.png') }),
    });
    root.addChild(new hz.WorldStreamer(world, { margin: 2000 }));
    const strays = [];
    for (const [zoom, rotation] of [
      [1, 0],
      [1.37, 0],
      [2.5, 0],
      [3.3, 0],
      [0.61, 0.4],
      [1.9, 2.1],
    ]) {
      Object.assign(scene.camera, { x: 10_240.1, y: -8192.5, zoom, rotation });
      app.step(0);
      await loader.idle();
      strays.push(new Uint32Array(picture().buffer).filter((pixel) => pixel !== 0xff00ff00).length);
    }
    app.onDemand = true;
    app.run();
    await frames(4);
    const { frameCount } = app;
    await frames(3);
    return { strays, extraFrames: app.frameCount - frameCount };
  });
  assert.equal(result, { strays: Array(6).fill(0), extraFrames: 0 });
});

test.run();
