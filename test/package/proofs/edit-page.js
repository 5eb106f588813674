// The page of `hazel-web edit`, on a temporary project with a config that goes wrong in each way.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as assert from 'uvu/assert';
import { editCommandOf, makeProject, withEditServer } from '../support/edit-server.js';

const LEVEL = JSON.stringify({
  format: 'hazel-web-scene',
  version: 1,
  nodes: [{ id: 'root', type: 'Node', components: [{ id: 'mine', type: 'Mine', properties: { points: 5 } }] }],
});
const SCRIPTED_SVG = `<svg xmlns="http://www.w3.org/2000/svg"><script>document.documentElement.id = 'ran'</script></svg>`;
const configWith = (project) => `import { Component, defineSchema } from 'hazel-web';
class Mine extends Component {}
export default ${project};`;

/** @param own The folder of a built package. */
export function proveEditPage(test, own, scratch) {
  test('the editor opens whatever is wrong with the config, and keeps what it does not know', async (open) => {
    const { project, put } = makeProject(scratch, { 'level.scene.json': LEVEL, 'public/assets/a.svg': SCRIPTED_SVG });
    await withEditServer(`${editCommandOf(own)} --port 0`, project, async ({ url }) => {
      const page = await open({ url });
      const untilLogged = (text) =>
        page.waitForFunction((wanted) => window.editor?.messages?.some((line) => line.includes(wanted)), text);
      await untilLogged('This project has no hazel-web.config.ts');
      const statusesOf = (paths) => Promise.all(paths.map(async (path) => (await fetch(path)).status));
      assert.equal(await page.evaluate(statusesOf, ['assets/a.svg', '/assets/a.svg']), [200, 200]);

      put('hazel-web.config.ts', 'export default {');
      await untilLogged('did not build: hazel-web.config.ts:1');
      await page.reload();
      await untilLogged('hazel-web.config.ts does not build: hazel-web.config.ts:1');
      put('hazel-web.config.ts', configWith('JSON.parse("{")'));
      await untilLogged('hazel-web.config.ts has failed');
      put('hazel-web.config.ts', configWith("{ schemas: [defineSchema('Sprite', Mine, {})] }"));
      await untilLogged('two schemas have the type "Sprite"');
      assert.is(await page.locator('.hz-editor').count(), 1);

      await page.evaluate(async () => {
        editor.execute('open', 'level.scene.json');
        await editor.idle();
        editor.execute('saveAs', 'copy.scene.json');
        await editor.idle();
      });
      assert.equal(JSON.parse(readFileSync(join(project, 'copy.scene.json'), 'utf8')), JSON.parse(LEVEL));

      await page.goto(`${url}files/public/assets/a.svg`);
      assert.equal(await page.evaluate(() => [document.documentElement.id, window.origin]), ['', 'null']);
      assert.match(page.complaints.splice(0).join(), /^Blocked script execution/);
    });
  });
}
