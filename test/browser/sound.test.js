import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { countLeaks } from '../support/leak-counter.js';
import { near } from '../support/near.js';

const test = browserSuite();

/** Gives `listen`, which swaps the device for an offline context, so that every sample can be read. */
function offlineDevice() {
  const RATE = 48_000;
  /** Seconds: a whole number of the context's 128-sample blocks. */
  const STEP = 0.008;
  window.steady = (level, seconds) => shaped(seconds, () => level);
  window.shaped = (seconds, levelAt) =>
    new hz.Sound({
      channels: [Float32Array.from({ length: seconds * RATE }, (_, at) => levelAt(at / RATE))],
      sampleRate: RATE,
    });

  /** Runs each cue at its time in seconds, with the app in step. Mono at the centre reads as its own level. */
  window.listen = async (seconds, cues) => {
    const context = new OfflineAudioContext(2, seconds * RATE, RATE);
    Object.defineProperty(context, 'state', { value: 'running' });
    window.AudioContext = new Proxy(AudioContext, { construct: () => context });
    const audio = hz.audioOf(start());
    audio.unlock();
    cues[0](audio);
    for (let step = 1; step * STEP < seconds; step++) {
      void context.suspend(step * STEP + 1e-9 - 64 / RATE).then(() => {
        app.step(STEP);
        cues[Math.round(step * STEP * 1000) / 1000]?.(audio);
        return context.resume();
      });
    }
    const buffer = await context.startRendering();
    const [left, right] = [0, 1].map((side) => buffer.getChannelData(side).map((sample) => sample * Math.SQRT2));
    const at = (time, side = left) => side[Math.round(time * RATE)];
    const jump = left.reduce(
      (most, sample, index) => Math.max(most, Math.abs(sample - (left[index - 1] ?? sample))),
      0,
    );
    return { at, right, jump };
  };
}

const offline = async (open, run) => (await open({ before: offlineDevice })).evaluate(run);

test('effects overlap, each with its volume, pan and rate', async (open) => {
  const heard = await offline(open, async () => {
    const tone = steady(0.25, 0.2);
    const { at, right } = await listen(1, {
      0: (audio) => audio.play(tone),
      0.12: (audio) => audio.play(tone, { volume: 0.5 }),
      0.4: (audio) => audio.play(tone, { pan: 1 }),
      0.64: (audio) =>
        audio.play(
          shaped(0.4, (time) => time),
          { rate: 2 },
        ),
    });
    return [0.05, 0.15, 0.25, 0.35, 0.5, 0.74, 0.86].map((time) => at(time)).concat(at(0.05, right), at(0.5, right));
  });
  near(heard, [0.25, 0.375, 0.125, 0, 0, 0.2, 0, 0.25, 0.25 * Math.SQRT2], 1e-3);
});

test('a positional sound is heard at the gain and side of its node, as the node moves', async (open) => {
  const heard = await offline(open, async () => {
    const node = new hz.SceneNode({ x: 200, y: 150 });
    const { at, right } = await listen(0.4, {
      0() {
        app.pushLayer(new hz.SceneLayer()).root.addChild(node);
        hz.playAt(node, steady(0.5, 1), { minDistance: 0, maxDistance: 400 });
      },
      0.08: () => (node.x = 400),
      0.16: () => (node.x = -300),
    });
    return [0.05, 0.14, 0.3].flatMap((time) => [at(time), at(time, right)]);
  });
  near(heard, [0.5, 0.5, 0, 0.125 * Math.SQRT2, 0, 0], 1e-3);
});

test('music loops with no gap, fades in a straight line and cross-fades', async (open) => {
  const { levels, jump } = await offline(open, async () => {
    const { at, jump } = await listen(2, {
      0: (audio) => audio.playMusic(steady(0.8, 0.05), { fade: 0.4 }),
      0.8: (audio) => audio.playMusic(steady(-0.4, 0.05), { fade: 0.4 }),
      1.4: (audio) => audio.music.fadeTo(0.4, 0),
      1.6: (audio) => audio.stopMusic(0.08),
    });
    return { levels: [0.1, 0.2, 0.7, 1, 1.3, 1.6, 1.64, 1.75].map((time) => at(time)), jump };
  });
  near(levels, [0.2, 0.4, 0.8, 0.2, -0.4, -0.2, -0.1, 0], 2e-3);
  assert.ok(jump < 1e-3, `a jump of ${jump}`);
});

test('groups, mute and stop act without a click', async (open) => {
  const { levels, jump } = await offline(open, async () => {
    const { at, jump } = await listen(0.6, {
      0(audio) {
        audio.group('music').volume = 0.5;
        audio.playMusic(steady(0.8, 1));
        audio.play(steady(0.2, 1));
      },
      0.08: (audio) => (audio.group('effects').muted = true),
      0.16: (audio) => (audio.master.volume = 0.5),
      0.24: (audio) => (audio.master.muted = true),
      0.32: (audio) => (audio.master.muted = audio.group('effects').muted = false),
      0.4: (audio) => audio.group('music').stop(),
      0.48: (audio) => audio.master.stop(),
    });
    return { levels: [0, 1, 2, 3, 4, 5, 6].map((index) => at(0.04 + 0.08 * index)), jump };
  });
  near(levels, [0.6, 0.4, 0.2, 0, 0.3, 0.1, 0], 1e-3);
  assert.ok(jump < 0.005, `a jump of ${jump}`);
});

test('a paused voice is silent and goes on from its place, whatever its rate has been', async (open) => {
  const levels = await offline(open, async () => {
    let voice;
    const { at } = await listen(0.8, {
      0: (audio) => (voice = audio.play(shaped(1, (time) => time))),
      0.08: () => (voice.rate = 2),
      0.16: (audio) => (audio.group('effects').paused = true),
      0.4: (audio) => (audio.group('effects').paused = false),
    });
    return [0.15, 0.3, 0.5].map((time) => at(time));
  });
  near(levels, [0.22, 0, 0.44], 2e-3);
});

/** Runs before any gesture, which `page.evaluate` would count as. */
function lockedGame() {
  addEventListener('load', () => {
    start();
    const overlay = layerWith({ onEvent: (event) => (event.handled = true) });
    app.pushOverlay(overlay);
    window.audio = hz.audioOf(app);
    const level = (value, seconds) =>
      new hz.Sound({ channels: [new Float32Array(8000 * seconds).fill(value)], sampleRate: 8000 });
    audio.playMusic(level(0.5, 1));
    audio.play(level(0.25, 0.1));
    app.run();
    document.querySelector('canvas').addEventListener('pointerdown', (event) => event.stopPropagation());
    window.loudness = () => {
      window.analyser ??= audio.output.connect(new AnalyserNode(audio.output.context));
      const samples = new Float32Array(1);
      analyser.getFloatTimeDomainData(samples);
      return samples[0] * Math.SQRT2;
    };
  });
}

const peek = async (page, expression) =>
  (await page.cdp.send('Runtime.evaluate', { expression, returnByValue: true })).result.value;

async function until(page, expression) {
  for (let tries = 0; tries < 400; tries++) {
    if (await peek(page, expression)) return;
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
  assert.unreachable(`never true: ${expression}`);
}

test('it waits for a gesture, and after each interruption the next one resumes it, even one that is handled', async (open) => {
  const page = await open({ before: lockedGame, hasTouch: true });
  await until(page, 'app.time > 0.5');
  assert.equal(await peek(page, '[audio.isUnlocked, !!audio.output, audio.music.isPlaying]'), [false, false, true]);
  const gestures = [
    () => page.touchscreen.tap(50, 50),
    () => page.keyboard.press('KeyA'),
    () => page.mouse.click(50, 50),
  ];
  for (const gesture of [...gestures, ...gestures]) {
    await gesture();
    await until(page, 'audio.isUnlocked && Math.abs(loudness() - 0.5) < 1e-3');
    await peek(page, 'audio.output.context.suspend()');
    await until(page, '!audio.isUnlocked');
  }
});

test("on unlocking, the music and the first click's own sound play in full, and stale effects not at all", async (open) => {
  const page = await open({ before: lockedGame });
  const watch = () => {
    const { start } = AudioBufferSourceNode.prototype;
    window.started = [];
    AudioBufferSourceNode.prototype.start = function (when, offset) {
      started.push([this.buffer.duration, offset]);
      start.call(this, when, offset);
    };
    // The grace is real time, which a busy machine could use up.
    performance.now = () => 1e9;
    const click = new hz.Sound({ channels: [new Float32Array(80)], sampleRate: 8000 });
    app.pushOverlay(layerWith({ onEvent: ({ type }) => type === 'KeyPressed' && audio.play(click) }));
  };
  await until(page, 'app.time > 0.2');
  await peek(page, `(${watch})()`);
  await page.keyboard.press('KeyA');
  await until(page, 'started.length >= 2');
  assert.equal(await peek(page, 'started'), [
    [1, 0],
    [0.01, 0],
  ]);
});

test('it pauses with the page, and a gesture does not wake a hidden one', async (open) => {
  const page = await open({ before: lockedGame });
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await page.mouse.click(50, 50);
  await until(page, 'audio.isUnlocked');
  await setHidden(true);
  await until(page, '!audio.isUnlocked');
  const clocks = '[audio.output.context.currentTime, audio.music.position]';
  const before = await peek(page, clocks);
  await page.mouse.click(50, 50);
  await page.waitForTimeout(150);
  assert.equal(await peek(page, clocks), before);
  await setHidden(false);
  await until(page, 'audio.isUnlocked && Math.abs(loudness() - 0.5) < 1e-3');
});

test('closing the app closes the device and leaves no listener', async (open) => {
  const page = await open({ before: countLeaks });
  const { before, after, states } = await page.evaluate(async () => {
    const counted = countLive().listeners;
    const contexts = [];
    for (let round = 0; round < 8; round++) {
      const audio = hz.audioOf(start());
      audio.playMusic(new hz.Sound({ channels: [new Float32Array(800)], sampleRate: 8000 }));
      contexts.push(audio.output.context);
      app.close();
      audio.unlock();
      contexts.push(...(audio.output ? [audio.output.context] : []));
    }
    for (let tries = 0; tries < 300 && contexts.some(({ state }) => state !== 'closed'); tries++) await frames(1);
    return { before: counted, after: countLive().listeners, states: contexts.map(({ state }) => state) };
  });
  assert.equal([after, states], [before, Array(8).fill('closed')]);
});

test("the session type is the page's until the app closes, and does no harm where there is none", async (open) => {
  const page = await open();
  const types = await page.evaluate(() => {
    const audio = hz.audioOf(start());
    audio.session = 'ambient';
    const session = (navigator.audioSession = { type: 'transient' });
    audio.session = 'ambient';
    audio.session = 'playback';
    const seen = [audio.session, session.type];
    app.close();
    return [...seen, session.type];
  });
  assert.equal(types, ['playback', 'playback', 'transient']);
});

test.run();
