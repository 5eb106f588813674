// The program in `release-1` ran on the first release in Chromium, with real input, and stored the files beside it.
// `replay-v2` is a recording of the same program, made when version 2 was.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import * as hz from 'hazel-web';
import { Driver } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Apiary } from '../fixtures/release-1/program.ts';
import { rejectionOf, warningsOf } from '../support/tools.js';

/** The start of each file's SHA-256. If a test here fails, mend the engine: these files never change. */
const DIGESTS = {
  'release-1/program.ts': 'a9292bed98a78a31',
  'release-1/recording.json': 'acc8df9fd51bc58b',
  'release-1/input-map.json': 'ead2acbb3438ded0',
  'release-1/settings.json': '6a0deb53cfd9b3cc',
  'replay-v1/orchard.js': '35e5679925fa99e8',
  'replay-v1/recording.json': 'aee62d5fafb1fddb',
  'replay-v2/recording.json': '502423f959188db9',
};

const read = (file) => readFileSync(`test/fixtures/${file}`, 'utf8');
const create = (window) => new Apiary(window);

test('the fixtures are as they were stored', () => {
  for (const [file, digest] of Object.entries(DIGESTS))
    assert.is(createHash('sha256').update(read(file)).digest('hex').slice(0, 16), digest, file);
});

test('the released program plays, with no warning', () => {
  const warnings = warningsOf(() => {
    const app = create(new hz.HeadlessWindow({ width: 400, height: 300 }));
    const driver = new Driver(app);
    driver.advance(1);
    driver.hold('ArrowRight', 1.5);
    driver.press('Escape');
    driver.tap({ role: 'switch' });
    driver.tap({ role: 'button', name: 'Done' });
    assert.ok(app.garden.score > 0);
    assert.equal([app.settings.get('music'), app.settings.get('player').scores], [false, [app.garden.score]]);
  });
  assert.equal(warnings, []);
});

for (const [version, file, score] of [
  [1, 'release-1/recording.json', 3],
  [2, 'replay-v2/recording.json', 6],
]) {
  test(`a version ${version} recording verifies, frame by frame`, async () => {
    const recording = hz.parseRecording(read(file));
    const app = await hz.replay(recording, create);
    assert.equal([recording.version, app.frameCount], [version, recording.checksums.length]);
    assert.equal(app.settings.get('player'), { name: 'Zoë', scores: [score] });
  });
}

const changed = (change) => (window) => {
  const app = create(window);
  change(app.garden);
  return app;
};

test('version 1 is verified by its own rule, which covers a position and not a colour', async () => {
  const recolored = changed(({ sign }) => (sign.color = 0));
  const moved = changed(({ bee }) => (bee.x += 1));
  await hz.replay(read('release-1/recording.json'), recolored);
  assert.is((await rejectionOf(hz.replay(read('release-1/recording.json'), moved))).node.name, 'bee');
  assert.is((await rejectionOf(hz.replay(read('replay-v2/recording.json'), recolored))).node.text, 'Honey: 0');
});

test('the released input map opens whole, and is saved again as it was', () => {
  const { controls } = create(new hz.HeadlessWindow()).garden;
  controls.reset();
  controls.load(read('release-1/input-map.json'));
  assert.equal(controls.controlsOf('dash'), ['KeyZ', 'PadSouth']);
  assert.equal(controls.controlsOf('move.left'), ['KeyQ', 'Screen:move.left']);
  assert.equal(JSON.parse(controls.save()).bindings, JSON.parse(read('release-1/input-map.json')).bindings);
});

test('the released settings open whole', () => {
  const getItem = (key) => (key === 'hazel-web:settings:apiary' ? read('release-1/settings.json') : null);
  const { settings } = new Apiary(new hz.HeadlessWindow(), { getItem, setItem() {}, removeItem() {} });
  assert.equal(
    [settings.problem, ...['volume', 'music', 'player'].map((key) => settings.get(key))],
    [undefined, 0.5, false, { name: 'Zoë', scores: [3] }],
  );
});

test.run();
