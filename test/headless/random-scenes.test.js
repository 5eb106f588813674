// Saving, loading and cloning keep everything, for seeded random scenes of all the built-in kinds.
import { pathToFileURL } from 'node:url';
import * as hz from 'hazel-web';
import { snapshot } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { publicStateOf } from '../support/public-state.js';
import { copiesOf, loadRandomSceneAssets, randomScene, schemas, showing } from '../support/random-scene.js';
import { generatedFiles } from '../support/random-scene-files.js';

const BASE = pathToFileURL('sandbox/examples/').href;
/** `SEEDS=200 npm run test:headless -- --match random-scenes` searches further. */
const SEEDS = Number(process.env.SEEDS ?? 2);

const app = new hz.Application(new hz.HeadlessWindow({ width: 400, height: 300 }));
let assets;

test.before(async () => {
  assets = await loadRandomSceneAssets(app, BASE, generatedFiles());
});

/** What a file gave is large, and never changes. */
const FROM_FILE = /\.(data|level|tile|pages)$/;
/** These come back in an equal form: a shader with its base's values, markup as spans, and a `Rect` as a record. */
const REWORDED = /\.shader\.uniforms$|RichText\.text$|\.flat$|\.area\.(center|right|top)$/;

const isSkipped = (value, path) => value instanceof hz.SceneLayer || FROM_FILE.test(path) || REWORDED.test(path);

function assertSameLines(actual, expected, what) {
  const [have, want] = [new Set(actual), new Set(expected)];
  const [lost, gained] = [expected.filter((line) => !have.has(line)), actual.filter((line) => !want.has(line))];
  assert.equal(gained.slice(0, 9), lost.slice(0, 9), what);
  assert.equal(actual, expected, what);
}

/** The snapshots and the public state of a tree as it enters a scene, and after some frames. */
const runOf = (root) =>
  showing(app, root, () => {
    const lines = () => snapshot(app, { components: true, precision: 12 }).split('\n');
    const entered = lines();
    for (let frame = 0; frame < 4; frame++) app.step(1 / 60);
    return { entered, stepped: lines(), state: publicStateOf(root, isSkipped) };
  });

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`a loaded and a cloned copy of random scene ${seed} save, read and run as it does`, async () => {
    const original = randomScene(seed, assets);
    const { text, save, loaded, clone } = await copiesOf(original, app, BASE);
    const copies = Object.entries({ loaded, clone });
    for (const [name, copy] of copies) assertSameLines(save(copy).split('\n'), text.split('\n'), `The text of ${name}`);
    const expected = runOf(original);
    for (const [name, copy] of copies)
      for (const [part, lines] of Object.entries(runOf(copy)))
        assertSameLines(lines, expected[part], `${name}: ${part}`);
  });
}

test('a scene that has run saves to a text that loads and saves the same', async () => {
  const original = randomScene(1, assets);
  const pending = showing(app, original, () => {
    for (let frame = 0; frame < 4; frame++) app.step(1 / 60);
    return copiesOf(original, app, BASE);
  });
  const { text, save, loaded } = await pending;
  assertSameLines(save(loaded).split('\n'), text.split('\n'), 'The text');
});

test('the random scenes hold every kind, and give each of its own properties a value', () => {
  const used = new Set();
  const note = (_key, value) => {
    const type = value?.$type ?? (value?.id && value.type);
    if (type) for (const key of ['', ...Object.keys(value.properties ?? value)]) used.add(`${type}.${key}`);
    return value;
  };
  const ownKeysOf = ({ properties, base }) =>
    Object.keys(properties).filter((key) => key !== 'enabled' && properties[key] !== base?.properties[key]);
  const wanted = schemas.flatMap((schema) =>
    schema.role === 'asset' ? [] : ['', ...ownKeysOf(schema)].map((key) => `${schema.type}.${key}`),
  );
  const unused = () => wanted.filter((name) => !used.has(name));
  for (let seed = 1; seed <= 30 && unused().length > 0; seed++)
    JSON.parse(hz.saveScene(randomScene(seed, assets), { schemas }), note);
  assert.equal(unused(), []);
});

test.run();
