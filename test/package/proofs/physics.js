import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as assert from 'uvu/assert';
import { filesUnder } from '../../support/server.mjs';
import { run, withServer } from '../support/commands.js';
import { untilShown, withSite } from '../support/pages.js';

const VITE = 'node node_modules/vite/bin/vite.js';
const RESTS = /The crate rests at 40\./;
/** How a WebAssembly module starts, in base 64. */
const WASM = 'AGFzbQ';
const LICENCE = /rapier2d-deterministic-compat 0\.20\.0\s+Apache License/;

/** Plays apps/physics/yard.js. The library must come from the page's own host, in one file, and only on request. */
async function playYard(open, url) {
  const page = await open({ url: 'about:blank', viewport: { width: 420, height: 320 } });
  const [requests, responses] = [[], []];
  page.on('request', (request) => requests.push(request.url()));
  page.on('response', (response) => responses.push(response));
  const countLibraries = async () =>
    (await Promise.all(responses.filter((each) => /\.m?js\b/.test(each.url())).map((each) => each.text()))).filter(
      (script) => script.includes(WASM),
    ).length;
  await page.goto(url);
  await untilShown(page, 100, 10, '4b692f');
  assert.is(await countLibraries(), 0);
  await page.locator('canvas').press('Space');
  await untilShown(page, 100, 23, 'd9a066');
  await untilShown(page, 100, 57, 'd9a066');
  assert.is(await countLibraries(), 1);
  assert.equal([...new Set(requests.map((request) => new URL(request).origin))], [new URL(url).origin]);
}

/** `apps` has the package and Vite. */
export function provePhysicsApps(test, apps) {
  const source = join(apps, 'physics');
  const dist = join(apps, 'node_modules/hazel-web/dist');

  test('physics loads under the dev server of Vite', async (open) => {
    await withServer(`${VITE} physics --host 127.0.0.1`, apps, async ({ url, output }) => {
      await playYard(open, url);
      assert.not.match(output(), /warn|error|failed|reloading/i, output());
    });
  });

  test('physics loads in a Vite build, under a sub-path', async (open) => {
    const output = await run(`${VITE} build physics --base ./`, apps);
    assert.not.match(output, /error|externalized|could not|failed/i, output);
    await withSite(filesUnder(join(source, 'dist'), '/a/b/'), (url) => playYard(open, `${url}/a/b/`));
  });

  test('physics loads in a plain page, from three files of the package', async (open) => {
    const site = join(apps, 'plain-physics');
    for (const file of ['hazel-web.js', 'hazel-web-physics.js', 'hazel-web-rapier.js'])
      cpSync(join(dist, file), join(site, file));
    for (const file of ['index.html', 'main.js', 'yard.js', 'headless.js']) {
      const text = readFileSync(join(source, file), 'utf8');
      writeFileSync(
        join(site, file),
        text.replace(/'hazel-web.*'/g, (name) => `'./${name.slice(1, -1).replace('/', '-')}.js'`),
      );
    }
    await withSite(filesUnder(site, '/a/'), (url) => playYard(open, `${url}/a/`));
    assert.match(await run('node headless.js', site), RESTS);
  });

  test('the physics single file exports what its entry point does, and the library has its licence', async () => {
    const listing = (name) => `node -e "import('${name}').then((all) => console.log(Object.keys(all).join()))"`;
    const exported = await run(listing('./node_modules/hazel-web/dist/hazel-web-physics.js'), apps);
    assert.is(exported, await run(listing('hazel-web/physics'), apps));
    assert.match(exported, ',RigidBody,');
    assert.match(readFileSync(join(dist, 'hazel-web-rapier.js'), 'utf8').split('/*!\n')[1], LICENCE);
  });

  test('the main single file holds no physics', () => {
    assert.not(/RigidBody|rapier/i.test(readFileSync(join(dist, 'hazel-web.js'), 'utf8')));
  });
}

/** Replaces the starter's game with the yard, so it comes after the starter's other proofs. */
export function provePhysicsStarter(test, apps, project) {
  const copy = (from, to) => cpSync(join(apps, 'physics', from), join(project, to));

  test("physics loads in the starter's npm test", async () => {
    rmSync(join(project, 'test'), { recursive: true });
    copy('yard.js', 'test/yard.js');
    copy('headless.js', 'test/yard.test.ts');
    assert.match(await run('npm test', project), RESTS);
  });

  test("physics loads in the starter's npm start", async (open) => {
    copy('yard.js', 'src/yard.js');
    copy('main.js', 'src/main.ts');
    await withServer('npm start', project, ({ url }) => playYard(open, url));
  });

  test("physics loads in the starter's build, which has the library's licence", async (open) => {
    await run('npm run build', project);
    const dist = join(project, 'dist');
    assert.is(readdirSync(dist).filter((file) => file.startsWith('rapier')).length, 1);
    assert.match(readFileSync(join(dist, 'licenses.txt'), 'utf8'), LICENCE);
    await withSite(filesUnder(dist, '/html/12345/'), (url) => playYard(open, `${url}/html/12345/`));
  });
}
