import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../support/near.js';
import { sceneRig } from '../support/scene.js';

const { playAt, SoundEmitter, SoundListener } = hz;
const growl = new hz.Sound({ duration: 1 }, 'growl');
const crackle = new hz.Sound({ duration: 0.5 }, 'crackle');
const heard = (voice) => [voice.gain, voice.pan];

/** The camera shows 800 units across, and is centred on (0, 0). */
function rig() {
  const parts = sceneRig();
  Object.assign(parts.scene.camera, { x: 0, y: 0 });
  return { ...parts, audio: hz.audioOf(parts.app) };
}

test('a sound starts with the gain and pan of its place', () => {
  const { add, audio } = rig();
  const at = (x, y) => heard(playAt(add({ x, y }), growl, { volume: 0.5 }));
  near([at(0, 0), at(-200, 0), at(300, 400), at(0, 800)].flat(), [1, 0, 1, -0.5, 0.25, 0.75, 0, 0]);
  near(
    audio.history.map(({ volume }) => volume),
    [0.5, 0.5, 0.125, 0],
  );
});

test('it follows its node, an ancestor and the camera within the frame', () => {
  const { scene, add, steps } = rig();
  const cart = add();
  const voice = playAt(add({ x: 100 }, cart), growl, { minDistance: 0, maxDistance: 400, offset: { x: 20, y: 0 } });
  scene.onUpdate = () => (cart.x = 80);
  steps(1);
  near(heard(voice), [0.25, 0.5]);
  scene.camera.x = 500;
  steps(1);
  near(heard(voice), [0.0625, -0.75]);
});

test('an app and a scene may have an addSystem of their own', () => {
  const { app, scene, add, steps } = rig();
  app.addSystem = scene.addSystem = () => assert.unreachable('addSystem was called');
  const voice = playAt(add(), growl);
  scene.camera.x = 200;
  steps(1);
  near(heard(voice), [1, -0.5]);
});

test('the pan turns with the camera, and the default range follows its zoom', () => {
  const { scene, add } = rig();
  Object.assign(scene.camera, { rotation: Math.PI / 2, zoom: 4 });
  near(heard(playAt(add({ y: 50 }), growl)), [1, 0.5]);
  near(heard(playAt(add({ x: 125 }), growl)), [0.25, 0]);
});

test("a voice's own volume and fades are left alone", () => {
  const { add, steps } = rig();
  const voice = playAt(add({ x: 500 }), growl);
  voice.fadeTo(0.5, 0);
  steps(1, 0.25);
  near([voice.volume, voice.gain], [0.5, 0.25]);
});

test('the nearest enabled listener hears in place of the camera', () => {
  const { add, steps } = rig();
  const [left, right] = [1000, 3000].map((x) => add({ x }).addComponent(new SoundListener()));
  const voice = playAt(add({ x: 2900 }), growl);
  near(heard(voice), [1, -0.25]);
  right.enabled = false;
  steps(1);
  assert.is(voice.gain, 0);
  left.node.removeFromParent();
  near(heard(playAt(add({ x: 100 }), growl)), [1, 0.25]);
});

test('when its node is removed, a sound plays on at that place, and a loop stops', () => {
  const { scene, add, steps } = rig();
  const goblin = add({ x: 200 });
  const [once, loop] = [false, true].map((isLoop) => playAt(goblin, growl, { loop: isLoop }));
  goblin.removeFromParent();
  scene.camera.x = 400;
  steps(3, 0.1);
  assert.equal([once.isPlaying, once.pan, loop.isDone], [true, -0.5, true]);
});

test('popping a scene ends its loops, and pushing it again starts its emitters', () => {
  const { app, scene, add, steps, audio } = rig();
  add().addComponent(new SoundEmitter(crackle));
  playAt(scene.root, growl, { loop: true });
  steps(1);
  app.popLayer(scene);
  steps(2, 0.1);
  assert.is(audio.master.voiceCount, 0);
  app.pushLayer(scene);
  steps(1);
  assert.equal([audio.master.voiceCount, audio.history.at(-1).name], [1, 'crackle']);
});

test('an emitter has a voice only while it is enabled and in range', () => {
  const { add, steps } = rig();
  const emitter = add({ x: 900 }).addComponent(new SoundEmitter(crackle, { volume: 0.5, group: 'ambience' }));
  const after = (change) => {
    Object.assign(emitter, change);
    steps(2, 0.1);
    return emitter.voice && [emitter.voice.volume, emitter.voice.rate];
  };
  const changes = [{}, { maxDistance: 1000 }, { volume: 0.25, rate: 2 }, { enabled: false }, { enabled: true }];
  assert.equal(changes.map(after), [undefined, [0.5, 1], [0.25, 2], undefined, [0.25, 2]]);
});

test('of 2,000 emitters the 32 loudest sound, and the music keeps its voice even when all of them change', () => {
  const { scene, add, steps, audio } = rig();
  const music = audio.playMusic(growl);
  const emitters = Array.from({ length: 2000 }, (_, x) =>
    add({ x: 10 * x }).addComponent(new SoundEmitter(crackle, { minDistance: 0 })),
  );
  for (const x of [5000, 5400, 5800, 6200, 6604]) {
    scene.camera.x = x;
    steps(1);
  }
  const sounding = emitters.filter(({ voice }) => voice?.isPlaying).map(({ node }) => node.x);
  assert.equal([sounding.length, sounding[0], sounding.at(-1), music.isPlaying], [32, 6450, 6760, true]);
});

test('sounds out of range give up their voices before those that are heard', () => {
  const { add } = rig();
  const close = playAt(add(), growl);
  const far = add({ x: 9000 });
  for (let count = 0; count < 100; count++) playAt(far, growl);
  assert.ok(close.isPlaying);
});

test('the scenes of an app share 32 voices, and a popped scene gives its share back', () => {
  const { app, scene, steps, audio } = rig();
  const scenes = [scene, app.pushLayer(new hz.SceneLayer()), app.pushLayer(new hz.SceneLayer())];
  const emitters = scenes.map(({ root, camera: { x, y } }, index) =>
    Array.from({ length: 40 }, () =>
      root.addChild(new hz.SceneNode({ x, y })).addComponent(new SoundEmitter(crackle, { volume: 1 + index })),
    ),
  );
  const counts = () => emitters.map((each) => each.filter(({ voice }) => voice?.isPlaying).length);
  steps(3, 0.1);
  const started = audio.history.length;
  steps(3, 0.1);
  assert.equal([counts(), audio.master.voiceCount, audio.history.length], [[0, 0, 32], 32, started]);
  app.popLayer(scenes[2]);
  steps(1);
  assert.equal(counts(), [0, 32, 0]);
});

test('in a mixer full of loops, those out of range give up their voices first, and the music never does', () => {
  const { add, audio } = rig();
  const music = audio.playMusic(growl);
  const loopAt = (x) => playAt(add({ x }), crackle, { loop: true });
  const close = loopAt(0);
  for (let count = 0; count < 100; count++) loopAt(9000);
  assert.ok(close.isPlaying);
  for (let count = 0; count < 100; count++) loopAt(0);
  assert.equal([close.isPlaying, music.isPlaying], [false, true]);
});

test('under a layer that pauses their scene, sounds still obey changes', () => {
  const { app, add, steps } = rig();
  const [fire, goblin] = [add(), add()];
  const loop = playAt(goblin, growl, { loop: true });
  app.pushLayer(new hz.Layer({ pausesBelow: true }));
  const emitter = fire.addComponent(new SoundEmitter(crackle));
  const gainAfter = (change) => {
    change();
    steps(2, 0.1);
    return emitter.voice?.gain;
  };
  const changes = [() => goblin.removeFromParent(), () => (fire.x = 500), () => (emitter.enabled = false)];
  assert.equal([changes.map(gainAfter), loop.isDone], [[1, 0.25, undefined], true]);
});

test('a still scene with an emitter asks for no frames', () => {
  const { app, add, steps } = rig();
  add({ x: 300 }).addComponent(new SoundEmitter(crackle));
  steps(3, 0.1);
  let requests = 0;
  app.requestFrame = () => requests++;
  steps(2);
  assert.is(requests, 0);
});

test('a streamed sound has its duration in Node, and ends by the clock of the app', async () => {
  const { app, audio, steps, log } = rig();
  const manifest = { theme: hz.streamedSoundAsset('missing.ogg', 'tone.wav') };
  const { theme } = await hz.loaderOf(app).load(manifest, { base: 'test/support/sounds/' });
  audio.play(theme, { onEnded: () => log.push('ended') });
  steps(2, 0.25);
  assert.equal([theme.duration, log], [0.5, ['ended']]);
});

test('misuse names the cause, and plays nothing', () => {
  const { root, audio } = rig();
  assert.throws(() => playAt({ x: 1, y: 2 }, growl), /playAt: expected a SceneNode/);
  assert.throws(() => playAt(new hz.SceneNode(), growl), /the node is in no scene/);
  assert.throws(() => playAt(new hz.SceneLayer().root, growl), /is not attached. Play the sound in its onAttach/);
  assert.throws(() => playAt(root, 'growl'), /playAt: expected a Sound/);
  assert.throws(() => playAt(root, growl, { pan: 1 }), /an option must be one of/);
  assert.throws(() => playAt(root, growl, { offset: { x: 1 } }), /offset.y must be a finite number/);
  assert.throws(() => new SoundEmitter(growl, { maxDistance: 0 }), /maxDistance must be/);
  assert.throws(() => audio.play(growl, { gain: -1 }), /gain must be/);
  assert.equal(audio.history, []);
});

test.run();
