// `scenes-v1` holds scene files of version 1, and the built-in schemas as they were then.
// If a test here fails, mend the engine: those files never change.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import * as hz from 'hazel-web';
import { physicsSchemas } from 'hazel-web/physics';
import { snapshot } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { factsOfSchemas } from '../support/schema-facts.js';

const FOLDER = 'test/fixtures/scenes-v1/';
const schemas = [...hz.builtInSchemas, ...physicsSchemas];
const read = (name) => readFileSync(FOLDER + name, 'utf8');

async function load(name) {
  const app = new hz.Application(new hz.HeadlessWindow({ width: 400, height: 300 }));
  const { file } = await hz.loaderOf(app).load({ file: hz.sceneAsset(pathToFileURL(FOLDER + name).href, { schemas }) });
  return { app, file };
}

test('the fixture is as it was stored', () => {
  const hash = createHash('sha256');
  const names = readdirSync(FOLDER, { recursive: true }).filter((name) => /\.\w+$/.test(name));
  for (const name of names.map((each) => each.replaceAll('\\', '/')).sort((first, second) => (first < second ? -1 : 1)))
    hash.update(readFileSync(FOLDER + name));
  assert.is(hash.digest('hex').slice(0, 16), 'bf46f20256d85bd9');
});

test('the level loads to its snapshot, and saves to the same bytes', async () => {
  const { app, file } = await load('level.scene.json');
  const scene = new hz.SceneLayer();
  file.loadInto(scene);
  assert.fixture(hz.saveScene(scene, { schemas }), read('level.scene.json'));
  app.pushLayer(scene);
  assert.fixture(snapshot(app, { components: true }), read('snapshot.txt'));
});

test('each prefab saves to the same bytes', async () => {
  for (const name of readdirSync(`${FOLDER}prefabs`)) {
    const { file } = await load(`prefabs/${name}`);
    assert.fixture(hz.saveScene(file.instantiate().root, { schemas }), read(`prefabs/${name}`));
  }
});

test('every built-in type, key and default is still there', () => {
  const assetSchemas = Object.values(hz).filter((each) => each?.role === 'asset');
  const present = new Set(factsOfSchemas([...schemas, ...assetSchemas]));
  const lost = read('schemas.txt')
    .split('\n')
    .filter((fact) => !present.has(fact));
  assert.equal(lost, []);
});

test.run();
