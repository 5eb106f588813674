import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as assert from 'uvu/assert';
import { edit, run } from '../support/commands.js';

/** Runs a script that draws an empty app after `setUp`, and returns the message of its failure. */
async function failureIn(folder, setUp = '') {
  const files = ['empty-game.mjs', 'draw.mjs'].map((name) => join(folder, name));
  writeFileSync(files[0], "export { Application as default } from 'hazel-web';");
  writeFileSync(
    files[1],
    `import { Application, HeadlessWindow } from 'hazel-web';
    import { Driver, pixelsOf } from 'hazel-web/testing';
    ${setUp}
    const driver = new Driver(new Application(new HeadlessWindow()));
    await pixelsOf(driver, { module: 'empty-game.mjs' }).catch((error) => console.log(error.message));`,
  );
  try {
    return await run('node draw.mjs', folder);
  } finally {
    for (const file of files) rmSync(file);
  }
}

/** Hides every browser from the search: Playwright's own, and those on the PATH and in the usual places. */
const NO_BROWSER = `import fs from 'node:fs';
  const { existsSync } = fs;
  fs.existsSync = (path) => !/(chrom(e|ium)|edge)[^/]*$/i.test(path) && existsSync(path);
  Object.assign(process.env, { CHROMIUM: '', CHROME_PATH: '', PLAYWRIGHT_BROWSERS_PATH: process.cwd() });`;

export function provePixels(test, installed, project) {
  test("a new game's pixel test passes and ends by itself, and fails when the star is not drawn", async () => {
    assert.match(await run('npm run test:pixels', project), /pass 1\n. fail 0/);
    const change = ['new Sprite(assets.star)', 'new Sprite(assets.star, { opacity: 0 })'];
    edit(join(project, 'src/meadow.ts'), ...change);
    const failure = await run('npm run test:pixels', project).catch((error) => error.message);
    edit(join(project, 'src/meadow.ts'), ...change.toReversed());
    assert.match(failure, /AssertionError[^]*game.pixels.ts:\d+/);
  });

  test('Playwright is not installed with the package, and pixelsOf says how to get it', async () => {
    assert.not(existsSync(join(installed, 'node_modules/playwright-core')));
    assert.match(await failureIn(installed), /^pixelsOf: .*needs Playwright.*npm install --save-dev playwright-core$/);
  });

  test('a browser that is missing is explained', async () => {
    assert.match(await failureIn(project, NO_BROWSER), /^pixelsOf: no Chrome or Chromium was found.*set CHROMIUM/);
    assert.match(
      await failureIn(project, "process.env.CHROMIUM = 'none';"),
      'CHROMIUM is "none", which does not exist',
    );
  });
}
