import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { assertWithin, inLitScene, openLitPage } from '../support/lit-page.js';
import { GRIDS } from '../support/tiled.js';

const test = browserSuite();

/** The ray tracer's 24 rays put it up to this many bytes off in a penumbra. */
const TRACING_ERROR = 12;

test('hard and soft shadows match traced rays, for shapes that are turned, mirrored, joined and out of view', async (open) => {
  const errors = await inLitScene(open, () => {
    const lamp = { x: -30, y: 40 };
    const light = put(new hz.PointLight({ radius: 1e4 }), lamp);
    const triangle = hz.polygonShape([
      { x: 0, y: 0 },
      { x: 14, y: 2 },
      { x: 4, y: 12 },
    ]);
    const occluders = [
      put(new hz.Occluder(), { x: -8, y: 52, width: 4, height: 4 }),
      put(new hz.Occluder(), { x: 40, y: 35, width: 8, height: 14, rotation: 0.5 }),
      put(new hz.Occluder({ shape: triangle }), { x: 85, y: 30, flipX: true, scaleY: 1.5 }),
      put(new hz.Occluder({ shape: [hz.boxShape(10, 20), hz.boxShape(10, 6, 10, 0)] }), { x: 30, y: -2 }),
    ];
    const shapes = [
      [box(-2, -2, 2, 2)],
      [box(-4, -7, 4, 7)],
      [triangle.points.toReversed()],
      [box(-5, -10, 5, 10), box(5, -3, 15, 3)],
    ];
    const solid = occluders.flatMap(({ node }, at) =>
      shapes[at].map((points) => points.map((each) => node.localToWorld(each))),
    );
    const hard = errorOf((point) => visibleShare(point, lamp, solid));
    light.sourceRadius = lamp.sourceRadius = 6;
    const soft = errorOf((point) => visibleShare(point, lamp, solid));
    for (const each of [light.node, lamp]) Object.assign(each, { x: 60, y: 50 });
    Object.assign(scene.camera, { rotation: 2, zoom: 0.8 });
    return { hard, soft, among: errorOf((point) => visibleShare(point, lamp, solid, 1.25)) };
  });
  assertWithin(errors, TRACING_ERROR);
});

test('a penumbra widens in proportion to the distance behind its occluder', async (open) => {
  const widths = await inLitScene(open, () => {
    put(new hz.PointLight({ radius: 1e4, sourceRadius: 5 }), { x: 0, y: 48 });
    put(new hz.Occluder(), { x: 30, y: -2, width: 0.1, height: 100 });
    app.step(0);
    return [60, 120].map(
      (x) => pixels(x, 0, 1, 96).filter((byte, at) => at % 4 === 0 && byte > 2 && byte < 253).length,
    );
  });
  assertWithin({ near: Math.abs(widths[0] - 11), far: Math.abs(widths[1] - 31) }, 1);
});

test('a directional light casts parallel shadows from out of view, which soften and end', async (open) => {
  const [errors, lengths] = await inLitScene(open, () => {
    const light = put(new hz.DirectionalLight({ direction: -0.3 }), { rotation: -0.2 });
    const solid = [box(-60, 100, -40, 120), box(50, 60, 56, 66), box(70, 50, 100, 54)];
    for (const points of solid) put(new hz.Occluder({ shape: hz.polygonShape(points) }));
    const lightAt = (point) => {
      const sourceRadius = 0.5 + 500 * Math.tan(light.sourceAngle / 2);
      const sun = { x: point.x - 500 * Math.cos(0.5), y: point.y + 500 * Math.sin(0.5), sourceRadius };
      return visibleShare(point, sun, solid);
    };
    const hard = errorOf(lightAt);
    light.sourceAngle = 0.15;
    const soft = errorOf(lightAt);
    Object.assign(light, { direction: 0.2, sourceAngle: 0, shadowLength: 40 });
    app.step(0);
    return [{ hard, soft }, [80, 90, 97].map((x) => pixel(x, 63)[0])];
  });
  assertWithin(errors, TRACING_ERROR);
  assert.equal(lengths, [0, 115, 255]);
});

test('litDepth decides how far an occluder’s own face is lit', async (open) => {
  const rows = await inLitScene(open, () => {
    put(new hz.PointLight({ radius: 1e4 }), { x: 0, y: 48.5 });
    const wall = put(new hz.Occluder(), { x: 70, y: 48, width: 60, height: 60 });
    return [Infinity, 20, 0].map((litDepth) => {
      wall.litDepth = litDepth;
      app.step(0);
      return [39, 44, 54, 99, 101].map((x) => pixel(x, 48)[0]);
    });
  });
  assert.equal(rows, [
    [255, 255, 255, 255, 0],
    [255, 198, 70, 0, 0],
    [255, 0, 0, 0, 0],
  ]);
});

test('a shadow needs a light that casts, and an occluder that is enabled, shown and has an area', async (open) => {
  const seen = await inLitScene(open, () => {
    const light = put(new hz.SpotLight({ radius: 1e4 }), { x: 0, y: 48 });
    const ball = put(new hz.Occluder({ shape: hz.circleShape(10) }), { x: 50, y: 48 });
    const seenWith = (subject, key, value) => {
      const before = subject[key];
      subject[key] = value;
      const seen = see([100, 67], [100, 70]);
      subject[key] = before;
      return seen;
    };
    return [
      seenWith(ball, 'enabled', true),
      seenWith(ball, 'enabled', false),
      seenWith(light, 'castsShadows', false),
      seenWith(ball.node, 'visible', false),
      seenWith(ball.node, 'scaleX', 0),
      seenWith(ball, 'shape', undefined),
    ].map((seen) =>
      seen
        .split(' ')
        .map((color) => (color === '000000' ? 'dark' : 'lit'))
        .join(' '),
    );
  });
  assert.equal(seen, ['dark lit', ...Array(5).fill('lit lit')]);
});

test('colliders cast shadows as they change, but not from a torch that their node carries', async (open) => {
  const seen = await inLitScene(open, () => {
    const hero = root.addChild(new hz.SceneNode({ x: 20, y: 48, width: 12, height: 12, anchorY: 0 }));
    hz.addCollider(hero);
    hero.addComponent(new hz.ColliderOccluder());
    const torch = put(new hz.PointLight({ radius: 1e4 }), { y: 5 }, hero);
    const crate = root.addChild(new hz.SceneNode({ x: 60, y: 53, width: 10, height: 10 }));
    const occluder = crate.addComponent(new hz.ColliderOccluder());
    const look = () => see([2, 54], [120, 53], [120, 75]).replaceAll('ffffff', 'lit').replaceAll('000000', 'dark');
    const seen = { inside: look() };
    torch.node.y = 0;
    seen.atFeet = look();
    Object.assign(torch.node, { x: 10, y: 5 });
    seen.heldOut = look();
    torch.node.x = 0;
    const collider = hz.addCollider(crate, { group: 2 });
    seen.added = look();
    crate.height = 30;
    seen.resized = look();
    occluder.mask = 1;
    seen.masked = look();
    occluder.mask = 2;
    collider.remove();
    return { ...seen, removed: look() };
  });
  assert.equal(seen, {
    inside: 'lit lit lit',
    atFeet: 'lit lit lit',
    heldOut: 'dark lit lit',
    added: 'lit dark lit',
    resized: 'lit dark dark',
    masked: 'lit lit lit',
    removed: 'lit lit lit',
  });
});

/** Gives the page `layerOf(rows, mapSettings)`, where tile 2 is a slope and tile 3 a low step, and `solidsOf(layer)`. */
async function openTilePage(open) {
  const page = await openLitPage(open);
  await page.evaluate(() => {
    const shaped = (id, object) => ({
      id,
      objectgroup: { type: 'objectgroup', objects: [{ id: 1, x: 0, ...object }] },
    });
    const slope = shaped(1, {
      y: 0,
      polygon: [
        { x: 0, y: 16 },
        { x: 16, y: 16 },
        { x: 16, y: 0 },
      ],
    });
    const tiles = [slope, shaped(2, { y: 10, width: 16, height: 6 })];
    const size = { tilewidth: 16, tileheight: 16 };
    window.layerOf = (rows, settings) => {
      const grid = { width: rows[0].length, height: rows.length };
      const layers = [
        { type: 'tilelayer', name: 'rock', ...grid, data: Array.from(rows.join(''), (mark) => Number(mark) || 0) },
      ];
      const tilesets = [{ firstgid: 1, name: 'set', image: 'set.png', ...size, tiles }];
      const data = hz.parseTiledMap(JSON.stringify({ ...grid, ...size, tilesets, layers, ...settings }));
      const textures = new Map([[data.images[0], new hz.Texture({ width: 64, height: 16 })]]);
      return root.addChild(new hz.TileMap({ data, textures })).tileLayer('rock');
    };
    window.solidsOf = (layer, test) =>
      layer
        .findTiles(test)
        .flatMap(({ column, row }) => hz.tileShapesAt(layer, column, row))
        .map(({ points }) => points.map((point) => layer.localToWorld(point)));
  });
  return page;
}

test('tiles cast shadows by their shapes, with no seams, and follow setTile', async (open) => {
  const errors = await (await openTilePage(open)).evaluate(() => {
    const layer = layerOf([
      '...........',
      '.4....111..',
      '.1.........',
      '.........1.',
      '..213...11.',
      '.111111111.',
      '...........',
    ]);
    Object.assign(layer.parent, { x: 5, scaleX: 0.7, scaleY: 0.8, rotation: 0.1 });
    const isSolid = (tile) => tile.gid !== 4;
    hz.addTileOccluder(layer, { filter: isSolid });
    const lamp = { x: 58, y: 58 };
    const light = put(new hz.PointLight({ radius: 1e4 }), lamp);
    const error = () => {
      const solid = solidsOf(layer, isSolid);
      return errorOf((point) => ((point.x + 2 * point.y) % 3 < 1 ? visibleShare(point, lamp, solid) : undefined));
    };
    const hard = error();
    light.sourceRadius = lamp.sourceRadius = 5;
    const soft = error();
    layer.setTile(7, 5, 0);
    layer.setTile(2, 4, 2, { flipX: true });
    return { hard, soft, changed: error() };
  });
  assertWithin(errors, TRACING_ERROR);
});

test('no light leaks out of a closed room, on any kind of grid, even from a light that touches the wall', async (open) => {
  const leaks = await (await openTilePage(open)).evaluate(
    (grids) => {
      const light = put(new hz.PointLight({ radius: 1e4, intensity: 100, sourceRadius: 12 }));
      return grids.map((grid) => {
        const rows = Array.from({ length: 12 }, (_, row) => (row < 2 ? '.'.repeat(12) : `..${'1'.repeat(10)}`));
        const layer = layerOf(rows, grid);
        hz.addTileOccluder(layer);
        layer.setTile(7, 8, 0);
        const center = layer.cellCenter(7, 8);
        const wall = hz.tileShapesAt(layer, 8, 8)[0].points.toSorted((one, other) => one.x - other.x)[0];
        Object.assign(scene.camera, center, { zoom: 0.4 });
        const isFarOutside = (point) =>
          [-4, 0, 4].every((x) => [-4, 0, 4].every((y) => !layer.tileAt({ x: point.x + x, y: point.y + y })));
        const errors = [center, { x: wall.x, y: (wall.y + center.y) / 2 }].map((place) => {
          Object.assign(light.node, place);
          return (
            errorOf((point) => (hz.distance(point, center) > 30 && isFarOutside(point) ? 0 : undefined)) +
            (hex(64, 48) === 'ffffff' ? 0 : 255)
          );
        });
        layer.parent.removeFromParent();
        return Math.max(...errors);
      });
    },
    GRIDS.filter(({ staggerindex }) => staggerindex !== 'even'),
  );
  assertWithin(leaks, 0);
});

test('a light in a solid tile shines as if that cell were empty, and one on a floor stays above it', async (open) => {
  const seen = await (await openTilePage(open)).evaluate(() => {
    hz.addTileOccluder(layerOf(['........', '........', '11111111', '11111111', '........']));
    const light = put(new hz.PointLight({ radius: 1e4 }), { x: 56, y: 40 });
    const look = () => see([56, 70], [120, 52], [56, 5]).replaceAll('ffffff', 'lit').replaceAll('000000', 'dark');
    const inside = look();
    light.node.y = 48;
    return [inside, look()];
  });
  assert.equal(seen, ['lit dark dark', 'lit lit dark']);
});

test('a light reads only the cells that it reaches in view, and only once however many they are', async (open) => {
  const reads = await (await openTilePage(open)).evaluate(() => {
    const layer = layerOf(Array(400).fill('1'.padEnd(100, '.').repeat(4)));
    hz.addTileOccluder(layer);
    Object.assign(scene.camera, { x: 2000, y: 2000 });
    put(new hz.PointLight({ radius: 1e6 }), { x: 2005, y: 2000 });
    let count = 0;
    const getTile = layer.getTile.bind(layer);
    layer.getTile = (...cell) => (count++, getTile(...cell));
    const readsAt = (zoom) => ((scene.camera.zoom = zoom), (count = 0), app.step(0), count);
    return [1, 1, 0.01, 0.01].map(readsAt);
  });
  assert.ok(reads[0] > 100 && reads[0] < 1000 && reads[1] <= 1 && reads[2] > 150_000 && reads[3] <= 1, `${reads}`);
});

test.run();
