import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import * as assert from 'uvu/assert';
import { filesUnder } from '../../support/server.mjs';
import { readJson, run, withServer } from '../support/commands.js';
import { untilShown, withSite } from '../support/pages.js';

const VITE = 'node node_modules/vite/bin/vite.js';
const COMPLAINT = /warn|error|externalized|\(!\)|deprecat|could not|failed/i;

/** The pages of test/package/apps all show board.js: a loaded tile that goes where it is clicked, and a label. */
async function playBoard(page) {
  await untilShown(page, 100, 100, '59c2ff');
  await page.locator('canvas').click({ position: { x: 300, y: 200 } });
  await untilShown(page, 300, 100, '59c2ff');
  const { data } = PNG.sync.read(await page.locator('canvas').screenshot());
  const lettering = new Uint32Array(data.buffer, data.byteOffset, data.length / 4).filter(
    (abgr) => abgr === 0xffffffff,
  );
  assert.ok(lettering.length > 200, `the label has ${lettering.length} white pixels`);
}

/** Runs in the page. */
function countWindowListeners() {
  const live = new Set();
  const { addEventListener, removeEventListener } = window;
  window.addEventListener = (type, listener, options) => {
    if (type === 'keydown') live.add(listener);
    options?.signal?.addEventListener('abort', () => live.delete(listener));
    addEventListener(type, listener, options);
  };
  window.removeEventListener = (type, listener, options) => {
    if (type === 'keydown') live.delete(listener);
    removeEventListener(type, listener, options);
  };
  window.keyListeners = live;
}

export function proveApps(test, apps) {
  test('a Vite app loads, draws and takes input under the dev server, with no warning', async (open) => {
    await withServer(`${VITE} --host 127.0.0.1`, apps, async ({ url, output }) => {
      await playBoard(await open({ url }));
      assert.not.match(output(), COMPLAINT, output());
    });
  });

  test('a Vite build gives no warning, leaves out what is unused, and runs under a sub-path', async (open) => {
    const output = await run(`${VITE} build --base ./`, apps);
    assert.not.match(output, COMPLAINT, output);
    const script = readFileSync(join(apps, /dist\/assets\/\S+\.js/.exec(output)[0]), 'utf8');
    assert.match(script, 'LoadingLayer');
    for (const unused of ['ParticleEmitter', 'AudioContext', 'getGamepads'])
      assert.not(script.includes(unused), unused);
    await withSite(filesUnder(join(apps, 'dist'), '/a/b/'), async (url) =>
      playBoard(await open({ url: `${url}/a/b/` })),
    );
  });

  test('a React component survives the second mount of StrictMode, and an unmount ends its app', async (open) => {
    await withServer(`${VITE} --host 127.0.0.1`, apps, async ({ url, output }) => {
      const page = await open({ url: `${url}react.html`, before: countWindowListeners });
      const census = () => page.evaluate(() => [boards.map((board) => board.clicks), keyListeners.size]);
      await playBoard(page);
      const [clicks, listeners] = await census();
      assert.equal(clicks, [0, 1], 'only the second app is alive');
      assert.ok(listeners > 0);

      await page.getByRole('button', { name: 'Hide' }).click();
      assert.equal(await census(), [[0, 1], 0]);
      await page.getByRole('button', { name: 'Show' }).click();
      await playBoard(page);
      assert.equal(await census(), [[0, 1, 0, 1], listeners]);
      assert.not.match(output(), COMPLAINT, output());
    });
  });

  test('the component renders on a server, with the package left to Node and with it bundled', async () => {
    for (const mode of ['external', 'bundled']) {
      const output = await run(
        `${VITE} build --ssr server.jsx --outDir ${mode} --config server.config.js -m ${mode}`,
        apps,
      );
      assert.not.match(output, COMPLAINT, output);
      assert.is(
        /from ["']hazel-web["']/.test(readFileSync(join(apps, mode, 'server.js'), 'utf8')),
        mode === 'external',
      );
      assert.match(await run(`node ${mode}/server.js`, apps), /^<canvas [^>]+><\/canvas>$/);
    }
  });

  const singleFile = join(apps, 'node_modules/hazel-web/dist/hazel-web.js');

  test('a plain page runs on the single file, with nothing else of the package', async (open) => {
    const files = {
      '/': join(apps, 'plain.html'),
      '/board.js': join(apps, 'board.js'),
      '/tile.svg': join(apps, 'public/tile.svg'),
      '/hazel-web.js': singleFile,
    };
    await withSite(
      (path) => files[path] && readFileSync(files[path]),
      async (url) => playBoard(await open({ url })),
    );
  });

  test('the single file exports what the main entry point does, and its classes keep their names', async () => {
    const listing = (name) =>
      `node -e "import('${name}').then((all) => console.log(Object.keys(all).join(), all.SceneLayer.name))"`;
    const exported = await run(listing('./node_modules/hazel-web/dist/hazel-web.js'), apps);
    assert.is(exported, await run(listing('hazel-web'), apps));
    assert.match(exported, /,Sprite,.* SceneLayer$/);
  });

  test('the single file carries the licence of each library in it', () => {
    const comment = /\/\*![^]*\*\/\s*$/.exec(readFileSync(singleFile, 'utf8'))[0];
    const { dependencies } = readJson(apps, 'node_modules/hazel-web/package.json');
    const inMainEntry = Object.keys(dependencies).filter((name) => !/esbuild|lil-gui|fontkit|rapier|pngjs/.test(name));
    const notices = comment.split(/^-{80}$/m);
    for (const name of ['hazel-web', 'unicode-trie', ...inMainEntry]) {
      const notice = notices.find((text) => text.includes(`\n${name} `));
      assert.match(notice ?? '', /permission/i, `${name} has no notice`);
    }
  });
}
