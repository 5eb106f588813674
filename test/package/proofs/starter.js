import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import * as assert from 'uvu/assert';
import { keepScreenshot, PHONE } from '../../support/gallery.js';
import { filesUnder } from '../../support/server.mjs';
import { run } from '../support/commands.js';
import { withSite } from '../support/pages.js';
import { pinVersions } from '../support/pins.js';

const FOLDER = '../new games/Étoile #1';

const scoreOf = (page, stars) => page.getByRole('status').filter({ hasText: `Stars: ${stars}` });
const untilScore = (page, stars) => scoreOf(page, stars).waitFor({ state: 'attached' });

/** Makes the game as a user would. It has no packages yet. */
export async function createStarter(installed, tarball) {
  await run(`npx --no -- hazel-web create "${FOLDER}" --from "${relative(installed, tarball)}"`, installed);
  const project = join(installed, FOLDER);
  pinVersions(project);
  return project;
}

export function proveStarter(test, project) {
  test('a new game installs what it needs, passes its tests and type-checks', async () => {
    assert.match(await run('npm test', project), /pass 4\n. fail 0/);
    await run('npm run typecheck', project);
  });

  test('its npm test finds a new file, and fails with the line', async () => {
    const file = join(project, 'test/broken.test.ts');
    writeFileSync(file, "\nthrow new Error('broken');");
    const failure = await run('npm test', project).catch((error) => error);
    rmSync(file);
    assert.instance(failure, Error);
    assert.match(failure.message, 'broken.test.ts:2');
  });

  test('its build is played under a sub-path, by keys and by touch', async (open) => {
    await run('npm run build', project);
    assert.equal(readdirSync(join(project, 'dist')).sort(), ['assets', 'index.html', 'licenses.txt', 'main.js']);
    const script = readFileSync(join(project, 'dist/main.js'), 'utf8');
    for (const ofDevelopment of ['EventSource', 'live-reload', 'hazel-place', 'hazel-web-recording', 'lil-gui'])
      assert.not(script.includes(ofDevelopment), ofDevelopment);
    await withSite(filesUnder(join(project, 'dist'), '/html/12345/'), async (host) => {
      const url = `${host}/html/12345/index.html`;
      const desktop = await open({ url });
      await untilScore(desktop, 0);
      assert.is(await desktop.title(), 'Étoile #1');
      await keepScreenshot(desktop, 'starter');
      await desktop.keyboard.down('ArrowRight');
      await scoreOf(desktop, 0).waitFor({ state: 'detached' });
      await desktop.keyboard.up('ArrowRight');
      await desktop.keyboard.press('Escape');
      const restart = await desktop.getByRole('button', { name: 'Restart' }).boundingBox();
      await keepScreenshot(desktop, 'starter-paused');
      await desktop.mouse.click(restart.x + restart.width / 2, restart.y + restart.height / 2);
      await untilScore(desktop, 0);
      await desktop.close();

      const phone = await open({ url, ...PHONE });
      await untilScore(phone, 0);
      await keepScreenshot(phone, 'starter-phone');
      await phone.touch.begin([0, 80, 716]);
      await phone.touch.move([0, 300, 716]);
      await scoreOf(phone, 0).waitFor({ state: 'detached' });
    });
  });
}
