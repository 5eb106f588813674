import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as assert from 'uvu/assert';
import { pages, samplesOf } from '../../docs/manual.js';
import { keepScreenshot } from '../../support/gallery.js';
import { filesUnder } from '../../support/server.mjs';
import { run } from '../support/commands.js';
import { untilShown, withSite } from '../support/pages.js';

/** Writes the tutorial's files over a new game, as its reader does. */
export function proveTutorial(test, project) {
  test("the tutorial's game passes its tests and type-checks", async () => {
    const samples = samplesOf(pages.find(({ file }) => file === 'docs/tutorial.md'));
    for (const { path, code } of samples) writeFileSync(join(project, path), code);
    assert.match(await run('npm test', project), /pass 4\n. fail 0/);
    assert.match(await run('npm run test:pixels', project), /pass 1\n. fail 0/);
    await run('npm run typecheck', project);
  });

  test("the tutorial's game is played in a browser", async (open) => {
    await run('npm run build', project);
    await withSite(filesUnder(join(project, 'dist'), '/shooter/'), async (host) => {
      const page = await open({ url: `${host}/shooter/`, viewport: { width: 800, height: 600 } });
      await page.getByRole('dialog', { name: 'Shooter' }).waitFor({ state: 'attached' });
      await page.keyboard.press('Enter');
      await untilShown(page, 60, 300, '59c2ff');
      await page.mouse.click(700, 300);
      await page.getByRole('dialog', { name: 'Game over' }).waitFor({ state: 'attached' });
      await keepScreenshot(page, 'tutorial');
    });
  });
}
