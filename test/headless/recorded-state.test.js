// What a recording's checksums cover, and whose text it holds.
import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { mapOf, tileLayer } from '../support/tiled.js';
import { rejectionOf } from '../support/tools.js';

const sheet = new hz.Texture({ width: 8, height: 4 });
const frames = hz.sliceTexture(sheet, 4, 4);
const objectLayer = { type: 'objectgroup', name: 'things', objects: [{ id: 1, x: 0, y: 0 }] };
const machine = () => new hz.StateMachine('calm').addState('angry').addEvent('poke', 'calm', 'angry');
const after = (node, change) => (change(node), node);

/** Each makes a node that differs, in that one way, between `n` of 0 and 1. */
const DIFFERENCES = {
  'a colour': (n) => new hz.ColorNode(n),
  'a blend mode': (n) => new hz.ColorNode(0, { blendMode: ['normal', 'add'][n] }),
  'sorting by y': (n) => new hz.SceneNode({ ySort: n === 1 }),
  'a sorting offset': (n) => new hz.SceneNode({ ySortOffset: n }),
  'a tag': (n) => new hz.SceneNode({ tag: n }),
  'a sprite’s frame': (n) => new hz.Sprite(frames[n]),
  'a label’s colour': (n) => new hz.Label('a', { color: n }),
  'a label’s outline': (n) => new hz.Label('a', { outline: { width: 1, color: n } }),
  'a label’s font': (n) => new hz.Label('a', { font: new hz.Font('serif', { weight: 400 + n }) }),
  focus: (n) => new hz.Button('a', { autoFocus: n === 1 }),
  'a shape’s fill': (n) => new hz.ShapeNode().addCircle(0, 0, 1, { fill: n }),
  'a shape’s gradient': (n) =>
    new hz.ShapeNode().addCircle(0, 0, 1, { fill: new hz.RadialGradient({ stops: [0, n] }) }),
  'a line’s end': (n) => new hz.ShapeNode().addLine([0, n + 1].map((x) => ({ x, y: 0 }))),
  'an inverted clip': (n) => new hz.ClipNode({ inverted: n === 1 }),
  'a slider': (n) => new hz.Slider('a', { value: n }),
  'a toggle': (n) => new hz.Toggle('a', { checked: n === 1 }),
  'a progress bar': (n) => new hz.ProgressBar('a', { value: n }),
  'a disabled panel': (n) => new hz.Panel([], { enabled: n === 0 }),
  'a theme': (n) => after(new hz.SceneNode(), (node) => hz.setTheme(node, { accent: n })),
  'particles’ size': (n) => new hz.ParticleEmitter({ burst: 3, startSize: 5 + n }),
  'a tile': (n) => after(mapOf([tileLayer(['11'])]), (map) => map.tileLayer('ground').setTile(0, 0, 2 + n)),
  'a map’s object': (n) => after(mapOf([objectLayer]), (map) => (map.objectLayer('things').objects[0].x = n)),
  'a state machine': (n) =>
    Object.assign(new hz.SceneNode(), { mood: after(machine(), (it) => n && it.doEvent('poke')) }),
  'a parent': (n) =>
    after(new hz.SceneNode(), (top) => [top, top.addChild(new hz.SceneNode())][n].addChild(new hz.SceneNode())),
};

function record(create) {
  const window = new hz.HeadlessWindow();
  const recorder = new hz.Recorder(window);
  const app = create(window);
  for (let frame = 0; frame < 3; frame++) app.step(0.01);
  return recorder.stop();
}

const showing = (createNode) => (window) => {
  const app = new hz.Application(window);
  app.pushLayer(new hz.SceneLayer()).root.addChild(createNode(app));
  return app;
};

for (const [name, createNode] of Object.entries(DIFFERENCES)) {
  test(`a replay that differs only in ${name} is a difference`, async () => {
    const [same, other] = [0, 1].map((n) => showing(() => createNode(n)));
    const recording = record(same);
    await hz.replay(recording, same);
    const difference = await rejectionOf(hz.replay(recording, other));
    assert.equal([recording.version, difference.name, difference.frame], [2, 'ReplayDifference', 1]);
  });
}

test('a replay in which a sprite changes to another texture of the same size is a difference', async () => {
  const [same, other] = [sheet, new hz.Texture({ width: 8, height: 4 })].map((texture) =>
    showing(() => after(new hz.Sprite(sheet), (sprite) => sprite.scheduleOnce(() => (sprite.texture = texture), 0.02))),
  );
  assert.is((await rejectionOf(hz.replay(record(same), other))).frame, 2);
});

test('a replay with another clear colour is a difference', async () => {
  const [same, other] = [0, 1].map((n) => showing((app) => ((app.clearColor = n), new hz.SceneNode())));
  assert.match((await rejectionOf(hz.replay(record(same), other))).message, 'clearColor');
});

test('a Random, a shape or an action in `onSnapshot` counts as the JSON that it has always had', async () => {
  const released = [
    { _state: { 0: 454157424, 1: 1154178967, 2: 3433216177, 3: 16 } },
    { points: [{ x: 0, y: 0 }], radius: 1, isBox: false },
    { _isLine: false, _period: null },
  ];
  const [asData, asObjects] = [released, [new hz.Random(1), hz.circleShape(1), hz.delay(1)]].map((state) =>
    showing(() => Object.assign(new hz.SceneNode(), { onSnapshot: () => state })),
  );
  await hz.replay(record(asData), asObjects);
});

/** The letters whose measurements a recording holds, in order. */
function lettersIn({ entries }) {
  const keys = entries.filter((entry) => entry[0] === 'read' && entry[1].startsWith('text:')).map(([, key]) => key);
  const letters = new Set(keys.flatMap((key) => key.split('|')[1].trim().split('')));
  return [...letters].sort((first, second) => first.localeCompare(second)).join('');
}

function twoApps() {
  const windows = [new hz.HeadlessWindow(), new hz.HeadlessWindow()];
  const recorders = windows.map((window) => new hz.Recorder(window));
  const apps = windows.map((window) => new hz.Application(window));
  const scenes = apps.map((app) => app.pushLayer(new hz.SceneLayer()));
  return { apps, scenes, letters: () => recorders.map((recorder) => lettersIn(recorder.stop())) };
}

test('each of two recordings holds its own app’s text alone, shared letters included', () => {
  const { scenes, letters } = twoApps();
  scenes[0].root.addChild(new hz.Label('abs'));
  scenes[1].root.addChild(new hz.Label('xys'));
  scenes[0].root.addChild(new hz.Button('c'));
  assert.equal(letters(), ['abcs', 'sxy']);
});

test('text that is set or measured in a callback belongs to that app', () => {
  const { apps, scenes, letters } = twoApps();
  const labels = scenes.map(({ root }) => root.addChild(new hz.Label('')));
  scenes[0].onUpdate = () => (hz.measureText('m'), (labels[0].text = 'a'), new hz.Label('u'));
  scenes[1].onUpdate = () => (hz.measureText('n'), (labels[1].text = 'b'), new hz.Label('v'));
  for (const app of apps) app.step(0);
  assert.equal(letters(), ['amu', 'bnv']);
});

test('a label in a scene that is pushed later belongs to the app that gets the scene', () => {
  const { apps, letters } = twoApps();
  const scene = new hz.SceneLayer();
  const label = scene.root.addChild(new hz.Label('q'));
  apps[0].pushLayer(scene);
  label.removeFromParent();
  assert.equal(letters(), ['q', '']);
});

test('text that is measured after a load belongs to the app that loaded', async () => {
  const { apps, letters } = twoApps();
  const loading = hz.loaderOf(apps[0]).load({ terms: hz.textAsset('LICENSE') });
  apps[1].step(0);
  await loading;
  hz.measureText('k');
  apps[1].step(0);
  assert.equal(letters(), ['k', '']);
});

test('a recording holds none of the text that was measured before it began', () => {
  hz.measureText('old');
  assert.is(lettersIn(record(showing(() => new hz.Label('new')))), 'enw');
});

test.run();
