import { AnimationClip, call, Sprite, sliceTexture, Texture } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { sceneRig } from '../support/scene.js';

test('timers fire on each frame, at an interval, a number of times and once, and lose no time', () => {
  const { scene, steps } = sceneRig();
  const counts = [0, 0, 0, 0, 0];
  [undefined, 0.5, { interval: 0.004 }, { interval: 0.1, times: 3, delay: 0 }].forEach((options, at) =>
    scene.schedule(() => counts[at]++, options),
  );
  const once = scene.scheduleOnce(() => counts[4]++, 0.5);
  steps(29);
  assert.equal([counts[1], counts[4]], [0, 0]);
  steps(1);
  assert.equal([counts, once.isDone], [[30, 1, 125, 3, 1], true]);
});

test('A stops itself and B and adds D: this frame A and C fire, and the next C and D', () => {
  const { scene, log, steps, heard } = sceneRig();
  const make = (name, also) => scene.schedule(() => log.push(name) && also?.());
  const a = make('A', () => [a.stop(), b.stop(), make('D')]);
  const b = make('B');
  make('C');
  steps(2);
  assert.is(heard(), 'A C C D');
});

test('a timer started by an action first advances in the next frame', () => {
  const { root, log, steps, heard } = sceneRig();
  root.runAction(call(() => root.schedule(() => log.push('timer'))));
  steps(2);
  assert.is(heard(), 'timer');
});

test('a timer pauses and ends with its node, and bad ones are refused', () => {
  const { add, log, steps, heard } = sceneRig();
  const node = add();
  const timer = node.schedule(() => log.push('tick'), 1);
  node.paused = true;
  steps(1, 5);
  node.paused = false;
  steps(1, 1);
  node.removeFromParent();
  assert.equal([heard(), timer.isDone], ['tick', true]);
  for (const options of [-1, Number.NaN, 1e-12, { times: 0 }, { every: 1 }])
    assert.throws(() => node.schedule(() => {}, options), /^schedule: /);
});

const pictures = sliceTexture(new Texture({ width: 4, height: 1 }), 1, 1);

function spriteRig() {
  const rig = sceneRig();
  const sprite = rig.root.addChild(new Sprite(pictures[3]));
  const film = (count) =>
    Array.from({ length: count }, () => [pictures.indexOf(sprite.texture), rig.steps(1, 0.1)][0]).join('');
  return { ...rig, sprite, film };
}

test('a clip plays once, in a loop or there and back', () => {
  for (const [mode, expected] of Object.entries({ once: '01122222', loop: '01120112', 'ping-pong': '01121101' })) {
    const { sprite, film } = spriteRig();
    sprite.play(new AnimationClip([pictures[0], { texture: pictures[1], duration: 0.2 }, pictures[2]], { mode }));
    assert.is(film(8), expected);
  }
});

test('playing the same clip does not restart it, and playing another replaces it', () => {
  const { sprite, film } = spriteRig();
  const walk = new AnimationClip(pictures.slice(0, 3), { mode: 'loop' });
  sprite.play(walk);
  film(1);
  sprite.play(walk);
  assert.is(film(3), '120');
  sprite.play(new AnimationClip([pictures[3]], { mode: 'loop' }));
  assert.equal([film(3), sprite.runningActionCount], ['333', 1]);
});

test('a long step skips no frame callback, and a finished clip can be played again from its own ending', () => {
  const { sprite, log, steps, heard } = spriteRig();
  const clip = new AnimationClip(pictures.map((texture, at) => ({ texture, onShow: () => log.push(at) })));
  sprite.play(clip, () => sprite.play(clip));
  steps(2, 1);
  assert.equal([heard(), sprite.clip], ['0 1 2 3 0 1 2 3', undefined]);
  assert.throws(() => new AnimationClip([]), /at least one frame/);
  assert.throws(() => new AnimationClip(pictures, { mode: 'loop', frameDuration: 0 }), /must take some time/);
});

test('a clip of 90,000 frames plays to its end', () => {
  const { root, steps } = sceneRig();
  const [first, last] = sliceTexture(new Texture({ width: 2, height: 1 }), 1, 1);
  const clip = new AnimationClip([...Array(89_999).fill(first), last], { frameDuration: 0.001 });
  const sprite = root.addChild(new Sprite(first));
  const running = sprite.play(clip);
  steps(2, 45.5);
  assert.ok(running.isDone && sprite.texture === last);
});

test.run();
