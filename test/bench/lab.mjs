// The bundles, the loopback server and the browser that measurements run in.
import { basename, join } from 'node:path';
import { buildScripts } from '../../.scripts/package.mjs';
import { launchChromium } from '../support/find-chromium.mjs';
import { serve } from '../support/server.mjs';
import { bundle, gzipBytesOf } from './bundle.mjs';

// A hidden canvas is not composited, which the software rasteriser would do on the CPU.
const PAGE = '<!doctype html><link rel=icon href=data:,><style>body{margin:0}canvas{visibility:hidden}</style><body>';
/** These sharpen the page's clock. */
export const ISOLATED = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

export async function openLab(folder) {
  const ours = join(folder, '../../out/bench/package');
  buildScripts(ours); // Ours is measured as users get it.
  const files = new Map([['/', PAGE]]);
  files.set('/startup.js', (await bundle(ours, { entryPoints: ['lib/startup.js'] }))[0].text);

  const server = await serve((path) => files.get(path), ISOLATED);
  const browser = await launchChromium();
  const context = await browser.newContext({ viewport: { width: 800, height: 600 } });
  await context.newPage(); // Keeps the window open between measurements.

  return {
    browser,
    version: browser.version(),

    /** Bundles some code and returns its address. `built` is the folder of the built hazel-web that it gets. */
    async addScript(contents, built = ours) {
      const script = `/${files.size}/script.js`;
      files.set(script, (await bundle(built, { stdin: { contents, resolveDir: folder } }))[0].text);
      return script;
    },

    addEngine(file, built) {
      const contents = `import { install } from './lib/page.js'; import engine from './engines/${file}'; install(engine);`;
      return this.addScript(contents, built);
    },

    /** Its size is that of one bundle. It is served split, so that it loads only what it uses. */
    async addMinimalApp(file, built = ours) {
      const base = `/${files.size}`;
      const options = { entryPoints: [`minimal/${file}`], minify: true, splitting: true, outdir: 'split' };
      for (const { path, text } of await bundle(built, options)) files.set(`${base}/${basename(path)}`, text);
      return { script: `${base}/${file}`, gzipBytes: await gzipBytesOf(built, file) };
    },

    /** A fresh renderer process for each use, so that no JIT feedback or heap is shared. */
    async withPage(script, use) {
      const page = await context.newPage();
      const failure = new Promise((_, reject) => {
        page.on('pageerror', reject);
        setTimeout(reject, 300_000, new Error('timed out')).unref();
      });
      failure.catch(() => {});
      try {
        await page.goto(server.url);
        await page.evaluate((url) => import(url).then(() => {}), script);
        return await Promise.race([use(page), failure]);
      } finally {
        await page.close();
      }
    },

    async close() {
      await browser.close();
      server.close();
    },
  };
}
