// Keeping your place from end to end, under the installed starter's `npm start`.
import { appendFileSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as assert from 'uvu/assert';
import { keepScreenshot, PHONE } from '../../support/gallery.js';
import { edit, run, withServer } from '../support/commands.js';
import { untilShown } from '../support/pages.js';
import { restoring, saverOf } from '../support/reloads.js';

const [MEADOW, SPIN, MAIN] = ['src/meadow.ts', 'src/spin.ts', 'src/main.ts'];
const [SKY, LEVEL, PAGE] = ['public/assets/sky.svg', 'public/assets/meadow.scene.json', 'public/index.html'];
const DESKTOP = { viewport: { width: 480, height: 300 } };

const stateOf = (page) =>
  page.evaluate(() => {
    const { score, firefly, star, controls } = game.meadow;
    const { x, y } = controls.vector('move');
    return { score, firefly: [firefly.x, firefly.y], star: [star.x, star.y], isMoving: x !== 0 || y !== 0 };
  });

/** Catches a star, and flies to the bottom edge. The down arrow is still held at the end. */
async function play(page) {
  await page.keyboard.down('ArrowRight');
  await page.waitForFunction(() => game.meadow.score > 0);
  await page.keyboard.up('ArrowRight');
  await page.keyboard.down('ArrowDown');
  await page.waitForFunction(() => game.meadow.firefly.y === 40);
}

async function until(condition) {
  for (const deadline = Date.now() + 20_000; !condition(); await new Promise((resolve) => setTimeout(resolve, 50)))
    assert.ok(Date.now() < deadline, `${condition} never held`);
}

/** Runs after the starter's other proofs have installed its packages. */
export function proveKeepPlace(test, project) {
  const path = (file) => join(project, file);
  const withStarter = (open, device, use) =>
    restoring(project, [MEADOW, SPIN, MAIN, SKY, LEVEL, PAGE], () => {
      appendFileSync(path(MAIN), 'Object.assign(globalThis, { game });\n');
      return withServer('npm start', project, async (server) => {
        const page = await open({ url: server.url, ...device });
        await page.waitForFunction(() => globalThis.game?.meadow);
        await use(page, server);
        await page.close();
      });
    });

  test('npm start keeps your place over edits of a colour, a rule, a picture, a scene and the page', (open) =>
    withStarter(open, DESKTOP, async (page, { url, output }) => {
      assert.match(url, /^http:\/\/127\.0\.0\.1:/);
      const save = saverOf(page);
      await play(page);
      const played = await stateOf(page);
      assert.ok(played.isMoving);
      const place = { ...played, isMoving: false };

      await save(() => edit(path(MEADOW), '{ anchorY: 0 }', '{ anchorY: 0, tint: 0xff00ff }'), 'live');
      assert.match(await page.locator('.hazel-place').textContent(), /differently at frame \d+/);
      await untilShown(page, 3, 3, '110038');
      assert.equal(await stateOf(page), place, 'the place is kept, and the held key does not stick');
      await page.keyboard.up('ArrowDown');
      await keepScreenshot(page, 'starter-kept-place');

      await save(() => edit(path(MEADOW), 'this.score++', 'this.score += 10'), 'live');
      place.score *= 10;
      assert.equal(await stateOf(page), place);

      await save(() => edit(path(SKY), '#111738', '#ff1738'), 'live');
      await untilShown(page, 3, 3, 'ff0038');
      assert.equal(await stateOf(page), place);

      // The editor saves to a dot-file, and then renames that.
      await save(() => {
        writeFileSync(path('public/assets/.saving'), readFileSync(path(LEVEL), 'utf8').replace('"x": 130', '"x": 77'));
        renameSync(path('public/assets/.saving'), path(LEVEL));
      }, 'live');
      assert.is(await page.evaluate(() => game.meadow.root.findByName('far star').x), 77);

      await save(() => writeFileSync(path('public/assets/new.txt'), 'fresh'), 'live');
      assert.is(await (await fetch(`${url}assets/new.txt`)).text(), 'fresh');
      await save(() => rmSync(path('public/assets/new.txt')), 'live');
      await save(() => edit(path(PAGE), '<title>', '<title>New '), 'live');
      assert.match(await page.title(), /^New /);
      assert.equal(await stateOf(page), place);

      await page.keyboard.down('ArrowUp');
      await page.waitForFunction(() => game.meadow.firefly.y > 40);
      assert.is(output().match(/http:/g).length, 1);
    }));

  test('npm start keeps your place over a build error, a throw in a frame and a throw at the start', (open) =>
    withStarter(open, DESKTOP, async (page, { output }) => {
      const save = saverOf(page);
      await play(page);
      await page.keyboard.up('ArrowDown');
      const place = { ...(await stateOf(page)), isMoving: false };

      edit(path(MEADOW), 'this.score++;', 'this.score+;');
      await until(() => output().includes('Unexpected ";"'));
      await save(() => edit(path(MEADOW), 'this.score+;', "throw new Error('planted');"), 'failed');
      assert.match(await page.locator('.hazel-place').textContent(), /threw at frame \d+ of \d+: planted/);
      await keepScreenshot(page, 'starter-threw');

      // src/dev.ts imports this file, so it does not get to run.
      await save(() => appendFileSync(path(SPIN), "throw new Error('planted');"));
      await save(() => {
        edit(path(SPIN), "throw new Error('planted');", '');
        edit(path(MEADOW), "throw new Error('planted');", 'this.score++;');
      }, 'live');
      assert.equal(await stateOf(page), place);
      const others = page.complaints.filter((text) => !text.includes('planted'));
      page.complaints.splice(0, Infinity, ...others);
    }));

  test('a run on a phone, saved as a test by the inspector, passes in Node and in the replay command', async (open) => {
    const saved = [];
    await withStarter(open, { ...PHONE, deviceScaleFactor: 1 }, async (page) => {
      await page.touch.begin([0, 80, 716]);
      await page.touch.move([0, 300, 716]);
      await page.waitForFunction(() => game.meadow.score > 0);
      await page.touch.end(0);
      await page.keyboard.press('Backquote');
      const saving = [];
      page.on('download', (download) => {
        saved.push(join('test', download.suggestedFilename()));
        saving.push(download.saveAs(path(saved.at(-1))));
      });
      await page.getByRole('button', { name: 'Save as test' }).click();
      await until(() => saving.length === 2);
      await Promise.all(saving);
    });
    try {
      const recording = saved.find((file) => file.endsWith('.recording.json'));
      const printed = await run(`npx --no -- hazel-web replay ${recording}`, project);
      assert.match(printed, /"Stars: [1-9][^]+ScreenStick[^]+the same as recorded\./);
      assert.match(await run('npm test', project), /pass 5\n. fail 0/);
      await run('npm run typecheck', project);
    } finally {
      for (const file of saved) rmSync(path(file));
    }
  });
}
