// Whatever is removed, replaced or popped can be collected at once, with no further frame or event.
import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { appWith } from '../support/spy.js';
import { mapOf, tileLayer } from '../support/tiled.js';
import { survivorsOf } from '../support/tools.js';

const BOX = { x: 100, y: 100, width: 80, height: 80 };
const texture = new hz.Texture({ width: 8, height: 8 });
const sharedFilter = new hz.ShaderFilter({ fragment: '' });

const KINDS = {
  node: () => new hz.SceneNode(BOX),
  sprite: () => new hz.Sprite(texture, BOX),
  label: () => new hz.Label('text'),
  emitter: () => new hz.ParticleEmitter(BOX),
  button: () => new hz.Button('Go', { ...BOX, autoFocus: true }),
  field: () => new hz.TextField('Name', { ...BOX, autoFocus: true }),
  menu: () => new hz.Menu('Menu', [{ text: 'One' }, { text: 'Two' }], BOX),
  list: () => new hz.ScrollView(new hz.Column([new hz.Button('Row', { autoFocus: true })]), BOX),
  stick: () => new hz.ScreenStick('Screen:move', BOX),
  map() {
    const map = mapOf([tileLayer(['11', '11'])]);
    hz.addTileColliders(map.tileLayer('ground'));
    return map;
  },
};

/** What a game may have done with a node. Each closure holds the node, as a game's would. */
const USES = {
  followed: (node, scene) => scene.camera.follow(node),
  pinned: (node) => hz.pin(node, { left: 60, bottom: 60 }),
  moving: (node) => node.runAction(hz.moveBy(9, { x: 1, y: 0 })),
  timed: (node) => node.schedule(() => node),
  colliding: (node) => hz.addCollider(node, { shape: hz.circleShape(500), onEnded: () => node }),
  swept: (node) => hz.addCollider(node, { swept: true }),
  touched: (node) => node.addListener(new hz.TouchOneByOneListener({ onBegan: () => Boolean(node) })),
  dragged: (node) => node.addListener(new hz.GestureListener({ hitTest: false, onDrag: () => node })),
  hovered: (node) => node.addListener(new hz.HoverListener({ onEnter: () => node })),
  keyed: (node) => node.addListener(new hz.KeyboardListener({ onTyped: () => node })),
  filtered: (node) => (node.filters = [sharedFilter]),
  glowing: (node) => node.addComponent(new hz.Emissive()),
  lifted: (node) => (node.globalZOrder = 1),
};

const STATES = {
  running() {},
  paused: (app) => app.pushOverlay(new hz.Layer({ pausesBelow: true })),
  covered: (app) => app.pushOverlay(new hz.Dialog({ title: 'Paused', pausesBelow: true })),
  rootPaused: (_, scene) => (scene.root.paused = true),
  stopped: (_, scene) => (scene.timeScale = 0),
  popped: (app, scene) => app.popLayer(scene),
  leaving: (_, scene) => hz.replaceScene(scene, new hz.SceneLayer(), hz.slideTransition(9)),
};

function pressEverything({ window }) {
  window.send(new hz.MouseMovedEvent(100, 100));
  window.send(new hz.TouchBeganEvent(0, 100, 100));
  window.send(new hz.TouchMovedEvent(0, 100, 130));
  window.send(new hz.KeyPressedEvent('Space'));
}

/** Plays one case in a function of its own, so that no variable of the test holds the node. */
function removeNode(seed, kept, refs) {
  const random = new hz.Random(seed);
  const scene = new hz.SceneLayer();
  const app = appWith(scene);
  const [kind, state] = [KINDS, STATES].map((table) => random.pick(Object.keys(table)));
  const uses = Object.keys(USES).filter(() => random.chance(0.3));
  const home = random.pick(['root', 'mask', 'panel']);
  const way = random.pick(uses.includes('colliding') ? ['removeFromParent'] : ['removeFromParent', 'detach']);
  hz.addCollider(scene.root.addChild(new hz.SceneNode(BOX)), { onBegan() {} });
  const node = KINDS[kind]();
  if (home === 'mask') scene.root.addChild(new hz.ClipNode({ mask: node }));
  else scene.root.addChild(home === 'root' ? node : new hz.Panel([node]));
  for (const use of uses) USES[use](node, scene);
  for (let frames = random.integer(0, 2); frames > 0; frames--) app.step(0.01);
  if (random.chance(0.7)) pressEverything(app);
  STATES[state](app, scene);
  node[way]();
  kept.push(app, scene);
  refs.set(
    `seed ${seed}: ${way} of a ${kind} (${uses.join(' ')}) in the ${home} of a ${state} scene`,
    new WeakRef(node),
  );
}

test('a removed node can be collected, whatever it was doing and whatever state its scene is in', async () => {
  const [kept, refs] = [[], new Map()];
  for (let seed = 1; seed <= 300; seed++) removeNode(seed, kept, refs);
  assert.equal(await survivorsOf(refs), []);
  assert.is(kept.length, 600);
});

const WAYS_OUT = {
  pop: (app, scene) => app.popLayer(scene),
  replace: (_, scene, next) => hz.replaceScene(scene, next),
  fade: (app, scene, next) => (hz.replaceScene(scene, next, hz.fadeTransition(0.1)), app.step(0.1)),
  slide: (app, scene, next) => (hz.replaceScene(scene, next, hz.slideTransition(0.1)), app.step(0.1)),
};

function removeScene(seed, kept, refs) {
  const random = new hz.Random(seed);
  const [scene, next] = [new hz.SceneLayer(), new hz.SceneLayer()];
  const app = appWith(new hz.Layer(), scene);
  const [kind, way] = [KINDS, WAYS_OUT].map((table) => random.pick(Object.keys(table)));
  const node = scene.root.addChild(KINDS[kind]());
  const uses = Object.keys(USES).filter(() => random.chance(0.3));
  for (const use of uses) USES[use](node, scene);
  app.step(0.01);
  if (random.chance(0.5)) {
    const dialog = app.pushOverlay(new hz.Dialog({ title: 'Sure?', choices: ['Yes'] }));
    const { x, y } = hz.findByRole(app, 'button', 'Yes').boundingBox.center;
    app.window.send(new hz.TouchBeganEvent(1, x, y), new hz.TouchEndedEvent(1, x, y));
    refs.set(`seed ${seed}: a closed dialog`, new WeakRef(dialog));
  }
  pressEverything(app);
  // A hero often moves on to the next scene.
  if (random.chance(0.5)) {
    node.detach();
    next.root.addChild(node);
  }
  WAYS_OUT[way](app, scene, next);
  kept.push(app, next);
  refs.set(`seed ${seed}: ${way} of a scene with a ${kind} (${uses.join(' ')})`, new WeakRef(scene));
}

test('a scene that was popped or replaced, and a dialog that was closed, can be collected', async () => {
  const [kept, refs] = [[], new Map()];
  for (let seed = 1; seed <= 120; seed++) removeScene(seed, kept, refs);
  assert.equal(await survivorsOf(refs), []);
  assert.is(kept.length, 240);
});

test('a removed collider is still named to the partner that is owed its ending, however long the pause', async () => {
  const scene = new hz.SceneLayer();
  const app = appWith(scene);
  const ended = [];
  hz.addCollider(scene.root.addChild(new hz.SceneNode(BOX)), { onEnded: (other) => ended.push(other.node.name) });
  hz.addCollider(scene.root.addChild(new hz.SceneNode({ ...BOX, name: 'coin' })));
  app.step(0);
  scene.root.findByName('coin').removeFromParent();
  await new Promise((resolve) => setTimeout(resolve));
  gc();
  app.step(0);
  assert.equal(ended, ['coin']);
});

test('a camera follows its node again when the node comes back', () => {
  const scene = new hz.SceneLayer();
  const app = appWith(scene);
  const hero = scene.root.addChild(new hz.SceneNode());
  scene.camera.follow(hero);
  hero.removeFromParent();
  hero.x = 77;
  app.step(0);
  assert.is(scene.camera.x, 400);
  scene.root.addChild(hero);
  app.step(0);
  assert.is(scene.camera.x, 77);
});

test.run();
