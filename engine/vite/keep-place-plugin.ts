import type { ViteConfig, VitePlugin, ViteServer } from './vite-types.js';

const CLIENT_URL = '/@hazel-web/keep-place';
const CLIENT = `import { keepPlace } from 'hazel-web/dev';
const place = keepPlace();
import.meta.hot?.on('vite:beforeFullReload', () => place.reload());
`;
/** Changes are gathered for this long, because a program often writes a file in several steps. */
const DELAY_MS = 60;
/** Dot-files and backups, which come and go while a text editor works. */
const TEMPORARY_FILE = /\/[.#]|(~|\.tmp)$/;

/**
 * A Vite plugin that calls `keepPlace()` before each page's own scripts, so that an edit reloads the game at the moment
 * where you were. A change in the public folder reloads it too. `vite build` does not use the plugin.
 */
export function keepPlacePlugin(): VitePlugin {
  return {
    name: 'hazel-web:keep-place',
    apply: 'serve',
    config: shareEngine,
    configureServer: reloadForPublicFiles,
    resolveId: (id) => (id === CLIENT_URL ? id : undefined),
    load: (id) => (id === CLIENT_URL ? CLIENT : undefined),
    transformIndexHtml: {
      // Vite puts its `base` before the URL of a script that is added this early.
      order: 'pre',
      handler: () => [{ tag: 'script', attrs: { type: 'module', src: CLIENT_URL }, injectTo: 'head-prepend' }],
    },
  };
}

/**
 * The game and `keepPlace` share one engine only if Vite pre-bundles both entry points together, or neither. Its scan
 * does not see the plugin's script, and it leaves a linked package unbundled unless the config includes that package.
 */
function shareEngine({ optimizeDeps = {} }: ViteConfig): ViteConfig {
  const { include = [], exclude = [], noDiscovery = false } = optimizeDeps;
  const isInstalled = import.meta.url.includes('/node_modules/');
  const isBundled = include.includes('hazel-web') || (isInstalled && !noDiscovery && !exclude.includes('hazel-web'));
  return isBundled ? { optimizeDeps: { include: ['hazel-web', 'hazel-web/dev'] } } : {};
}

/** Vite watches the public folder, but reloads only for files that a script imports. */
function reloadForPublicFiles({ config: { publicDir }, watcher, ws }: ViteServer): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  watcher.on('all', (event, path) => {
    const file = path.replaceAll('\\', '/');
    if (!publicDir || event.endsWith('Dir') || !file.startsWith(`${publicDir}/`)) return;
    if (TEMPORARY_FILE.test(file.slice(publicDir.length))) return;
    clearTimeout(timer);
    timer = setTimeout(() => ws.send({ type: 'full-reload' }), DELAY_MS);
  });
}
