// Opens the editor, with its panels, on a project whose files are held in the test's memory.
import { createHash } from 'node:crypto';
import { browserSuite } from './browser.js';
import { bundleForPage, engineOptions } from './bundle.mjs';
import { cacheScripts, serve } from './server.mjs';

const PAGE =
  '<!doctype html><html lang="en"><meta charset="utf-8"><title>Game</title><link rel="icon" href="data:,">' +
  '<body style="margin: 0; height: 100vh">';

const START = `
  import { startEditor } from 'hazel-web/editor';
  import { partsOf } from './engine/editor/editor.ts';
  import project from 'test-project';
  const files = {
    url: new URL('/project/', location).href,
    id: 'test',
    list: () => callFiles('list'),
    read: (path) => callFiles('read', path),
    write: (...values) => callFiles('write', ...values),
    watch: (listener) => ((window.notify = listener), () => {}),
  };
  window.editor = startEditor(document.body, { files, project });
  window.parts = partsOf(editor);`;

function bundleWith(project) {
  const setup = (build) => {
    build.onResolve({ filter: /^test-project$/ }, ({ path }) => ({ path, namespace: 'test' }));
    build.onLoad({ filter: /^/, namespace: 'test' }, () => ({ contents: project, loader: 'ts', resolveDir: '.' }));
  };
  return bundleForPage(START, { plugins: [{ name: 'test-project', setup }, ...engineOptions.plugins] });
}

const versionOf = (text) => (text === undefined ? undefined : createHash('sha1').update(text).digest('hex'));

/** The calls of `ProjectFiles` on a Map. */
const callsOn = (files) => ({
  list: () => [...files.keys()],
  read: (path) =>
    files.has(path) ? { text: String(files.get(path)), version: versionOf(files.get(path)) } : undefined,
  write: (path, text, expected) =>
    versionOf(files.get(path)) === (expected ?? undefined) ? files.set(path, text) && versionOf(text) : undefined,
});

/**
 * A suite whose tests get `openEditor({ files, scene, ...contextOptions })`. `files` holds texts or Buffers by path,
 * and `scene` is the path to open. `project` is the text of a module like `hazel-web.config.ts`, bundled once.
 *
 * The page is 1280 by 800, and has the globals `editor`, `parts` and `notify(notice)`. In the test, `page.files` is the
 * Map of the files, `page.settle()` waits for files and a frame, and `page.restart()` reloads the page.
 */
export function editorSuite({ project = 'export default {};', ...launchOptions } = {}) {
  const test = browserSuite(launchOptions);
  let server;
  let stored;
  test.before(async () => {
    const script = await bundleWith(project);
    const own = { '/': PAGE, '/editor.js': script };
    server = await serve(
      (path) => own[path] ?? stored.get(decodeURIComponent(path).replace('/project/', '')),
      cacheScripts,
    );
  });
  test.after(() => server?.close());

  const editorTest = (title, run) =>
    test(title, (open) =>
      run(async ({ files = {}, scene, ...options } = {}) => {
        stored = new Map(Object.entries(files));
        const calls = callsOn(stored);
        const page = await open({ url: server.url, viewport: { width: 1280, height: 800 }, ...options });
        await page.exposeFunction('callFiles', (name, ...values) => calls[name](...values));
        const settle = () => page.evaluate(() => editor.idle().then(() => new Promise(requestAnimationFrame)));
        const start = () => page.evaluate("import('/editor.js').then(() => {})").then(settle);
        await start();
        if (scene) await page.evaluate((path) => editor.execute('open', path), scene).then(settle);
        return Object.assign(page, { files: stored, settle, restart: () => page.reload().then(start) });
      }),
    );
  return Object.assign(editorTest, { run: test.run, before: test.before, after: test.after });
}
