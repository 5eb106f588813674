// Tile maps, particles and shapes, apart from drawing them.
import * as hz from 'hazel-web';
import { mapOf, tileLayer } from '../../../support/tiled.js';
import { addNodes, counter, idle, listOf, PAUSED_UPDATES, repeated, times } from '../kit.js';

const COLUMNS = 100;
const cellOf = (index) => [index % COLUMNS, Math.floor(index / COLUMNS)];
const filledLayer = (n, gid) => tileLayer(listOf(n / COLUMNS, () => Array(COLUMNS).fill(gid)));

/** A case in which `work(layer, column, row, world)` must give true for each of a layer's N cells. */
const onEachCell = (name, work, options) =>
  repeated(
    `tiles: ${name}`,
    (n, world) => {
      const layer = world.root.addChild(mapOf([filledLayer(n, 1)])).tileLayer('ground');
      hz.addTileColliders(layer);
      let answers;
      const run = () => ((answers = listOf(n, (index) => work(layer, ...cellOf(index), world))), world.step());
      return { run, check: () => answers.every((answer) => answer === true) };
    },
    options,
  );

/** A case in which `find(map, index)` must give the thing whose id is that index plus 1. */
const lookingUp = (name, create, find) =>
  repeated(
    `tiles: ${name}`,
    (n) => {
      const map = create(n);
      let found;
      const run = () => (found = listOf(n, (index) => find(map, index + 1)));
      return { run, check: () => found.every(({ id }, index) => id === index + 1) };
    },
    { size: 300 },
  );

const withObjects = (n) =>
  mapOf([
    { type: 'objectgroup', name: 'things', objects: listOf(n, (x) => ({ id: x + 1, name: `thing${x + 1}`, x, y: 0 })) },
  ]);
const withClasses = (n) =>
  mapOf([filledLayer(COLUMNS, 1)], {
    texture: new hz.Texture({ width: 1024, height: 1024 }),
    tileset: { tiles: listOf(n, (index) => ({ id: index + 1, type: `kind${index + 1}` })) },
  });

export const cases = [
  repeated('tiles: make a map of N cells, and findTiles', (n) => {
    const layer = filledLayer(n, 1);
    let found;
    return { run: () => (found = mapOf([layer]).tileLayer('ground').findTiles()), check: () => found.length === n };
  }),
  onEachCell('setTile, then read it', (layer, column, row) => {
    layer.setTile(column, row, 2, { flipX: true });
    return layer.tileAt(layer.cellCenter(column, row)).gid === 2 && layer.getFlips(column, row).flipX;
  }),
  onEachCell(
    'query a cell, empty it, and query again',
    (layer, column, row, { scene }) => {
      const count = () => hz.collisionsOf(scene).queryPoint(layer.cellCenter(column, row)).length;
      return count() === 1 && (layer.setTile(column, row, 0), count() === 0);
    },
    { size: 200 },
  ),
  repeated(
    'tiles: N colliders each meet a tile, for 3 frames',
    (n, { root, scene, step }) => {
      const [layer, calls] = [root.addChild(mapOf([filledLayer(n, 1)])).tileLayer('ground'), counter()];
      hz.addTileColliders(layer, { group: 2, mask: 1 });
      const settings = { shape: hz.boxShape(4, 4), onBegan: calls.add };
      times(n, (index) =>
        hz.collisionsOf(scene).add(new hz.Collider({ ...settings, ...layer.cellCenter(...cellOf(index)) })),
      );
      return { run: () => step(3), check: () => calls.count === n };
    },
    { size: 200 },
  ),
  lookingUp('map.object by each name', withObjects, (map, id) => map.object(`thing${id}`)),
  lookingUp('map.object by each id', withObjects, (map, id) => map.object(id)),
  lookingUp('map.tile by each class', withClasses, (map, id) => map.tile('set', `kind${id}`)),
  lookingUp('map.tile by each id', withClasses, (map, id) => map.tile('set', id)),

  repeated('particles: a burst of 10 N lives and dies', (n, { root, step }) => {
    const emitter = root.addChild(new hz.ParticleEmitter({ autoStart: false, lifespan: 0.04, maxParticles: 10 * n }));
    let most;
    const run = () => (emitter.burst(10 * n), (most = emitter.particleCount), step(4));
    return { run, check: () => most === 10 * n && emitter.particleCount === 0 };
  }),
  repeated('particles: N bursts of one', (n, { root }) => {
    const emitter = root.addChild(new hz.ParticleEmitter({ autoStart: false, maxParticles: n }));
    return { run: () => times(n, () => emitter.burst(1)), check: () => emitter.particles.length === n };
  }),
  repeated(
    'particles: N emitters burst and remove themselves',
    (n, { root, step }) => {
      const calls = counter();
      const options = { burst: 4, maxParticles: 4, lifespan: 0.02, autoRemove: true, onFinished: calls.add };
      const run = () => (times(n, () => root.addChild(new hz.ParticleEmitter(options))), step(4));
      return { run, check: () => calls.count === n && root.children.length === 0 };
    },
    { size: 100 },
  ),
  idle(
    'emitters that have finished',
    (n, { root }) => {
      const calls = counter();
      addNodes(
        root,
        n,
        () => new hz.ParticleEmitter({ burst: 1, maxParticles: 1, lifespan: 0.02, onFinished: calls.add }),
      );
      return () => calls.count === n;
    },
    { ...PAUSED_UPDATES, size: 100 },
  ),

  ...Object.entries({
    'add N parts to one node': () => true,
    'add a part, then read the bounding box': (shape) => shape.boundingBox.width > 0,
  }).map(([name, read]) =>
    repeated(
      `shapes: ${name}`,
      (n, { root }) => {
        const shape = root.addChild(new hz.ShapeNode());
        const run = () => times(n, (index) => read(shape.addCircle(10 * index, 0, 4).addRect(10 * index, 10, 4, 4)));
        return { run, check: () => shape.containsLocalPoint({ x: 10 * (n - 1), y: 0 }) };
      },
      { size: 300 },
    ),
  ),
  repeated('shapes: a polygon and a line of N points', (n, { root }) => {
    const points = listOf(n, (index) => ({ x: 100 * hz.cos((6 * index) / n), y: 100 * hz.sin((6 * index) / n) }));
    const shape = root.addChild(new hz.ShapeNode());
    return {
      run: () => shape.addPolygon(points).addLine(points),
      check: () => shape.containsLocalPoint({ x: 0, y: 0 }),
    };
  }),
  repeated(
    'shapes: N trails follow nodes for 10 frames',
    (n, { root, step }) => {
      const nodes = addNodes(root, n);
      const trails = nodes.map((node) => root.addChild(new hz.Trail(node)));
      const run = () => times(10, () => (nodes.forEach((node) => (node.x += 20)), step()));
      return { run, check: () => trails.every(({ triangles }) => triangles.positions.length > 0) };
    },
    { size: 100 },
  ),
];
