import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import * as assert from 'uvu/assert';
import { root } from '../../.scripts/install.mjs';
import { browserSuite } from '../support/browser.js';
import { seeCanvas } from '../support/gallery.js';
import { serve } from '../support/server.mjs';

const test = browserSuite();
const scratch = mkdtempSync(join(tmpdir(), 'hazel-web-'));
test.after(() => rmSync(scratch, { recursive: true, force: true }));

function run(command, cwd) {
  try {
    return execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();
  } catch (error) {
    throw new Error(`${command}\n${error.stdout}${error.stderr}`);
  }
}

const SOURCES = {
  'a tarball': () => join(scratch, run(`npm pack --silent --pack-destination "${scratch}"`, root)),
  'a git URL'() {
    // A repository of the files as they are now, committed or not.
    const repository = join(scratch, 'repository');
    cpSync(root, repository, {
      recursive: true,
      filter: (path) => !/(^|[\\/])(\.git|node_modules|dist|out)$/.test(relative(root, path)),
    });
    run(
      'git init -q && git add -A && git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm copy',
      repository,
    );
    return `git+${pathToFileURL(repository)}`;
  },
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, it imports cleanly, type-checks and runs in Node and in a page`, async (open) => {
    const project = mkdtempSync(join(scratch, 'project-'));
    cpSync(join(root, 'test/package/consumer'), project, { recursive: true });
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
    run(`npm install --prefer-offline --no-audit --no-fund "${source()}"`, project);

    const addedGlobals =
      "const before = Reflect.ownKeys(globalThis); await import('hazel-web'); console.log(Reflect.ownKeys(globalThis).filter((key) => !before.includes(key)));";
    writeFileSync(join(project, 'globals.js'), addedGlobals);
    assert.is(run('node globals.js 2>&1', project), '[]');

    for (const [module, moduleResolution] of [
      ['esnext', 'bundler'],
      ['nodenext', 'nodenext'],
    ]) {
      const compilerOptions = {
        module,
        moduleResolution,
        target: 'es2022',
        strict: true,
        skipLibCheck: false,
        types: [],
        outDir: 'built',
      };
      writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
      run(`node "${join(root, 'node_modules/typescript/bin/tsc')}"`, project);
    }
    assert.is(run('node built/headless.js', project), '350 false');

    const dist = join(project, 'node_modules/hazel-web/dist');
    assert.not(existsSync(join(dist, 'site')));
    for (const file of readdirSync(dist, { recursive: true }).filter((each) => each.endsWith('.d.ts'))) {
      const declarations = readFileSync(join(dist, file), 'utf8').replace(/\/\*[^]*?\*\//g, '');
      assert.not.match(declarations, /\bany\b|from ['"][^.]/, `${file} has an any or another package's types`);
    }

    const script = buildSync({ entryPoints: [join(project, 'page.ts')], bundle: true, minify: true, write: false })
      .outputFiles[0].text;
    const html =
      '<body style="margin: 0"><canvas id="game" width="600" height="300"></canvas><script src="page.js"></script>';
    const server = await serve((path) => (path === '/page.js' ? script : html));
    const page = await open({ url: server.url });
    await page.mouse.click(450, 100);
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(resolve)));
    const { hex } = await seeCanvas(page);
    server.close();
    assert.equal([hex(450, 40), hex(200, 40)], ['ffb454', '000000']);
  });
}

test.run();
