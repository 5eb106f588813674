// Recordings with edits, written as the docs describe them. The browser's tests make them with the panel.
import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Blink, Chase, createGame, schemas } from '../support/edited-game.js';
import { rejectionOf } from '../support/tools.js';

const step = (kind, index, more) => ({ index, class: kind, members: '-', ...more });
const layer = step('World', 0);
const hero = { layer, nodes: [step('Sprite', 0, { name: 'hero' })] };
const chest = { layer, nodes: [step('GoldChest', 1, { name: 'chest' })] };
const chase = { ...hero, component: step('Chase', 1, { type: 'Chase' }) };

const recordingOf = (...edits) => ({
  format: 'hazel-web-recording',
  version: 2,
  seed: 1,
  width: 400,
  height: 300,
  entries: edits.map((edit) => ['send', { type: 'InspectorEdit', data: edit }]),
  checksums: [],
});

/** `change` stands for a change to the game's code. */
function play(edit, { change = () => {}, ...options } = {}) {
  const create = (window) => {
    const game = createGame(window);
    change(game);
    return game;
  };
  return hz.replay(JSON.stringify(recordingOf(...[edit].flat())), create, options);
}

const failureOf = async (edit, options) => (await rejectionOf(play(edit, options))).message;

test('an edit finds its layer, node and component after others have come before them', async () => {
  const change = (game) => {
    game.popLayer(game.world);
    game.pushLayer(new hz.SceneLayer());
    game.pushLayer(game.world);
    game.world.root.addChild(new hz.Sprite(game.hero.texture, { name: 'rival' }), -1);
    game.blink.remove();
  };
  assert.is((await play({ target: chase, key: 'speed', value: 70 }, { change })).chase.speed, 70);
});

test('siblings that look alike are told apart by their order, and refused once that is in doubt', async () => {
  const edit = { target: { layer, nodes: [step('SceneNode', 5, { among: [1, 2] })] }, key: 'x', value: 9 };
  const adding =
    (count) =>
    ({ world }) => {
      world.root.addChild(new hz.ColorNode(0), -1);
      world.root.addChild(new hz.ColorNode(0), -1);
      for (let index = 0; index < count; index++) world.root.addChild(new hz.SceneNode());
    };
  const { world } = await play(edit, { change: adding(2) });
  assert.equal(
    world.root.children.slice(-2).map(({ x }) => x),
    [0, 9],
  );
  assert.match(await failureOf(edit, { change: adding(3) }), /node SceneNode #5 is one of 3 now, and was one of 2/);
});

test('an edit does not go to another kind that has its place and its member', async () => {
  const change = (game) => {
    game.chase.remove();
    game.hero.addComponent(new Blink());
  };
  for (const options of [{ change }, { change, schemas }])
    assert.match(
      await failureOf({ target: chase, key: 'speed', value: 70 }, options),
      /edit of "speed" on World #0 > Sprite "hero" > Chase #1 failed: the component Chase #1 is gone/,
    );
});

test("a class that has been renamed is found by its schema's type", async () => {
  const edit = { target: { ...hero, component: step('Follow', 1, { type: 'Chase' }) }, key: 'speed', value: 70 };
  assert.is((await play(edit, { schemas })).hero.getComponent(Chase).speed, 70);
});

test('a filter is found with no schemas, unless another kind has taken its place', async () => {
  const objects = [{ schema: 'Node', key: 'filters', path: [0], class: 'BlurFilter', members: '-' }];
  const edit = { target: { ...hero, objects }, key: 'radius', value: 8 };
  assert.is((await play(edit)).hero.filters[0].radius, 8);
  const change = (game) => (game.hero.filters = [new hz.GlowFilter()]);
  assert.match(await failureOf(edit, { change }), /BlurFilter in "filters.0" is gone/);
});

test('an assignment needs a public member that holds the same form of plain data', async () => {
  const faults = [
    { key: 'wings', value: 2, message: /has no public member "wings"/ },
    { key: 'addChild', value: 2, message: /holds the function or class addChild/ },
    { key: 'texture', value: {}, message: /holds an instance of .*Texture/ },
    { key: 'x', value: 'far', message: /holds 50 in "x", which "far" cannot replace/ },
    { key: 'width', value: -1, message: /width must be/ },
  ];
  for (const { message, ...edit } of faults) assert.match(await failureOf({ target: hero, ...edit }), message);
});

test('an edit through a schema is checked by that schema', async () => {
  const faults = [
    { key: 'lidAngle', value: 4, message: /"lidAngle" must be a number from 0 to/ },
    { key: 'locks', value: 4, message: /"locks" is readOnly/ },
    { key: 'lid', value: 4, message: /has no property "lid"/ },
    { key: 'loot', path: ['gems'], value: 4, message: /"loot.gems" is no known property/ },
    { key: 'loot', path: ['owner', '$ref'], value: '1', message: /has no part "\$ref"/ },
    { key: 'loot', path: ['owner'], value: { $ref: '0' }, message: /cannot be given an asset, a reference/ },
    { target: hero, key: 'lidAngle', value: 1, message: /the target is no Chest/ },
  ];
  for (const { message, ...edit } of faults)
    assert.match(await failureOf({ target: chest, schema: 'Chest', ...edit }, { schemas }), message);
});

test('the game cannot change a recording through the value of an edit', async () => {
  const recording = recordingOf({ target: chase, key: 'offset', value: { x: 1, y: 2 } });
  (await hz.replay(recording, createGame)).chase.offset.x = 5;
  assert.is(recording.entries[0][1].data.value.x, 1);
});

test("a control's edit reaches only what onInspect offers", async () => {
  const faults = [
    { control: 'number', key: 'knocks', value: 1, message: /onInspect adds no such control/ },
    { control: 'button', key: 'Spawn', nth: 1, message: /onInspect adds no such button/ },
    { control: 'number', key: 'gravity', value: 'high', message: /"gravity" must be a number/ },
    { control: 'choice', key: 'mood', value: 'glad', message: /"glad" is none of its choices/ },
  ];
  for (const { message, ...edit } of faults) assert.match(await failureOf({ target: { layer }, ...edit }), message);
});

test('a fresh edit starts from new local variables of onInspect', async () => {
  const size = { target: { layer }, control: 'number', key: 'size', value: 3, fresh: true };
  const spawn = { target: { layer }, control: 'button', key: 'Spawn' };
  assert.is((await play([size, spawn, { ...spawn, fresh: true }])).world.root.children.length, 4 + 3 + 1);
});

test('a damaged edit, or one that names a prototype or an internal member, does not parse', () => {
  const internal = Object.keys(new hz.SceneNode()).find((key) => key.startsWith('\u0275'));
  const damaged = [
    ...['__proto__', 'constructor', 'prototype', 'toString', internal, 3].map((key) => ({
      target: hero,
      key,
      value: 1,
    })),
    { target: chest, schema: 'Chest', key: 'extra', path: ['__proto__', 'x'], value: 1 },
    { target: chest, schema: 'Chest', key: 'extra' },
    { target: chase, key: 'offset', value: JSON.parse('{ "x": { "__proto__": {} } }') },
    { target: { layer, component: chase.component }, key: 'speed', value: 1 },
    { target: { layer: { ...layer, index: -1 } }, key: 'modal', value: true },
    { target: hero, key: 'x', value: 1, script: '' },
    { target: hero, key: 'x', control: 'readout' },
    { key: 'x', value: 1 },
    null,
  ];
  for (const edit of damaged)
    assert.throws(() => hz.parseRecording(recordingOf(edit)), /damaged: in entry 0, the edit/);
});

test.run();
