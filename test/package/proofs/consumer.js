import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import * as assert from 'uvu/assert';
import { root } from '../../../.scripts/install.mjs';
import { blockFont } from '../../support/block-font.js';
import { readJson, run } from '../support/commands.js';
import { untilShown, withSite } from '../support/pages.js';

/** What any install must do. `installed` is a project that has the package. */
export function proveConsumer(test, installed) {
  const project = join(installed, 'consumer');
  const own = join(installed, 'node_modules/hazel-web');
  cpSync(join(root, 'test/package/consumer'), project, { recursive: true });
  const entryPoints = Object.keys(readJson(own, 'package.json').exports)
    .filter((path) => !path.endsWith('.json'))
    .map((path) => `hazel-web${path.slice(1)}`);

  test('every entry point imports in Node with no output and no new global', async () => {
    const script = `const before = Reflect.ownKeys(globalThis);
      for (const name of ${JSON.stringify(entryPoints)}) await import(name);
      console.log(Reflect.ownKeys(globalThis).filter((key) => !before.includes(key)));`;
    writeFileSync(join(project, 'globals.js'), script);
    assert.is(await run('node globals.js', project), '[]');
  });

  test('a web font measures from its file in Node, also from a bundle and where an ES module cannot be required', async () => {
    const script = `import { Application, HeadlessWindow, loaderOf, measureText, webFontAsset } from 'hazel-web';
      const loading = loaderOf(new Application(new HeadlessWindow())).load({ font: webFontAsset('block.ttf') });
      loading.then(({ font }) => console.log(measureText('A', { font, fontSize: 10 }).width));`;
    writeFileSync(join(project, 'block.ttf'), blockFont());
    writeFileSync(join(project, 'font.js'), script);
    buildSync({ absWorkingDir: project, entryPoints: ['font.js'], bundle: true, format: 'cjs', outfile: 'font.cjs' });
    for (const command of ['font.js', 'font.cjs', '--no-experimental-require-module --no-warnings font.cjs'])
      assert.is(await run(`node ${command}`, project), '20', command);
  });

  test('every entry point compiles without skipLibCheck, under bundler and nodenext, and the result runs', async () => {
    const everything = entryPoints.map((name, index) => `export * as entry${index} from '${name}';`);
    writeFileSync(join(project, 'everything.ts'), everything.join('\n'));
    const common = { target: 'es2022', strict: true, skipLibCheck: false, types: [], outDir: 'built' };
    for (const [module, moduleResolution] of Object.entries({ esnext: 'bundler', nodenext: 'nodenext' })) {
      const compilerOptions = { ...common, module, moduleResolution };
      writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
      await run(`node "${join(root, 'node_modules/typescript/bin/tsc')}"`, project);
    }
    assert.is(await run('node built/headless.js', project), '350 false');
    assert.is(await run('node built/crate.js', project), '0.20.0 1.0');
  });

  test("the package holds no sandbox, and its types no any and no other package's", () => {
    assert.not(existsSync(join(own, 'dist/site')));
    for (const file of readdirSync(join(own, 'dist'), { recursive: true }).filter((each) => each.endsWith('.d.ts'))) {
      const declarations = readFileSync(join(own, 'dist', file), 'utf8').replace(/\/\*[^]*?\*\//g, '');
      assert.not.match(declarations, /\bany\b|from ['"][^.]/, `${file} has an any or another package's types`);
    }
  });

  test('esbuild bundles it for a page with no configuration', async (open) => {
    const entryPoints = [join(project, 'page.ts')];
    const script = buildSync({ entryPoints, bundle: true, minify: true, write: false }).outputFiles[0].text;
    const html =
      '<body style="margin: 0"><canvas id="game" width="600" height="300"></canvas><script src="page.js"></script>';
    await withSite(
      (path) => (path === '/page.js' ? script : html),
      async (url) => {
        const page = await open({ url });
        await page.mouse.click(450, 100);
        await untilShown(page, 450, 40, 'ffb454');
        await untilShown(page, 200, 40, '000000');
      },
    );
  });
}
