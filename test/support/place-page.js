// Hosts `place-game.js` as a dev server would, with `keepPlace` and the inspector.
import { bundleForPage } from './bundle.mjs';
import { cacheScripts, serve } from './server.mjs';

const ENTRY = `import * as hz from 'hazel-web';
  import { keepPlace } from 'hazel-web/dev';
  import { enableInspector } from 'hazel-web/inspector';
  import { PlaceGame } from './test/support/place-game.js';
  const start = () => (window.app = new PlaceGame(new hz.CanvasWindow('canvas'), code));
  Object.assign(window, { hz, keepPlace, place: keepPlace(code.anyCanvas ? undefined : 'canvas') });
  if (code.throwsEarly) throw new Error('a bad module');
  if (code.isStrict) start().close();
  enableInspector('canvas');
  start().onDemand = Boolean(code.onDemand);
  app.run();
  new MutationObserver(() => (window.resumed ??= document.querySelector('[data-state=live]') && stateOf(app)))
    .observe(document, { subtree: true, attributeFilter: ['data-state'] });
  window.stateOf = ({ frameCount, field, draws }) => ({ frame: frameCount, x: field?.hero.x, draws });`;

/** Returns a function that opens the game. The page gets `edit(code, files)`, `walk(frames)` and `untilState(state)`. */
export function hostPlaceGame(test) {
  let server;
  let project;
  test.before(async () => {
    const script = await bundleForPage(ENTRY, { keepNames: true });
    const html = () => `<!doctype html><link rel=icon href=data:,><body style="margin: 0">
      <canvas style="display: block; width: 400px; height: 300px"></canvas>
      <script>window.code = ${JSON.stringify(project.code)}</script><script type=module src=/game.js></script>`;
    server = await serve(
      (path) => ({ '/': html(), '/game.js': script })[path] ?? project.files[path.slice(1)],
      cacheScripts,
    );
  });
  test.after(() => server?.close());

  return async (open, code = {}, options = {}) => {
    project = { code, files: { 'a.txt': 'A', 'b.txt': 'B', 'c.txt': 'C' } };
    const page = await open({ url: server.url, ...options });
    const untilState = (state) => page.locator(`.hazel-place[data-state=${state}]`).waitFor({ state: 'attached' });
    const reloadBy = (action) => Promise.all([page.waitForEvent('load'), action()]);
    const frames = async (count) => {
      const goal = count + (await page.evaluate(() => app.frameCount));
      await page.waitForFunction((goal) => (app.requestFrame(), app.frameCount >= goal), goal);
    };
    if (!code.assets?.includes('missing')) await page.waitForFunction(() => window.app?.field);
    return Object.assign(page, {
      untilState,
      reloadBy,
      frames,
      notice: page.locator('.hazel-place'),
      heroX: () => page.evaluate(() => app.field.hero.x),
      async walk(count = 5) {
        await page.keyboard.down('ArrowRight');
        await frames(count);
        await page.keyboard.up('ArrowRight');
        await frames(2);
        return page.heroX();
      },
      async edit(newCode = {}, files = {}, state = 'live') {
        project = { code: newCode, files: { ...project.files, ...files } };
        await reloadBy(() => page.evaluate(() => place.reload()));
        await untilState(state);
      },
    });
  };
}
