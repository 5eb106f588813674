import {
  addCollider,
  ClipNode,
  ColorNode,
  delay,
  moveBy,
  SceneLayer,
  SceneNode,
  ShapeNode,
  Sprite,
  Texture,
} from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../support/near.js';
import { sceneRig } from '../support/scene.js';
import { appWith, boom } from '../support/spy.js';
import { survivorsOf } from '../support/tools.js';

const namesOf = (nodes) => nodes.map(({ name }) => name).join('');

test('properties read back exactly, in a scene and out of it', () => {
  const values = {
    x: 0.1,
    y: 1e15 + 0.25,
    rotation: 12345.678,
    scaleX: 1 / 3,
    skewY: 0.2,
    anchorX: 0.7,
    width: 0.3,
    opacity: 0.123,
    zOrder: 0.5,
  };
  const node = new SceneNode(values);
  sceneRig().root.addChild(node);
  near(node, values, 0);
  node.x = 0.2;
  node.detach();
  near(node, { ...values, x: 0.2 }, 0);
});

test("a child is placed from its parent's anchor, and converts between node, world and view", () => {
  const { add, scene } = sceneRig();
  const parent = add({ x: 100, y: 100, width: 50, height: 50, anchorX: 0, rotation: Math.PI / 2, scaleX: 2 });
  const child = add({ x: 10, width: 10, height: 4, anchorX: 0, anchorY: 0 }, parent);
  near(child.localToWorld({ x: 0, y: 0 }), { x: 100, y: 120 });
  near(child.boundingBox, { x: 96, y: 120, width: 4, height: 20 });
  parent.flipX = true;
  near(child.worldToLocal({ x: 100, y: 70 }), { x: 5, y: 0 });
  Object.assign(scene.camera, { x: 100, y: 100, zoom: 2 });
  near(
    [child.localToView({ x: 0, y: 0 }), child.viewToLocal({ x: 400, y: 260 })],
    [
      { x: 400, y: 260 },
      { x: 0, y: 0 },
    ],
  );
  near(new SceneNode({ skewX: Math.PI / 4 }).worldTransform.apply({ x: 0, y: 3 }), { x: 3, y: 3 });
});

test('siblings go by z, then by arrival, and look-ups go depth first', () => {
  const { root, add } = sceneRig();
  const [a, b, c] = ['a', 'b', 'c'].map((name) => add({ name }));
  a.zOrder = 1;
  a.zOrder = 0;
  b.zOrder = 0;
  assert.is(namesOf(root.children), 'bca');
  b.bringToFront();
  root.addChild(new SceneNode({ name: 'd' }), -1);
  assert.is(namesOf(root.children), 'dcab');
  const deep = add({ name: 'a', tag: 7 }, c);
  assert.ok(root.findByName('a') === deep && root.findByTag(7) === deep && root.findByName('z') === undefined);
});

test('a node added twice, a cycle and a NaN are refused, and the tree stays whole', () => {
  const { root, add } = sceneRig();
  const parent = add({ name: 'parent', x: 5 });
  const child = add({ name: 'child' }, parent);
  assert.throws(() => root.addChild(child), /"child" is already a child of "parent". Call its detach/);
  assert.throws(() => child.addChild(parent), /cycle/);
  assert.throws(() => child.addChild(child), /cycle/);
  assert.throws(() => child.addChild(new SceneLayer().root), /root stays/);
  assert.throws(() => child.addChild({}), /expected a SceneNode/);
  assert.throws(() => new SceneNode({ witdh: 1 }), /no option "witdh"/);
  for (const key of [
    'x',
    'y',
    'rotation',
    'scaleX',
    'scaleY',
    'skewX',
    'anchorY',
    'width',
    'opacity',
    'zOrder',
    'globalZOrder',
  ]) {
    for (const value of [Number.NaN, Infinity, undefined])
      assert.throws(() => (parent[key] = value), new RegExp(`node.${key} must be`));
  }
  assert.is(child.parent, parent);
  near(child.localToWorld({ x: 0, y: 0 }), { x: 5, y: 0 });
});

test('a chain 10,000 deep is placed, hit, paused and removed', () => {
  const { root, add, tap, heard, toucher, steps } = sceneRig();
  let tip = root;
  for (let depth = 0; depth < 10_000; depth++) tip = add({ x: 0.01, width: 2, height: 2 }, tip);
  tip.addListener(toucher('tip', { hitTest: true }));
  root.addListener(toucher('root', { claims: false }));
  steps(1);
  tap(100, 0);
  assert.is(heard(), 'tip.began root.began tip.ended');
  root.paused = true;
  root.removeAllChildren();
  assert.is(tip.scene, undefined);
});

test('hooks need no super, and follow both the node and its layer', () => {
  const log = [];
  class Noting extends SceneNode {
    onEnter() {
      log.push(`+${this.name}`);
    }
    onExit() {
      log.push(`-${this.name}${this.scene ? '' : '?'}`);
    }
    onUpdate() {
      log.push(this.name);
    }
  }
  const scene = new SceneLayer();
  const a = scene.root.addChild(new Noting({ name: 'a' }));
  const b = a.addChild(new Noting({ name: 'b' }));
  assert.equal(log, []);
  const app = appWith(scene);
  app.step(0);
  a.paused = true;
  app.step(0);
  b.detach();
  scene.root.addChild(b);
  app.step(0);
  app.close();
  assert.is(log.join(' '), '+a +b a b -b +b b -a -b');
});

test('A removes itself and B and adds D: this frame A and C update, and the next C and D', () => {
  const { root, log, steps, heard } = sceneRig();
  const make = (name, also) =>
    root.addChild(Object.assign(new SceneNode(), { onUpdate: () => log.push(name) && also?.() }));
  const a = make('A', () => [a.removeFromParent(), b.removeFromParent(), make('D')]);
  const b = make('B');
  make('C');
  steps(2);
  assert.is(heard(), 'A C C D');
});

test('a hook that throws, or changes the tree, leaves every enter with its exit', () => {
  const { root } = sceneRig();
  let inside = 0;
  const counted = (hooks = {}) =>
    Object.assign(new SceneNode(), {
      onEnter: () => ++inside && hooks.enter?.(),
      onExit: () => inside-- && hooks.exit?.(),
    });
  const parent = counted({ enter: boom, exit: () => child.addChild(counted()) });
  const child = parent.addChild(counted({ enter: () => sibling.removeFromParent() }));
  const sibling = parent.addChild(counted());
  assert.throws(() => root.addChild(parent), /boom/);
  assert.is(inside, 2);
  parent.removeFromParent();
  assert.is(inside, 0);
});

test('dropped nodes are collected, whether removed in bulk or dropped with their scene', async () => {
  const { app, root, toucher, tap, steps } = sceneRig();
  const populate = (parent) => {
    const group = parent.addChild(new SceneNode());
    return Array.from({ length: 5000 }, () => {
      const node = group.addChild(new ColorNode(0, { width: 1, height: 1, x: 50 }));
      node.addListener(toucher('node', { hitTest: true }));
      node.runAction(moveBy(100, { x: 1, y: 1 }));
      node.schedule(() => node.x);
      addCollider(node, { mask: 0 });
      return new WeakRef(node);
    });
  };
  const keeper = root.addChild(new SceneNode({ x: 7 }));
  const refs = [() => root, () => app.pushLayer(new SceneLayer()).root].flatMap((parent) => populate(parent()));
  steps(2);
  tap(0, 0);
  // In a function of its own, so that no temporary of this one holds on to them.
  const drop = () => {
    root.children[1].detach();
    app.popLayer(app.layers.at(-1));
  };
  drop();
  steps(2);
  assert.is((await survivorsOf(new Map(refs.entries()))).length, 0);
  keeper.runAction(moveBy(1, { x: 2, y: 0 }));
  steps(2, 0.25);
  assert.is(keeper.x, 8);
});

test('a sprite takes the size of its picture until it is given another', () => {
  const picture = (width) => new Texture({ width, height: 2 });
  const sprite = new Sprite(picture(4));
  sprite.texture = picture(6);
  assert.is(sprite.width, 6);
  sprite.width = 10;
  sprite.texture = picture(8);
  assert.is(sprite.width, 10);
  assert.throws(() => new Sprite('hero.png'), /expected a Texture/);
});

test('shapes and clips decide what can be hit', () => {
  const hits = (node, ...xs) => xs.map((x) => +node.hitTest({ x, y: 0 })).join('');
  const shape = new ShapeNode().addCircle(0, 8, 10).addPolygon([
    { x: 20, y: -5 },
    { x: 30, y: 5 },
    { x: 20, y: 5 },
  ]);
  assert.is(hits(shape, 5, 7, 22, 27), '1010');
  near(shape.boundingBox, { x: -10, y: -5, width: 40, height: 23 });

  const outer = new ClipNode({ width: 40, height: 40 });
  const inner = outer.addChild(new ClipNode({ x: 20, mask: new ShapeNode().addCircle(0, 0, 10) }));
  const content = inner.addChild(new SceneNode({ width: 500, height: 500 }));
  assert.is(hits(content, 5, 15, 20, 25), '0110');
  inner.inverted = true;
  assert.is(hits(content, 5, 15, 20, 25), '1000');
  inner.mask = new Sprite(new Texture({ width: 2, height: 1, pixels: new Uint8Array([0, 0, 0, 255, 0, 0, 0, 0]) }), {
    width: 40,
    height: 9,
    x: -20,
  });
  assert.is(hits(content, -5, 5), '01');
});

test('a node added to a descendant during onEnter enters too, and a detach in onExit does not save its actions', () => {
  const { root, log, heard } = sceneRig();
  const noting = (name, also) => Object.assign(new SceneNode(), { onEnter: () => log.push(name) && also?.() });
  const dialog = noting('dialog', () => panel.addChild(noting('button')));
  const panel = dialog.addChild(noting('panel'));
  root.addChild(dialog).onExit = () => dialog.detach();
  const running = dialog.runAction(delay(1));
  dialog.removeFromParent();
  assert.equal([heard(), running.isDone, root.children.length], ['dialog panel button', true, 0]);
});

const squares = (...sides) => sides.map((side) => new Texture({ width: side, height: side }));
const widthsWith = (sprite, textures) => textures.map((texture) => Object.assign(sprite, { texture }).width);

test('a sprite keeps a size that it was given, even one that a texture happens to share', () => {
  const textures = squares(64, 32, 128);
  for (const [first] of [squares(16), squares(32)])
    assert.equal(widthsWith(new Sprite(first, { width: 32, height: 32 }), textures), [32, 32, 32]);
});

test('a sprite with no size of its own follows each texture, even after one was resized', () => {
  const [first, ...others] = squares(16, 64, 32);
  const sprite = new Sprite(first);
  first.update({ width: 20, height: 20 });
  assert.equal(widthsWith(sprite, others), [64, 32]);
});

test.run();
