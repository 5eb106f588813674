import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as assert from 'uvu/assert';
import { root } from '../../../.scripts/install.mjs';
import { readJson, run } from '../support/commands.js';

export function proveManifest(test, installed, tarball) {
  const manifest = readJson(installed, 'node_modules/hazel-web/package.json');

  test('publint has nothing to say', async () => {
    assert.match(await run(`npx --no -- publint run "${tarball}" --strict`, installed), /All good!/);
  });

  test('arethetypeswrong passes on every entry point', async () => {
    const report = await run(`npx --no -- attw "${tarball}" --profile esm-only --no-definitely-typed`, installed);
    for (const path of Object.keys(manifest.exports)) assert.match(report, `"hazel-web${path.slice(1)}"`);
  });

  test('the package says that it has no side effects', () => {
    assert.is(manifest.sideEffects, false);
  });

  test("the editor's libraries are inside its file, with their licences, and it imports in Node", async () => {
    const [, licenses] = readFileSync(
      join(installed, 'node_modules/hazel-web/dist/engine/editor/index.js'),
      'utf8',
    ).split('/*!\n');
    for (const name of ['preact', 'dockview-core']) {
      assert.not(existsSync(join(installed, 'node_modules', name)));
      assert.match(licenses, new RegExp(`^${name} \\d`, 'm'));
    }
    const script =
      "const [{ Editor }, { Application }] = [await import('hazel-web/editor'), await import('hazel-web')];";
    assert.is(
      await run(
        `node --input-type=module -e "${script} console.log(Editor.prototype instanceof Application)"`,
        installed,
      ),
      'true',
    );
  });

  test('no lock file names a registry', () => {
    for (const folder of ['.', 'test/package/apps'])
      assert.not.match(readFileSync(join(root, folder, 'package-lock.json'), 'utf8'), /"resolved"|\.tgz/);
  });
}
