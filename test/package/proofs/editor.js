// The editor from end to end: `npm run edit` in the installed starter, and then the starter's `npm test` on the level.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as assert from 'uvu/assert';
import { editorUserOf } from '../../support/editor-user.js';
import { keepScreenshot } from '../../support/gallery.js';
import { edit, run, withServer } from '../support/commands.js';

const COMMAND = 'npm run edit -- --no-open';
const LEVEL = 'public/assets/level.scene.json';
const PREFAB = 'public/assets/wheel.scene.json';
/** What the browser itself says of requests to a server that has stopped. */
/** The code depends on how far a request had got when the test stopped the server. */
const SERVER_AWAY = /^Failed to load resource: net::ERR_/;

const NODE_TEST = `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HeadlessWindow, Sprite, sceneAsset } from 'hazel-web';
import { Driver } from 'hazel-web/testing';
import { Game } from '../src/game.js';
import { schemas } from '../src/schemas.js';

await test('the wheels turn and the rock falls', async () => {
  const level = sceneAsset('level.scene.json', { schemas, nodes: { rock: Sprite } });
  const game = new Game(new HeadlessWindow(), { assetFolder: 'public/assets/', level });
  const driver = new Driver(game);
  const { root } = await driver.waitFor(() => game.meadow);
  const wheels = root.findAll(({ name }) => name === 'wheel');
  const [rock] = root.findAll(({ name }) => name === 'rock');
  const [{ y }, { rotation }] = [rock, wheels[0]];
  driver.advance(1);
  assert.deepEqual(wheels.map((wheel) => Math.round(wheel.rotation - rotation)), [3, 3]);
  assert.ok(rock.y < y - 100);
});
`;

async function buildLevel(user) {
  await user.dragAsset('star.svg', 200, 200);
  await user.setProperty('Name', 'wheel');
  await user.addComponent('Spin');
  await user.setProperty('Speed', '3');
  await user.clickInViewport(200, 200);
  await user.createFile('Alt+P', PREFAB);
  await user.dragAsset('wheel', 450, 200);
  await user.dragAsset('firefly.svg', 330, 120);
  await user.setProperty('Name', 'rock');
  await user.addComponent('Rigid');
}

/** Presses the keys until the scene stops changing, and returns each text that the scene had. */
async function repeat(user, keys) {
  const texts = [];
  for (let text = await user.sceneText(); text !== texts.at(-1); text = await user.sceneText()) {
    texts.push(text);
    await user.press(keys);
  }
  return texts;
}

/** Runs after the starter's other proofs have installed its packages. */
export function proveEditor(test, project) {
  const savedText = () => readFileSync(join(project, LEVEL), 'utf8');

  test('a level is built, undone, played and saved in the editor, and no work is lost', async (open) => {
    let page;
    let user;
    await withServer(COMMAND, project, async ({ url }) => {
      page = await open({ url, viewport: { width: 1280, height: 800 } });
      user = editorUserOf(page);
      await user.untilOpen();
      await user.createFile('Alt+N', LEVEL);
      const empty = savedText();
      await buildLevel(user);
      const built = await user.sceneText();
      const kinds = JSON.parse(built).nodes.map(({ type, prefab, components = [] }) =>
        [type ?? prefab, ...components.map((each) => each.type)].join(),
      );
      assert.equal(kinds, ['Node', 'wheel.scene.json', 'wheel.scene.json', 'Sprite,RigidBody']);
      await keepScreenshot(page, 'starter-editor');

      const undone = await repeat(user, 'Mod+Z');
      assert.equal([undone.length, undone.at(-1)], [10, empty]);
      assert.equal(await repeat(user, 'Mod+Shift+Z'), undone.toReversed());

      await user.click('Play');
      await page.waitForFunction(() => {
        const [wheel, rock] = ['wheel', 'rock'].map(
          (name) => editor.game?.meadow?.root.findAll((node) => node.name === name)[0],
        );
        return wheel?.rotation > 0 && rock.y < wheel.y;
      });
      await keepScreenshot(page, 'starter-editor-playing');
      await user.click('Stop');
      assert.equal([await user.sceneText(), savedText()], [built, empty]);

      await user.press('Mod+S');
      assert.is(savedText(), built);
      await page.reload();
      await user.untilOpen();
      assert.is(await user.sceneText(), built);

      await user.dragInViewport([200, 200], [150, 260]);
      const unsaved = await user.sceneText();
      assert.is.not(unsaved, built);
      edit(
        join(project, 'src/spin.ts'),
        'export class',
        'Object.assign(globalThis, { isEdited: true });\nexport class',
      );
      await page.waitForFunction(() => window.isEdited);
      await user.untilOpen();
      assert.equal([await user.sceneText(), savedText()], [unsaved, built]);
    });

    await page.getByText('Server stopped').waitFor();
    const before = await user.sceneText();
    await user.dragInViewport([450, 200], [500, 260]);
    const latest = await user.sceneText();
    assert.is.not(latest, before);
    await user.press('Mod+S');
    assert.match((await page.evaluate(() => editor.messages)).at(-1), /Could not save .* does not answer/);

    await withServer(COMMAND, project, async () => {
      await page.getByText('Server stopped').waitFor({ state: 'detached' });
      await page.reload();
      await user.untilOpen();
      assert.is.not(savedText(), latest);
      await user.press('Mod+S');
      assert.is(savedText(), latest);
      await page.close();
    });
    assert.equal(
      page.complaints.splice(0).filter((text) => !SERVER_AWAY.test(text)),
      [],
    );
  });

  test('a Node test plays the level that the editor saved', async () => {
    const [schemas, assets, file] = ['src/schemas.ts', 'src/assets.ts', 'test/level.test.ts'].map((path) =>
      join(project, path),
    );
    edit(schemas, 'import { Spin', "import { rigidBodySchema } from 'hazel-web/physics';\nimport { Spin");
    edit(schemas, '  spriteSchema,', '  spriteSchema, rigidBodySchema,');
    edit(assets, 'meadow.scene.json', 'level.scene.json');
    writeFileSync(file, NODE_TEST);
    try {
      assert.match(await run('npm test', project), /pass 5\n. fail 0/);
      await run('npm run typecheck', project);
    } finally {
      rmSync(file);
      edit(assets, 'level.scene.json', 'meadow.scene.json');
    }
  });
}
