import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as assert from 'uvu/assert';
import { readJson } from '../support/commands.js';

export function proveCommandLine(test, installed, tarball) {
  const own = join(installed, 'node_modules/hazel-web');
  const { bin, version } = readJson(own, 'package.json');
  const dependencyOf = (...project) => readJson(...project, 'package.json').dependencies['hazel-web'];

  /** A test that gets the command, and the empty folder that it runs in. */
  const inFolder = (title, body) =>
    test(title, () => {
      const cwd = mkdtempSync(join(installed, '../case-'));
      const commandOf =
        (copy) =>
        (...args) =>
          spawnSync(process.execPath, [join(copy, bin['hazel-web']), ...args], { cwd, encoding: 'utf8' });
      body(commandOf(own), cwd, commandOf);
    });

  function refuses({ status, stdout, stderr }, message) {
    assert.equal([status, stdout], [1, '']);
    assert.match(stderr, message);
    assert.not.match(stderr, /^\s+at /m);
  }

  inFolder('help and the version are printed, and nothing is written', (hazel, cwd) => {
    for (const args of [[], ['--help'], ['help'], ['create', 'game', '-h']]) {
      const { status, stdout } = hazel(...args);
      assert.is(status, 0);
      assert.match(stdout, /^Usage: npx hazel-web create <folder>[^]+--from <source>/);
    }
    assert.is(hazel('--version').stdout, `${version}\n`);
    assert.equal(readdirSync(cwd), []);
  });

  inFolder('a mistake is named, and nothing is written', (hazel, cwd) => {
    writeFileSync(join(cwd, 'fake.tgz'), '<html>');
    refuses(hazel('craete', 'game'), /no command "craete"[^]+Usage/);
    refuses(hazel('create'), /needs a folder/);
    refuses(hazel('create', ''), /needs a folder/);
    refuses(hazel('create', 'my', 'game'), /Quote a name/);
    refuses(hazel('create', 'game', '--form', 'x'), /no option --form/);
    refuses(hazel('create', 'game', '--port', '1'), /no option --port/);
    refuses(hazel('create', 'game', '--from'), /--from needs/);
    refuses(hazel('create', 'game', '--from='), /--from needs/);
    refuses(hazel('create', 'game', '--from', 'missing.tgz'), /nothing at .*missing\.tgz.*npm pack/);
    refuses(hazel('create', 'game', '--from', 'fake.tgz'), /no tarball/);
    refuses(hazel('create', 'game', '--from', '.'), /no checkout/);
    refuses(hazel('create', 'fake.tgz'), /not a folder/);
    refuses(hazel('create', 'fake.tgz/game'), /cannot be written/);
    refuses(hazel('create', `new/${'x'.repeat(300)}`), /cannot be written/);
    assert.equal(readdirSync(cwd), ['fake.tgz']);
  });

  inFolder('it lists what is in its way, and writes nothing', (hazel, cwd) => {
    mkdirSync(join(cwd, 'test'));
    for (const file of ['test/game.test.ts', 'src']) writeFileSync(join(cwd, file), 'mine');
    symlinkSync(join(cwd, 'nowhere'), join(cwd, 'README.md'), 'junction');
    refuses(hazel('create', '.'), /overwrite:\n {2}README\.md\n {2}src\n {2}test.game\.test\.ts\nNothing was written/);
    assert.equal(readdirSync(cwd).sort(), ['README.md', 'src', 'test']);
    assert.is(readFileSync(join(cwd, 'test/game.test.ts'), 'utf8'), 'mine');
  });

  inFolder('it fills a folder that holds other files, once', (hazel, cwd) => {
    writeFileSync(join(cwd, 'LICENSE'), 'mine');
    assert.not.match(hazel('create', '.').stdout, '  cd ');
    const expected =
      '.gitignore LICENSE README.md esbuild.mjs hazel-web.config.ts package.json public src test tsconfig.json';
    assert.is(readdirSync(cwd).sort().join(' '), expected);
    assert.is(readFileSync(join(cwd, 'LICENSE'), 'utf8'), 'mine');
    refuses(hazel('create', '.'), /package\.json/);
  });

  inFolder('a game from a git or tarball URL gets the setting that npm 12 needs, and no other does', (hazel, cwd) => {
    const configOf = (from, index) => {
      hazel('create', `game${index}`, '--from', from);
      const file = join(cwd, `game${index}/.npmrc`);
      return existsSync(file) && readFileSync(file, 'utf8');
    };
    const sources = ['github:a/b', 'git@example.com:a/b.git', 'https://example.com/a.tgz', tarball];
    assert.equal(sources.map(configOf), ['allow-git=root\n', 'allow-git=root\n', 'allow-remote=root\n', false]);
  });

  inFolder('an .npmrc that is there already is kept, and the setting is printed', (hazel, cwd) => {
    writeFileSync(join(cwd, '.npmrc'), 'mine');
    assert.match(hazel('create', '.', '--from', 'github:a/b').stdout, /your \.npmrc:\nallow-git=root/);
    assert.is(readFileSync(join(cwd, '.npmrc'), 'utf8'), 'mine');
  });

  inFolder('any folder name gives a valid package name and an exact title', (hazel, cwd) => {
    for (const [folder, name, title] of [
      ['deep/er/Café Racer 2!/', 'cafe-racer-2', 'Café Racer 2!'],
      ["Tom's $& Jerry", 'tom-s-jerry', "Tom's $&amp; Jerry"],
      ['星', 'my-game', '星'],
      ['-_.x', 'x', '-_.x'],
      ['hazel-web', 'hazel-web-game', 'hazel-web'],
    ]) {
      assert.is(hazel('create', '--', folder).status, 0);
      assert.is(readJson(cwd, folder, 'package.json').name, name);
      assert.match(readFileSync(join(cwd, folder, 'public/index.html'), 'utf8'), `<title>${title}</title>`);
    }
  });

  inFolder('a path given to --from is taken from the working folder, and written from the project', (hazel, cwd) => {
    cpSync(tarball, join(cwd, 'my packs/h.tgz'));
    const spellings = ['my packs/h.tgz', 'file:./my packs/h.tgz', pathToFileURL(join(cwd, 'my packs/h.tgz')).href];
    for (const [index, from] of spellings.entries()) {
      hazel('create', `games/${index}`, '--from', from);
      assert.is(dependencyOf(cwd, `games/${index}`), 'file:../../my packs/h.tgz');
    }
    symlinkSync(join(cwd, 'games/0'), join(cwd, 'link'), 'junction');
    hazel('create', 'link/inner', '--from', 'my packs/h.tgz');
    assert.is(dependencyOf(cwd, 'link/inner'), 'file:../../../my packs/h.tgz');
    hazel('create', 'linked', '--from', own);
    assert.is(resolve(cwd, 'linked', dependencyOf(cwd, 'linked').replace('file:', '')), own);
  });

  inFolder('a URL given to --from is written as npm needs it', (hazel, cwd) => {
    for (const [index, [from, prefix]] of [
      ['git+https://example.com/h.git#v1', ''],
      ['github:owner/h', ''],
      ['https://example.com/h.tgz', ''],
      ['https://example.com/h.git#v1', 'git+'],
      ['git@example.com:owner/h.git', 'git+ssh://'],
    ].entries()) {
      hazel('create', `${index}`, `--from=${from}`);
      assert.is(dependencyOf(cwd, `${index}`), prefix + from);
    }
  });

  inFolder('with no --from, the game takes the package from where the command came', (hazel, cwd, commandOf) => {
    hazel('create', 'packed');
    assert.is(resolve(cwd, 'packed', dependencyOf(cwd, 'packed').replace('file:', '')), tarball);

    const copy = join(cwd, 'node_modules/hazel-web');
    for (const path of ['package.json', 'dist/engine/cli'])
      cpSync(join(own, path), join(copy, path), { recursive: true });
    const packages = { 'node_modules/hazel-web': { resolved: 'https://example.com/hazel-web/-/hazel-web.tgz' } };
    writeFileSync(join(copy, '../.package-lock.json'), JSON.stringify({ packages }));
    commandOf(copy)('create', 'published');
    assert.is(dependencyOf(cwd, 'published'), `^${version}`);
  });
}
