import listings from 'sandbox:listings';
import { keepPlace } from 'hazel-web/dev';
import type { Example } from '../catalog.js';
import { watchForEdits } from '../live-reload.js';
import { byId } from './dom.js';
import { DraftStore } from './source/drafts.js';
import { ExamplePlayer } from './source/example-player.js';
import { SourcePanel } from './source/panel.js';
import { openFiles } from './source/source-file.js';

/** Runs an example on the page's canvas, and shows its source. Running edited source replaces the canvas element. */
export async function runExample(example: Example): Promise<void> {
  const { config, load } = listings[example.id];
  const player = new ExamplePlayer(example, config);
  const panel = load().then(
    (listing) => new SourcePanel(byId('source'), openFiles(listing.default, new DraftStore(example.id)), player),
  );
  // The page watches before the example loads, so that mending an example that threw reloads it too.
  if (LIVE_RELOAD) followEdits(player, panel);
  try {
    await player.playBuilt();
  } finally {
    (await panel).enableEditing();
  }
}

/** Under `npm start`, an edit on disk reloads the page, except that a shader is swapped in place. */
function followEdits(player: ExamplePlayer, panel: Promise<SourcePanel>): void {
  const { reload } = keepPlace();
  const swapShader = async (before: string, after: string): Promise<void> => {
    const { replaceShaderSource } = await import('hazel-web');
    const gl = player.app?.window.canvas?.getContext('webgl2');
    if (!gl) return reload();
    replaceShaderSource(gl, before, after);
    player.app?.requestFrame();
    (await panel).replaceOriginal(before, after);
  };
  watchForEdits(reload, (before, after) => void swapShader(before, after));
}
