import listings from 'sandbox:listings';
import { keepPlace } from 'hazel-web/dev';
import { enableInspector } from 'hazel-web/inspector';
import type { Example } from '../catalog.js';
import { element } from '../kit/controls.js';
import { watchForEdits } from '../live-reload.js';

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

/** Shows an example's source, and runs it on the page's canvas. */
export async function runExample(example: Example): Promise<void> {
  async function showFile(path: string, tab: HTMLElement): Promise<void> {
    for (const other of byId('files').children) other.ariaPressed = String(other === tab);
    const { default: listing } = await listings[path]();
    byId('listing')[path.endsWith('.ts') ? 'innerHTML' : 'textContent'] = listing;
  }

  const isEntry = (path: string): boolean => path === `${example.id}.ts` || path === `${example.id}/main.ts`;
  const paths = Object.keys(listings).filter((path) => path.split(/[./]/)[0] === example.id);
  for (const path of paths.toSorted((first, second) => Number(isEntry(second)) - Number(isEntry(first)))) {
    const tab = element('button', { textContent: path.split('/').at(-1), onclick: () => void showFile(path, tab) });
    byId('files').append(tab);
    if (isEntry(path)) void showFile(path, tab);
  }

  const place = LIVE_RELOAD ? keepPlace('#game') : undefined;
  // The page watches before the example loads, so that mending an example that threw reloads it too.
  let onShaderEdit = (_before: string, _after: string): void => place?.reload();
  if (LIVE_RELOAD && place) watchForEdits(place.reload, (before, after) => onShaderEdit(before, after));

  const schemas = await example.loadSchemas?.();
  const config = paths.find((path) => path.endsWith('/hazel-web.config.ts'));
  byId('inspect').onclick = enableInspector('#game', { schemas, config: config && `sandbox/examples/${config}` });
  const { app } = await example.load();
  // Expose the app to the browser's console.
  Object.assign(window, { app });

  if (LIVE_RELOAD) {
    const { replaceShaderSource } = await import('hazel-web');
    onShaderEdit = (before, after) => {
      const gl = (byId('game') as HTMLCanvasElement).getContext('webgl2');
      if (gl) replaceShaderSource(gl, before, after);
      app.requestFrame();
    };
  }
}
