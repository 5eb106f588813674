import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import * as assert from 'uvu/assert';
import { edit, run, withServer } from '../support/commands.js';
import { untilShown } from '../support/pages.js';
import { restoring, saverOf } from '../support/reloads.js';

const FILES = ['index.html', 'board.js', 'public/tile.svg', 'place.config.js'];

/** `apps` has the package and Vite. */
export function proveVitePlugin(test, apps) {
  const vite = `node "${join(apps, 'node_modules/vite/bin/vite.js')}" --config place.config.js`;

  /** Serves a folder's board, and gives `use` its page. */
  const withBoard = (open, folder, use) =>
    withServer(`${vite} --host 127.0.0.1`, folder, async ({ url, output }) => {
      const page = await open({ url });
      await use(page);
      await page.close();
      assert.not.match(output(), /warn|error|failed|optimized dependencies changed/i, output());
    });

  test('the Vite plugin keeps your place from a cold start, over an edited script and picture', (open) =>
    restoring(apps, FILES, () =>
      withBoard(open, apps, async (page) => {
        const save = saverOf(page);
        await untilShown(page, 100, 100, '59c2ff');
        await page.locator('canvas').click({ position: { x: 300, y: 200 } });
        await untilShown(page, 300, 100, '59c2ff');
        await save(() => edit(join(apps, 'board.js'), 'this.clicks++', 'this.clicks += 5'), 'live');
        assert.is(await page.evaluate(() => boards[0].clicks), 5);
        await save(() => edit(join(apps, 'public/tile.svg'), '59c2ff', '00ff00'), 'live');
        await untilShown(page, 300, 100, '00ff00');
      }),
    ));

  test('the Vite plugin and the game share one engine when the package is linked', (open) => {
    const [checkout, app] = [join(apps, 'linked/checkout'), join(apps, 'linked/app')];
    cpSync(join(apps, 'node_modules/hazel-web'), checkout, { recursive: true });
    for (const file of [...FILES, 'package.json']) cpSync(join(apps, file), join(app, file));
    mkdirSync(join(app, 'node_modules'));
    symlinkSync(checkout, join(app, 'node_modules/hazel-web'), 'junction');
    // With another copy of the engine, keepPlace would not see the app, and would show no notice.
    return withBoard(open, app, (page) => page.locator('.hazel-place').waitFor({ state: 'attached' }));
  });

  test("a build with the Vite plugin holds none of the plugin's code", async () => {
    const output = await run(`${vite} build --outDir place`, apps);
    for (const file of output.match(/place\/\S+\.(js|html)/g))
      assert.not.match(readFileSync(join(apps, file), 'utf8'), /hazel-place|keep-place|sessionStorage/, file);
  });
}
