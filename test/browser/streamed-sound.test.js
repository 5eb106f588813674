import * as assert from 'uvu/assert';
import { wavOf } from '../../.scripts/art/wav.mjs';
import { browserSuite } from '../support/browser.js';
import { heldFile, serveFiles } from '../support/file-server.js';
import { near } from '../support/near.js';

const test = browserSuite();
const RATE = 8000;
const LONG = wavOf(new Float32Array(600 * RATE).fill(0.5), RATE);
const SHORT = wavOf(new Float32Array(0.25 * RATE).fill(0.5), RATE);

/** Answers range requests, but never sends what lies past `limit` bytes. */
const ranged =
  (bytes, limit = bytes.length) =>
  (response) => {
    const start = Number(/\d+/.exec(response.req.headers.range)?.[0] ?? 0);
    response.writeHead(206, {
      'Accept-Ranges': 'bytes',
      'Content-Length': bytes.length - start,
      'Content-Range': `bytes ${start}-${bytes.length - 1}/${bytes.length}`,
    });
    response[limit < bytes.length ? 'write' : 'end'](bytes.subarray(start, limit));
  };

/** Serves the files from another origin. In the page, `load` streams one, and `level` reads what is heard. */
const streamTest = (title, files, run) =>
  test(title, async (open) => {
    const server = await serveFiles(files);
    const page = await open();
    await page.evaluate((base) => {
      window.audio = hz.audioOf(start());
      window.elements = [];
      window.Audio = new Proxy(Audio, { construct: (Real) => elements[elements.push(new Real()) - 1] });
      BaseAudioContext.prototype.decodeAudioData = () => Promise.reject(new Error('It was decoded whole.'));
      window.load = async (names, options) =>
        (await hz.loaderOf(app).load({ sound: hz.streamedSoundAsset(...names) }, { base, ...options })).sound;
      window.level = () => {
        window.analyser ??= audio.output.connect(new AnalyserNode(audio.output.context));
        const samples = new Float32Array(1);
        analyser.getFloatTimeDomainData(samples);
        return samples[0] * Math.SQRT2;
      };
    }, server.base);
    await page.mouse.click(50, 50);
    const hears = (wanted) => page.waitForFunction((value) => Math.abs(level() - value) < 0.01, wanted);
    await run(Object.assign(page, { hears }), server).finally(server.close);
  });

streamTest(
  'ten minutes of music load and play from their first tenth, through the groups, and pause in place',
  { 'long.wav': ranged(LONG, LONG.length / 10) },
  async (page, { urls }) => {
    const duration = await page.evaluate(async () => {
      audio.group('music').volume = 0.5;
      return audio.playMusic(await load(['long.wav'], { version: 7 })).sound.duration;
    });
    near(duration, 600, 0.01);
    await page.hears(0.25);
    await page.waitForFunction(() => elements.at(-1).currentTime > 0.1);
    await page.evaluate(() => void (audio.music.paused = true));
    await page.hears(0);
    assert.ok(await page.evaluate(() => ((audio.music.paused = false), elements.at(-1).currentTime > 0.1)));
    await page.hears(0.25);
    assert.equal([...new Set(urls)], ['long.wav?v=7']);

    await page.evaluate(() => audio.output.context.suspend());
    await page.waitForFunction(() => elements.at(-1).paused);
    await page.mouse.click(50, 50);
    await page.waitForFunction(() => !elements.at(-1).paused);
    await page.evaluate(() => app.close());
    await page.waitForFunction(() => elements.every((element) => element.paused && !element.src));
  },
);

streamTest('a server with no range requests still gives music that loops', { 'short.wav': SHORT }, async (page) => {
  await page.evaluate(async () => {
    audio.playMusic(await load(['short.wav']), { rate: 100 });
    window.rounds = 0;
    elements.at(-1).onseeked = () => rounds++;
  });
  await page.waitForFunction(() => rounds >= 2);
  await page.evaluate(() => void (audio.music.rate = 1));
  await page.hears(0.5);
});

streamTest(
  'a file that cannot be streamed fails by name, or falls back',
  { 'page.ogg': '<!doctype html><html></html>', 'silent.ogg': heldFile(), 'short.wav': ranged(SHORT) },
  async (page) => {
    const results = await page.evaluate(() => {
      const loads = [load(['page.ogg']), load(['silent.ogg'], { timeout: 0.1 }), load(['page.ogg', 'short.wav'])];
      return Promise.all(loads.map((loading) => loading.then(({ duration }) => duration, String)));
    });
    assert.match(results[0], /page.ogg: .*an HTML page/);
    assert.match(results[1], /silent.ogg: the server sent nothing for 0.1 s/);
    near(results[2], 0.25, 0.01);
  },
);

const [first, late] = [heldFile(), heldFile()];
streamTest(
  'a stream does not time out behind a download that flows, nor while the page is hidden',
  { 'first.bin': first, 'late.wav': late },
  async (page, { base }) => {
    // The test runs the page's timeouts by hand. A timeout that was started again has a new id.
    await page.evaluate((base) => {
      let lastId = 0;
      window.timeouts = new Map();
      window.setTimeout = (callback) => (timeouts.set(++lastId, callback), lastId);
      window.clearTimeout = (id) => timeouts.delete(id);
      window.expire = (ids = [...timeouts.keys()]) => ids.map((id) => timeouts.get(id)?.());
      window.download = hz.loaderOf(app).load({ first: hz.bytesAsset('first.bin') }, { base });
    }, base);
    await first.asked;
    await page.evaluate(() => void (window.stream = load(['late.wav']).then(({ duration }) => duration, String)));
    await late.asked;
    const ids = await page.evaluate(() => [...timeouts.keys()]);
    await first.send('data');
    await page.evaluate(async (ids) => {
      await download;
      expire(ids);
      Object.defineProperty(document, 'hidden', { value: true });
      expire();
    }, ids);
    ranged(SHORT)(await late.asked);
    near(await page.evaluate(() => stream), 0.25, 0.01);
  },
);

test.run();
