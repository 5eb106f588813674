// The server of `hazel-web edit`, on temporary projects and with no browser.
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import * as assert from 'uvu/assert';
import { run, withServer } from '../support/commands.js';
import { editCommandOf, makeProject, withEditServer } from '../support/edit-server.js';

const FILES = {
  'level.scene.json': 'old',
  'public/assets/a b#.svg': '<svg/>',
  'src/out/notes.txt': 'notes',
  '.env': 'secret',
  '.git/config': 'secret',
  'node_modules/library/index.js': '',
  'dist/main.js': '',
  'out/main.js': '',
};

/** @param own The folder of a built package. */
export function proveEditServer(test, own, scratch) {
  const command = editCommandOf(own);
  const withProject = (title, body) =>
    test(title, () => {
      const folders = makeProject(scratch, FILES);
      return withEditServer(`${command} --port 0`, folders.project, (server) => body(server, folders));
    });

  withProject('the server answers only its own page', async ({ send, origin, base }, { project }) => {
    const { port } = new URL(origin);
    const statusOf = async (...request) => (await send(...request)).status;
    for (const path of ['', 'list', 'text?path=level.scene.json', 'files/level.scene.json', 'engine/page.js']) {
      const answer = await send(path);
      assert.equal([path, answer.status], [path, 200]);
      assert.equal([answer.headers['x-frame-options'], answer.headers['referrer-policy']], ['DENY', 'same-origin']);
      assert.not(Object.keys(answer.headers).some((name) => /^access-control|cookie/.test(name)));
      for (const wrong of ['/', `/${'0'.repeat(32)}/`, `${base.slice(0, -2)}/`])
        assert.is(await statusOf(wrong + path), 403);
      for (const headers of [
        { host: `game.test:${port}` },
        { origin: 'http://game.test' },
        { origin: 'http://127.0.0.1:1' },
        { origin: 'null' },
        { 'sec-fetch-site': 'same-site', 'sec-fetch-dest': 'script' },
      ])
        assert.is(await statusOf(path, { headers }), 403, JSON.stringify(headers));
    }
    assert.is(await statusOf('/changes'), 403);
    assert.is(await statusOf('text?path=new.scene.json', { method: 'PUT', body: 'no origin' }), 403);
    assert.is(await statusOf('text?path=level.scene.json', { method: 'DELETE', headers: { origin } }), 405);
    assert.is(await statusOf('files/%E0%A4%A'), 400);
    assert.not(readdirSync(project).includes('new.scene.json'));

    const gameUrl = '/assets/a%20b%23.svg';
    const picture = await send(gameUrl, { headers: { referer: origin + base } });
    assert.equal([picture.text, picture.headers['content-type']], ['<svg/>', 'image/svg+xml']);
    assert.is((await send(gameUrl, { headers: { referer: origin + base, range: 'bytes=1-3' } })).text, 'svg');
    for (const referer of [`${origin}/`, `http://game.test${base}`, 'junk'])
      assert.is(await statusOf(gameUrl, { headers: { referer } }), 403);
  });

  withProject(
    'the server touches nothing outside the project, and no dot-file',
    async (server, { project, outside }) => {
      const link = (target, path) => symlinkSync(target, join(project, path));
      link(outside, 'folder');
      link(outside, 'public/folder');
      link(join(outside, 'secret.scene.json'), 'file.scene.json');
      link(join(outside, 'missing.scene.json'), 'dangling.scene.json');
      link(join(outside, 'missing'), 'dangling');
      link('loop', 'loop');
      link('.env', 'env.scene.json');
      link('src/out/notes.txt', 'notes.scene.json');
      link('public/assets', 'art');
      const paths = [
        ...[
          '../outside',
          'src/../../outside',
          '..\\outside',
          '%2e%2e/outside',
          outside,
          'folder',
          'folder/new',
          'dangling',
          'loop',
        ].flatMap((folder) => ['secret', 'new'].map((name) => `${folder}/${name}.scene.json`)),
        ...['file', 'dangling', 'env', '.hidden', 'nul\0'].map((name) => `${name}.scene.json`),
        ...['.env', '.git/config', '.hazel-web/secret'],
      ];
      const headers = { referer: server.url };
      for (const path of paths) {
        const encoded = [encodeURIComponent(path), path.replace('\0', '%00')];
        for (const address of encoded.flatMap((each) => [`files/${each}`, `/${each}`]))
          assert.match(String((await server.send(address, { headers })).status), /^40[34]$/, address);
        // In a query, the escapes are a folder's plain name.
        if (path.includes('%')) continue;
        assert.is((await server.send(`text?path=${encoded[0]}`)).status, 403, path);
        assert.is((await server.put(path, 'new')).status, 403, path);
      }
      const { version } = await server.read('notes.scene.json');
      assert.match((await server.put('notes.scene.json', 'new', version)).text, 'is no scene file');
      assert.equal(readdirSync(outside), ['secret.scene.json']);
      assert.is(readFileSync(join(outside, 'secret.scene.json'), 'utf8'), 'secret');
      assert.equal(await server.list(), ['level.scene.json', 'public/assets/a b#.svg', 'src/out/notes.txt']);
      assert.is((await server.send('files/art/a%20b%23.svg')).text, '<svg/>');
    },
  );

  withProject('a save replaces only the version that it expects, whole', async (server, { project, put, namesIn }) => {
    const { read, write } = server;
    const file = join(project, 'level.scene.json');
    chmodSync(file, 0o664);
    const [before, names, { version }] = [statSync(file), namesIn(''), await read('level.scene.json')];
    assert.is(await write('level.scene.json', 'as a new file'), undefined);
    const texts = ['é 1', 'é 2', 'é 3', 'é 4'];
    const versions = await Promise.all(texts.map((text) => write('level.scene.json', text, version)));
    assert.is(versions.filter(Boolean).length, 1);
    const winner = versions.findIndex(Boolean);
    assert.equal(await read('level.scene.json'), { text: texts[winner], version: versions[winner] });
    assert.equal([statSync(file).mode, statSync(file).ino === before.ino, namesIn('')], [before.mode, false, names]);

    put('level.scene.json', 'from elsewhere');
    assert.is(await write('level.scene.json', 'late', versions[winner]), undefined);
    assert.is(readFileSync(file, 'utf8'), 'from elsewhere');
    assert.is(await write('gone/level.scene.json', 'late', version), undefined);
    assert.is(await read('gone/level.scene.json'), undefined);
    assert.ok(await write('new/deep/level.scene.json', 'new'));

    for (const path of ['src/main.ts', 'level.json', 'dist/a.scene.json', 'node_modules/a.scene.json'])
      assert.is((await server.put(path, 'new')).status, 403, path);
    const headers = { origin: server.origin, 'content-length': 65 << 20 };
    assert.match((await server.send('text?path=big.scene.json', { method: 'PUT', headers })).text, 'larger than 64 MB');
    truncateSync(file, 65 << 20);
    assert.match((await server.send('text?path=level.scene.json')).text, 'larger than 64 MB');
    assert.equal(
      namesIn('').filter((name) => !names.includes(name)),
      ['new'],
    );
  });

  withProject('the server tells of changed files and code', async (server, { project, outside, put }) => {
    const until = await server.followChanges();
    const told = [];
    const untilFile = async (path, change) => {
      change();
      told.push(...(await until(({ paths }) => paths.includes(path))).flatMap(({ paths }) => paths));
    };
    symlinkSync(outside, join(project, 'folder'));
    await untilFile('new/deep/a.png', () => put('new/deep/a.png', '1'));
    for (const path of ['../outside/secret.scene.json', '.env', 'dist/main.js', 'node_modules/library/index.js'])
      put(path, '2');
    await untilFile('new/deep/a.png', () => put('new/deep/a.png', '2'));
    await untilFile('old/deep/a.png', () => {
      renameSync(join(project, 'new'), join(project, 'old'));
      put('new/deep/a.png', '3');
    });
    await untilFile('new/deep/b.png', () => put('new/deep/b.png', '1'));
    await untilFile('level.scene.json', () => rmSync(join(project, 'level.scene.json')));
    assert.equal(
      told.filter((path) => !/^(new|old|level)/.test(path)),
      [],
    );

    const codeAfter = async (path, text) => {
      const { version } = (await server.changesSince({})).code;
      put(path, text);
      return (await until(({ code }) => code.version !== version)).at(-1).code;
    };
    const failed = await codeAfter('hazel-web.config.js', "export { default } from './src/project.ts';");
    assert.match(failed.error, /^hazel-web.config.js:1: Could not resolve/);
    assert.is((await codeAfter('src/project.ts', "export { Sprite as default } from 'hazel-web';")).error, undefined);
    assert.match((await server.send('code/config.js')).text, `from "${server.base}engine/hazel-web.js"`);
  });

  withProject('many tabs leave connections free for a save, and none misses a change', async (server, { put }) => {
    const { cursor } = await server.changesSince({});
    const answers = [];
    const tabs = Array.from({ length: 8 }, async () => answers.push(await server.changesSince(cursor)));
    for (let tries = 0; tries < 500 && answers.length < 6; tries++) await setTimeout(20);
    assert.is(answers.length, 6);
    put('a.png', '1');
    await Promise.all(tabs);
    assert.equal([answers[7].paths, (await server.changesSince(answers[0].cursor)).paths], [['a.png'], ['a.png']]);
  });

  test('a project keeps its URL from run to run, and mistakes on the command line are named', async () => {
    const { project, outside } = makeProject(scratch, FILES);
    const refuses = async (flags, message) => {
      const failure = await run(`${command} ${flags}`, project).catch((error) => error);
      assert.instance(failure, Error);
      assert.match(failure.message, message);
      assert.not.match(failure.message, /^\s+at /m);
    };
    let first;
    await withEditServer(command, project, async ({ url }) => {
      first = url;
      await refuses('--no-open', /port \d+ is in use[^]+--port/);
    });
    // A stand-in for the system's opener notes the URL that the browser would get.
    for (const opener of ['open', 'xdg-open'])
      writeFileSync(join(outside, opener), '#!/bin/sh\necho "$1" > opening; mv opening opened', { mode: 0o755 });
    await withServer(`PATH="${outside}:$PATH" ${command} ../project`, outside, async ({ url }) => {
      assert.is(url, first);
      for (let tries = 0; tries < 1000 && !existsSync(join(outside, 'opened')); tries++) await setTimeout(20);
      const ticket = readFileSync(join(outside, 'opened'), 'utf8').trim();
      assert.not(ticket.includes(new URL(url).pathname.slice(0, -1)));
      assert.is((await fetch(ticket)).url, url);
      assert.is((await fetch(ticket)).status, 403);
    });
    assert.is(statSync(join(project, '.hazel-web/secret')).mode & 0o077, 0);
    await Promise.all([
      refuses('missing', /there is no folder .*missing/),
      refuses('--config missing.ts', /there is no file .*missing\.ts/),
      refuses('--port 70000', /--port needs a whole number.*"70000"/),
      refuses('--port', /--port needs/),
      refuses('--from x', /no option --from/),
      refuses('a b', /edit takes one folder/),
    ]);
  });
}
