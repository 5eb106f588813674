// A world answers its first queries by checking every collider, and later ones from an index. Both must agree.
import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';

const BOX = hz.boxShape(10, 10);
const listOf = (count, create) => Array.from({ length: count }, (_, index) => create(index));
const isSameList = (first, second) => first.length === second.length && first.every((each, at) => each === second[at]);

/** Asserts that enough queries to reach the index each find what the colliders' own bounds say, oldest first. */
function checkQueries(world, areaOf, what) {
  const all = world.colliders;
  const areas = listOf(24, areaOf);
  const found = areas.map((area) => world.queryRect(area));
  const bounds = all.map((collider) => collider.bounds);
  for (const [index, { x, y, width, height }] of areas.entries()) {
    const meets = (box) => box.x <= x + width && box.right >= x && box.y <= y + height && box.top >= y;
    const expected = all.filter((_, at) => meets(bounds[at]));
    assert.ok(isSameList(found[index], expected), `after ${what}`);
  }
  return found.flat().length;
}

test('queries follow free colliders of any size as they move, change shape, leave and return', () => {
  const random = new hz.Random(1);
  const place = () => random.pick([0, 0, 0, 2 ** 19, -1e12]) + random.integer(-100, 100);
  const size = () => random.pick([0, 0.5, 4, 4, 16, 16, 64, 1e6]);
  const world = new hz.CollisionWorld();
  const all = listOf(80, () => world.add(new hz.Collider({ shape: hz.boxShape(size(), size()), x: place() })));
  const changes = {
    x: (collider) => (collider.x = place()),
    y: (collider) => (collider.y = place()),
    shape: (collider) => (collider.shape = hz.boxShape(size(), size())),
    return: (collider) => (collider.detach(), (collider.x = place()), world.add(collider)),
    slide: (collider) => hz.moveAndSlide(collider, random.integer(-90, 90), 0),
    step: () => world.step(),
  };
  const areaOf = () => ({ x: place(), y: place(), width: size(), height: size() });
  let found = 0;
  for (let round = 0; round < 60; round++) {
    const name = random.pick(Object.keys(changes));
    for (let count = 0; count < 10; count++) changes[name](random.pick(all));
    found += checkQueries(world, areaOf, name);
  }
  assert.ok(found > 1000, `only ${found} were found`);
});

test('queries follow colliders on nodes through each kind of change to the nodes and their ancestors', () => {
  const random = new hz.Random(2);
  const app = new hz.Application(new hz.HeadlessWindow());
  const scene = app.pushLayer(new hz.SceneLayer());
  const place = () => random.integer(-150, 150);
  const groups = listOf(4, () => scene.root.addChild(new hz.SceneNode()).addChild(new hz.SceneNode()));
  const nodes = listOf(80, () => new hz.SceneNode({ x: place(), y: place(), width: 8, height: 8 }));
  const labels = listOf(5, () => new hz.Label('m', { x: place(), y: place() }));
  for (const node of [...nodes, ...labels]) hz.addCollider(random.pick(groups).addChild(node));
  const changes = {
    position: (node) => (node.x = place()),
    scale: (node) => (node.scaleY = random.integer(1, 20)),
    size: (node) => (node.width = random.integer(1, 160)),
    anchor: (node) => (node.anchorX = random.integer(-8, 8)),
    flip: (node) => (node.flipX = !node.flipX),
    bounds: (node) => hz.setLocalBounds(node, { x: place(), y: 0, width: 8, height: 8 }),
    text: () => (random.pick(labels).text = 'm'.repeat(random.integer(1, 20))),
    ancestor: () => (random.pick(groups).parent.y = place()),
    parent: (node) => (node.detach(), random.pick(groups).addChild(node)),
    action: (node) => (node.runAction(hz.moveBy(1, { x: place(), y: 0 })), app.step(0.5), app.step(0.5)),
    many: () => nodes.forEach((node) => (node.y = place())),
  };
  const areaOf = () => ({ x: place() + 0.25, y: place() + 0.25, width: 40, height: 40 });
  let found = 0;
  for (let round = 0; round < 80; round++) {
    const name = random.pick(Object.keys(changes));
    for (let count = 0; count < 3; count++) changes[name](random.pick(nodes));
    found += checkQueries(hz.collisionsOf(scene), areaOf, name);
  }
  assert.ok(found > 1000, `only ${found} were found`);
});

/** A row of colliders 20 apart, in a world that has answered enough queries to use its index. */
function indexedRow() {
  const world = new hz.CollisionWorld();
  const row = listOf(50, (index) => world.add(new hz.Collider({ shape: BOX, x: 20 * index })));
  for (const collider of row) world.queryPoint(collider);
  return { world, row };
}

test('a query finds a collider where a rotation has swung it', () => {
  const { world } = indexedRow();
  const arm = world.add(new hz.Collider({ shape: hz.boxShape(4, 4, 500, 0) }));
  assert.is(world.queryPoint({ x: 0, y: 500 }).length, 0);
  arm.rotation = Math.PI / 2;
  assert.ok(isSameList(world.queryPoint({ x: 0, y: 500 }), [arm]));
});

test('a query does not find a collider that was removed', () => {
  const { world, row } = indexedRow();
  row[3].remove();
  assert.is(world.queryPoint({ x: 60, y: 0 }).length, 0);
});

test('each query asks a binding of the user where its collider is', () => {
  const { world } = indexedRow();
  const transform = new hz.Affine();
  const follower = world.add(new hz.Collider({ shape: BOX, binding: { getTransform: () => transform } }));
  for (transform.ty = 100; transform.ty < 400; transform.ty += 100)
    assert.ok(isSameList(world.queryPoint({ x: 0, y: transform.ty }), [follower]));
});

test('a far query skips a tracked binding, and still follows its node and reportMove', () => {
  const scene = new hz.Application(new hz.HeadlessWindow()).pushLayer(new hz.SceneLayer());
  const world = hz.collisionsOf(scene);
  const [first, second] = listOf(2, (index) => scene.root.addChild(new hz.SceneNode({ y: 500 * index })));
  const node = first.addChild(new hz.SceneNode());
  let [calls, offset] = [0, 0];
  const getTransform = () => (calls++, new hz.Affine().set(1, 0, 0, 1, node.x + offset, node.worldTransform.ty));
  const follower = world.add(new hz.Collider({ shape: BOX, binding: { node, isTracked: true, getTransform } }));
  for (let index = 1; index < 50; index++) world.add(new hz.Collider({ shape: BOX, x: -20 * index }));
  const changes = [
    () => (node.x = 100),
    () => (first.y = 200),
    () => ((offset = 300), follower.reportMove()),
    () => (node.detach(), second.addChild(node)),
  ];
  for (const change of changes) {
    for (let count = 0; count < 30; count++) world.queryPoint({ x: -900, y: 0 });
    calls = 0;
    world.queryPoint({ x: -900, y: 0 });
    assert.is(calls, 0);
    change();
    const at = { x: node.x + offset, y: node.worldTransform.ty };
    assert.ok(isSameList(world.queryPoint(at), [follower]), String(change));
  }
});

test('casts in any direction find from the index what they find by checking every collider', () => {
  const random = new hz.Random(4);
  const world = new hz.CollisionWorld();
  const point = () => ({ x: 8 * random.integer(-50, 50), y: 8 * random.integer(-50, 50) });
  const size = () => random.pick([8, 8, 12, 40]);
  listOf(600, () => world.add(new hz.Collider({ shape: hz.boxShape(size(), size()), ...point() })));
  const casts = listOf(40, () => [random.pick([BOX, hz.circleShape(0)]), point(), point()]);
  const hitsOf = (cast) => world.castShape(...cast).map(({ collider }) => collider);
  const scanned = casts.map((cast) => (world.step(), hitsOf(cast)));
  assert.ok(scanned.flat().length > 200 && casts.every((cast, at) => isSameList(hitsOf(cast), scanned[at])));
});

test('touching lists the contacts of each of many colliders, oldest first, step after step', () => {
  const { world, row } = indexedRow();
  const hub = world.add(new hz.Collider({ shape: hz.boxShape(2000, 2) }));
  world.step();
  assert.ok(row.every(({ touching }) => isSameList(touching, [hub])));
  for (const [index, collider] of row.entries()) collider.x = 10 * index;
  world.step();
  row[20].remove();
  const live = row.with(20, undefined);
  for (const [index, collider] of live.entries())
    if (collider) assert.ok(isSameList(collider.touching, [live[index - 1], live[index + 1], hub].filter(Boolean)));
  assert.ok(isSameList(hub.touching, live.filter(Boolean)));
});

const PARTINGS = {
  group: (collider) => (collider.group = 0),
  mask: (collider) => (collider.mask = 0),
  position: (collider) => (collider.y += 30),
  'shape, within the same bounds': (collider) => (collider.shape = hz.polygonShape(CORNERS.slice(0, 3))),
  membership: (collider) => collider.detach(),
};
const CORNERS = [
  { x: 5, y: -5 },
  { x: 5, y: 5 },
  { x: -5, y: 5 },
  { x: -5, y: -5 },
];

for (const [what, part] of Object.entries(PARTINGS)) {
  test(`a contact that has stood still for many steps ends when a collider changes its ${what}`, () => {
    const world = new hz.CollisionWorld();
    const log = [];
    world.add(new hz.Collider({ shape: BOX, onBegan: () => log.push('began'), onEnded: () => log.push('ended') }));
    const other = world.add(new hz.Collider({ shape: hz.polygonShape(CORNERS), x: 9, y: 9 }));
    for (let step = 0; step < 5; step++) world.step();
    assert.equal([log, world.contactCount], [['began'], 1]);
    part(other);
    world.step();
    assert.equal([log, world.contactCount], [['began', 'ended'], 0]);
  });
}

test('a swept collider that shuttles through a wall along one path hits it at every step', () => {
  const world = new hz.CollisionWorld();
  let hits = 0;
  world.add(new hz.Collider({ shape: BOX }));
  const shuttle = world.add(new hz.Collider({ shape: BOX, x: -50, swept: true, onBegan: () => hits++ }));
  for (let step = 0; step < 6; step++) {
    shuttle.x = -shuttle.x;
    world.step();
  }
  assert.is(hits, 6);
});

test('in a dense crowd that mostly ignores itself, each pair that the masks allow begins once, oldest first', () => {
  const random = new hz.Random(3);
  const world = new hz.CollisionWorld();
  const bullet = { group: 2, mask: 1 };
  const kinds = [bullet, bullet, bullet, { group: 4, mask: 1 }, { group: 1, mask: 6 }, { group: 1, mask: -1 }];
  const began = [];
  const all = listOf(150, (index) => {
    const onBegan = (other) => index < all.indexOf(other) && began.push([index, all.indexOf(other)]);
    const at = { x: random.integer(-15, 15), y: random.integer(-15, 15) };
    return world.add(new hz.Collider({ shape: BOX, ...at, ...random.pick(kinds), onBegan }));
  });
  world.step();
  const meet = (a, b) => a.group & b.mask && b.group & a.mask && Math.abs(a.x - b.x) <= 10 && Math.abs(a.y - b.y) <= 10;
  const expected = all.flatMap((a, first) =>
    all.flatMap((b, second) => (first < second && meet(a, b) ? [[first, second]] : [])),
  );
  assert.ok(expected.length > 1000);
  assert.equal(began, expected);
});

test.run();
