import {
  ClipNode,
  ColorNode,
  Drawing,
  Mesh,
  RenderTextureNode,
  retainOnDraw,
  SceneLayer,
  SceneNode,
  ShapeNode,
  SpriteShader,
  Texture,
  Trail,
} from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../support/near.js';
import { sceneRig } from '../support/scene.js';

const TRIANGLE = [0, 0, 40, 0, 0, 20];

test("a mesh's triangles give its bounds and its hit area, and follow an update", () => {
  const mesh = new Mesh({ positions: TRIANGLE }, { x: 100 });
  const hits = () => [105, 135].map((x) => mesh.hitTest({ x, y: 15 }));
  assert.equal([hits(), mesh.boundingBox.width], [[true, false], 40]);
  mesh.triangles.positions[2] = 400;
  mesh.update();
  assert.equal([hits(), mesh.boundingBox.width], [[true, true], 400]);
});

test('bad triangles are refused with the cause, and the mesh keeps its own', () => {
  const mesh = new Mesh({ positions: TRIANGLE });
  const texture = new Texture({ width: 1, height: 1 });
  for (const [changes, cause] of [
    [{ positions: [1, 2, 3] }, /positions must be an array of x and y pairs, but got 3 numbers/],
    [{ positions: [0, 0, 1, Number.NaN, 2, 2] }, /positions\[3\] must be a finite number/],
    [{ indices: [0, 1] }, /2 indices make no whole triangles/],
    [{ indices: [0, 1, 3] }, /indices\[2\] must be a whole number below 3/],
    [{ colors: [0] }, /colors must have 3 numbers/],
    [{ texture }, /a texture needs uvs/],
  ])
    assert.throws(() => (mesh.triangles = Object.assign({ positions: TRIANGLE }, changes)), cause);
  assert.equal([...mesh.triangles.positions], TRIANGLE);
});

test('a drawing in a mask is hit where it is at least half opaque, with no screen', () => {
  const mask = new SceneNode();
  const pixels = new Uint8Array([0, 0, 0, 255, 0, 0, 0, 0]);
  new Drawing(mask, (graphics) => {
    graphics.drawRing(0, 0, 10, 2, 0);
    graphics.drawQuad(30, 0, 10, 10, 0, 0.4);
    graphics.drawTexture(new Texture({ width: 2, height: 1, pixels }), 60, 0, 20, 10);
  });
  const content = new ClipNode({ mask }).addChild(new ColorNode(0, { width: 200, height: 200 }));
  assert.equal(
    [0, 9, 30, 55, 65].map((x) => content.hitTest({ x, y: 0 })),
    [false, true, false, true, false],
  );
});

test('a node takes one drawing, and only a DrawNode can retain its onDraw', () => {
  assert.throws(() => new Drawing(new ShapeNode(), () => {}), /has a drawing already. Give the new one to a child/);
  assert.throws(() => retainOnDraw(new SceneNode(), () => {}), /retainOnDraw: expected a DrawNode/);
});

function trailRig() {
  const rig = sceneRig();
  const target = rig.add();
  const trail = rig.root.addChild(new Trail(target, { lifetime: 1, thickness: 10 }));
  /** Moves the target in the scene's own update, by 10 units in each of `count` frames of 0.1 s. */
  const run = (count) => {
    rig.scene.onUpdate = () => (target.x += 10);
    rig.steps(count, 0.1);
    rig.scene.onUpdate = () => {};
  };
  return { ...rig, target, trail, run };
}

test("a trail reaches from its target's present place back over its lifetime", () => {
  const { trail, run } = trailRig();
  run(30);
  const { x, right, height } = trail.boundingBox;
  near([right, height], [300, 10]);
  assert.ok(x >= 190 && x <= 200, String(x));
});

test('a trail fades away once its target stops, and then lets an on-demand app rest', () => {
  const { app, trail, run, steps } = trailRig();
  run(5);
  steps(12, 0.1);
  let requests = 0;
  app.requestFrame = () => requests++;
  steps(2, 0.1);
  assert.equal([trail.triangles.positions.length, requests], [0, 0]);
});

test('a paused trail stands still', () => {
  const { trail, run } = trailRig();
  run(5);
  const before = trail.triangles.positions;
  trail.paused = true;
  run(20);
  assert.equal(trail.triangles.positions, before);
});

test('a RenderTextureNode refuses a bad source, area or filter, and keeps what it had', () => {
  const source = new SceneNode({ width: 8, height: 8 });
  const node = new RenderTextureNode(source);
  assert.throws(() => (node.source = {}), /node.source: expected a SceneNode/);
  assert.throws(() => (node.area = { x: 0, y: 0, width: 0, height: 1 }), /node.area: the area's size/);
  assert.throws(() => (node.filter = 'blur'), /node.filter/);
  assert.equal([node.source === source, node.area.width, node.filter], [true, 8, 'linear']);
});

test('a subclass of RenderTextureNode may keep values of its own named area and filter', () => {
  class Screen extends RenderTextureNode {
    constructor(source) {
      super(source);
      Object.assign(this, { area: 'north', filter: 'sepia' });
    }
  }
  const { area, filter } = new Screen(new SceneNode({ width: 8, height: 8 }));
  assert.equal([area, filter], ['north', 'sepia']);
});

test('a mask, a shader or a point of the wrong kind is refused under its own name', () => {
  assert.throws(() => new ClipNode({ mask: 3 }), /clip\.mask: expected a SceneNode/);
  assert.throws(() => new SpriteShader('void main() {}'), /SpriteShader: pass its GLSL as { fragment }/);
  assert.throws(() => new SceneLayer().nodesAt(400, 300), /nodesAt: expected a point.*400/);
});

test.run();
