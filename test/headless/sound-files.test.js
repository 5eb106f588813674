import { readdirSync, readFileSync } from 'node:fs';
import { Application, AssetError, HeadlessWindow, loaderOf, Random, soundAsset } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../support/near.js';

const base = 'test/support/sounds/';
const load = async (...addresses) =>
  (await loaderOf(new Application(new HeadlessWindow())).load({ sound: soundAsset(...addresses) }, { base })).sound;
const loadBytes = (bytes) => load(`data:;base64,${bytes.toString('base64')}`).catch((error) => error);

test('in Node each encoding has its duration, give or take the padding of its encoder', async () => {
  for (const file of readdirSync(base)) {
    const { name, duration } = await load(file);
    assert.is(name, file.split('.')[0]);
    near(duration, 0.5, /wav|flac|opus/.test(file) ? 1e-9 : 0.08);
  }
});

test('the first encoding that can be read is used, and a failure lists them all', async () => {
  assert.is((await load('gone.ogg', 'tone.wav', 'tone.mp3')).duration, 0.5);
  assert.match(
    await load('gone.ogg', '../near.js').catch(String),
    /gone\.ogg: there is no such file.*near\.js: expected a WAV/,
  );
});

test('a cut-off file is refused, wherever the format gives its length', async () => {
  for (const file of readdirSync(base).filter((name) => !/flac|aac/.test(name))) {
    const bytes = readFileSync(base + file);
    for (const share of [0.1, 0.5, 0.8])
      assert.match(String(await loadBytes(bytes.subarray(0, bytes.length * share))), /cut off/, `${file} at ${share}`);
  }
});

test('a corrupted header gives a sound or a clear error', async () => {
  const random = new Random(7);
  for (const file of readdirSync(base)) {
    for (let round = 0; round < 40; round++) {
      const bytes = readFileSync(base + file);
      for (let count = 0; count < 4; count++) bytes[Math.floor(random.range(0, 100))] = random.pick([0, 1, 127, 255]);
      const result = await loadBytes(bytes);
      if (result instanceof AssetError) assert.match(result.reason, /damaged|expected a WAV/);
      else assert.ok(result.duration >= 0 && result.duration < Infinity);
    }
  }
});

test.run();
