import { Application, audioOf, HeadlessWindow, Layer, Sound } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../support/near.js';

const beep = new Sound({ channels: [new Float32Array(4000)], sampleRate: 8000 }, 'beep');
const tune = new Sound({ duration: 2 }, 'tune');
const march = new Sound({ duration: 3 }, 'march');

function start() {
  const app = new Application(new HeadlessWindow());
  const wait = (seconds) => {
    for (let frame = 0; frame < Math.round(seconds * 60); frame++) app.step(1 / 60);
  };
  return { app, audio: audioOf(app), wait };
}

test('headless, it records what would have played, and two apps never meet', () => {
  const { app, audio, wait } = start();
  audio.play(beep);
  app.step(0.25);
  audio.group('voices').muted = true;
  audio.play(beep, { volume: 0.5, pan: -1, rate: 2, group: 'voices' });
  audio.playMusic(tune);
  assert.equal(audio.history, [
    { name: 'beep', time: 0, group: 'effects', volume: 1, pan: 0, rate: 1, loop: false, muted: false },
    { name: 'beep', time: 0.25, group: 'voices', volume: 0.5, pan: -1, rate: 2, loop: false, muted: true },
    { name: 'tune', time: 0.25, group: 'music', volume: 1, pan: 0, rate: 1, loop: true, muted: false },
  ]);
  assert.equal([audioOf(app) === audio, start().audio.history, audio.isUnlocked], [true, [], true]);
  assert.is(audio.master.voiceCount, 3);
  wait(0.25);
  assert.is(audio.master.voiceCount, 1);
});

test('a voice ends on the app clock, by its rate, before that frame updates', () => {
  const { app, audio, wait } = start();
  const log = [];
  const voice = audio.play(beep, { onEnded: () => log.push(`ended ${app.frameCount}`) });
  audio.play(beep, { rate: 2, onEnded: () => log.push(`fast ${app.frameCount}`) });
  audio.play(beep, { onEnded: () => log.push('stopped') }).stop(0.1);
  app.pushLayer(new Layer()).onUpdate = () => app.frameCount === 30 && log.push(`playing ${voice.isPlaying}`);
  wait(1);
  assert.equal(log, ['fast 15', 'ended 30', 'playing false']);
});

test('an onEnded that throws or stops other voices disturbs nothing', () => {
  const { app, audio } = start();
  const log = [];
  audio.play(beep, { onEnded: () => JSON.parse('boom') });
  audio.play(beep, { onEnded: () => audio.master.stop() });
  audio.play(beep, { onEnded: () => log.push(audio.play(tune).isPlaying) });
  assert.throws(() => app.step(0.5), /boom/);
  assert.equal([log, audio.master.voiceCount], [[true], 1]);
});

test('music loops, cross-fades, and goes on when asked for again', () => {
  const { audio, wait } = start();
  const first = audio.playMusic(tune, { volume: 0.8 });
  wait(4.5);
  assert.is(audio.playMusic(tune), first);
  near(first.position, 0.5);
  const second = audio.playMusic(march, { fade: 1 });
  wait(0.25);
  first.volume = 1;
  near([first.volume, second.volume], [0.6, 0.25]);
  wait(0.75);
  assert.equal([first.isDone, second.volume, audio.music === second], [true, 1, true]);
  audio.stopMusic(1);
  assert.is(audio.music, undefined);
  assert.is.not(audio.playMusic(march), second, 'music that is fading out starts afresh');
});

test('pausing a voice, its group or the master holds its place and its fade', () => {
  const { audio, wait } = start();
  for (const holder of [(voice) => voice, () => audio.group('effects'), () => audio.master]) {
    const voice = audio.play(tune, { fade: 1 });
    wait(0.5);
    holder(voice).paused = true;
    wait(3);
    near([voice.position, voice.volume], [0.5, 0.5]);
    assert.equal([voice.isPlaying, voice.isDone], [false, false]);
    holder(voice).paused = false;
    wait(1.5);
    assert.ok(voice.isDone);
  }
});

test('a flood of effects replaces the oldest, never the music, and the history is bounded', () => {
  const { audio } = start();
  const music = audio.playMusic(tune, { loop: false });
  const engine = audio.play(tune, { loop: true });
  const voices = Array.from({ length: 2000 }, () => audio.play(beep));
  assert.equal([audio.master.voiceCount, audio.history.length], [64, 1000]);
  assert.equal(
    [music, engine, voices[0], voices.at(-1)].map(({ isDone }) => isDone),
    [false, false, true, false],
  );
});

test('on demand, frames come until a sound has ended and then stop', async () => {
  const app = new Application(new HeadlessWindow(), { onDemand: true });
  app.run();
  audioOf(app).playMusic(tune);
  await new Promise((onEnded) => audioOf(app).play(beep, { rate: 5, onEnded }));
  await new Promise((resolve) => setTimeout(resolve, 60));
  const { frameCount } = app;
  await new Promise((resolve) => setTimeout(resolve, 100));
  assert.is(app.frameCount, frameCount);
  app.close();
});

test('closing stops everything, and later sounds are moot', () => {
  const { app, audio } = start();
  const music = audio.playMusic(tune);
  app.close();
  assert.equal([music.isDone, audio.play(beep).isDone, audio.history.length], [true, true, 1]);
});

test('misuse names the call and the value, and starts nothing', () => {
  const { audio } = start();
  const music = audio.playMusic(tune);
  assert.throws(() => audio.play('beep.wav'), /audio.play: expected a Sound, but got "beep.wav"/);
  assert.throws(() => audio.play(beep, { pan: 2 }), /pan must be from -1 to 1, but got 2/);
  assert.throws(() => audio.play(beep, { volum: 1 }), /"volum"/);
  assert.throws(() => audio.playMusic(march, { rate: 0 }), /audio.playMusic: rate/);
  assert.throws(() => (music.volume = Number.NaN), /voice.volume.*NaN/);
  assert.throws(() => new Sound({ channels: [], sampleRate: 8000 }), /one or two/);
  assert.throws(() => audioOf(new HeadlessWindow()), /expected an Application/);
  assert.equal([audio.history.length, music.isPlaying], [1, true]);
});

test('headless, the session type is only remembered, and a wrong one changes nothing', () => {
  const { audio } = start();
  assert.is(audio.session, 'auto');
  audio.session = 'playback';
  assert.throws(() => (audio.session = 'loud'), /audio.session.*playback.*"loud"/);
  assert.is(audio.session, 'playback');
});

test.run();
