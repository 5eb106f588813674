import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { sceneRig } from '../support/scene.js';
import { warningsOf } from '../support/tools.js';

const texture = new hz.Texture({ width: 8, height: 8 });
const NODES = {
  SceneNode: (options) => new hz.SceneNode(options),
  Sprite: (options) => new hz.Sprite(texture, options),
  Label: (options) => new hz.Label('a', options),
  Button: (options) => new hz.Button('a', options),
  Column: (options) => new hz.Column([], options),
  ParticleEmitter: (options) => new hz.ParticleEmitter(options),
};

for (const [kind, create] of Object.entries(NODES)) {
  test(`an option cannot overwrite a method of a ${kind}`, () => {
    assert.throws(() => create({ addChild: 3 }), /"addChild" is a method.*with 3/);
    assert.throws(() => create({ detach() {} }), /"detach" is a method/);
    assert.throws(() => create({ onEnter: true }), /onEnter/);
  });
}

test('an option cannot replace a subclass’s method with a value', () => {
  assert.throws(() => NODES.Sprite({ play: 'walk' }), /"play" is a method/);
  assert.throws(() => NODES.ParticleEmitter({ start: true }), /"start" is a method/);
});

test('read-only, internal and inherited members are no options', () => {
  assert.throws(() => new hz.SceneNode({ parent: new hz.SceneNode() }), /"parent" is read-only/);
  for (const key of ['_data', '_slot', 'constructor', 'toString', '__proto__'])
    assert.throws(() => new hz.SceneNode(JSON.parse(`{ "${key}": {} }`)), new RegExp(`no option "${key}"`));
});

test('the internal fields of another node are no options', () => {
  const internal = Object.entries(new hz.SceneNode()).filter(([key]) => key.startsWith('\u0275'));
  assert.ok(internal.length > 0);
  for (const entry of internal) assert.throws(() => new hz.SceneNode(Object.fromEntries([entry])), /no option/);
  assert.throws(() => new hz.Button('Play', new hz.SceneNode()), /^[^\u0275]*another node[^\u0275]*$/);
});

test('a subclass keeps its own `_slot` and `_data`, and they move no other node', () => {
  class Item extends hz.ColorNode {
    _slot = 1;
    _data = 'mine';
  }
  const { root } = sceneRig();
  const [other, item] = [root.addChild(new hz.ColorNode(0)), root.addChild(new Item(0))];
  item.x = 999;
  assert.equal([other.x, item.x, Reflect.get(item, '_slot'), Reflect.get(item, '_data')], [0, 999, 1, 'mine']);
});

test('a function may still replace a hook, or a method of your own', () => {
  class Enemy extends hz.SceneNode {
    think() {}
  }
  const { root, log, heard } = sceneRig();
  const options = { onEnter: () => log.push('enter'), think: () => log.push('think'), containsLocalPoint: () => true };
  const enemy = root.addChild(new Enemy(options));
  enemy.think();
  assert.equal([heard(), enemy.hitTest({ x: 99, y: 99 })], ['enter think', true]);
});

const collider = () => new hz.CollisionWorld().add(new hz.Collider({ shape: hz.circleShape(1) }));
const LENIENT = {
  Layer: (options) => new hz.Layer(options),
  SceneLayer: (options) => new hz.SceneLayer(options),
  Application: (options) => new hz.Application(new hz.HeadlessWindow(), options),
  HeadlessWindow: (options) => new hz.HeadlessWindow(options),
  Texture: (options) => new hz.Texture({ width: 1, height: 1 }, options),
  TextureRegion: (options) => new hz.TextureRegion(texture, new hz.Rect(0, 0, 1, 1), options),
  sliceTexture: (options) => hz.sliceTexture(texture, 4, 4, options),
  Framebuffer: (options) => new hz.Framebuffer({ width: 1, height: 1, ...options }),
  Shader: (options) => new hz.Shader({ vertex: '', fragment: '', ...options }),
  SpriteShader: (options) => new hz.SpriteShader({ fragment: '', ...options }),
  follow: (options) => new hz.SceneLayer().camera.follow(new hz.SceneNode(), options),
  addCircle: (options) => new hz.ShapeNode().addCircle(0, 0, 1, options),
  moveAndSlide: (options) => hz.moveAndSlide(collider(), 1, 1, options),
  findAllByRole: (options) => hz.findAllByRole(sceneRig().app, 'button', 'a', options),
};

for (const [name, call] of Object.entries(LENIENT)) {
  test(`${name} warns once of an unknown option, and goes on`, () => {
    const warnings = warningsOf(() => [{}, { [`odd${name}`]: 1 }, { [`odd${name}`]: 2 }].forEach(call));
    assert.is(warnings.length, 1);
    assert.match(warnings[0], `"odd${name}" is ignored. Use one of `);
  });
}

test('a layer’s known options apply beside an unknown one', () => {
  let layer;
  warningsOf(() => (layer = new hz.Layer({ name: 'Menu', modl: true, pausesBelow: true })));
  assert.equal([layer.name, layer.modal, layer.pausesBelow], ['Menu', false, true]);
});

const savedMap = (bindings) => JSON.stringify({ format: 'hazel-web-input-map', version: 1, bindings });

test('an input map with an unknown key loads whole, and the engine’s log names the key', () => {
  const { app, scene } = sceneRig();
  const map = new hz.InputMap(scene, { jump: ['Space'] });
  const entries = [];
  app.engineLog.output = (entry) => entries.push(entry);
  map.load(savedMap({ jump: ['KEYZ', 'KeyX'] }));
  assert.equal(map.controlsOf('jump'), ['KEYZ', 'KeyX']);
  assert.equal([entries.length, entries[0].level], [1, 'warn']);
  assert.match(entries[0].parts[0], '"jump" is bound to "KEYZ"');
});

test('unknown keys in defaults and in rebind are warned of, even before the layer is pushed', () => {
  const warnings = warningsOf(() => new hz.InputMap(new hz.Layer(), { up: ['Up'] }).rebind('up', ['Keyw']));
  assert.equal(
    warnings.map((text) => /bound to "(\w+)"/.exec(text)[1]),
    ['Up', 'Keyw'],
  );
});

test('an unknown key among the presses to resume is warned of', () => {
  const warnings = warningsOf(() => hz.resumePresses(new hz.Layer(), ['KeyA', 'KEYD', 'PadLeft']));
  assert.equal(
    warnings.map((text) => /"(\w+)" is no known key/.exec(text)[1]),
    ['KEYD'],
  );
});

test('rare keys, mouse buttons and pad controls bring no warning', () => {
  const controls = ['F24', 'LaunchMail', 'NumpadParenLeft', 'Lang5', 'Backquote', 'left', 'PadSouth', 'Screen:go'];
  const map = new hz.InputMap(new hz.Layer(), { go: [] });
  assert.equal(
    warningsOf(() => map.load(savedMap({ go: controls }))),
    [],
  );
});

test.run();
