import paths from 'sandbox:editor-files';
import { browserFiles, startEditor } from 'hazel-web/editor';
import project from './examples/slingshot/hazel-web.config.js';
import { watchForEdits } from './live-reload.js';

const files = browserFiles({ url: document.baseURI, paths });
const editor = startEditor(document.getElementById('editor') as HTMLElement, { files, project });
// Expose the editor to the browser's console.
Object.assign(window, { editor });

document.getElementById('reset')?.addEventListener('click', () => {
  if (!confirm('Delete every scene that you have saved in this browser?')) return;
  files.reset().catch((error) => editor.onError(error));
});

const reload = (): void => location.reload();
if (LIVE_RELOAD) watchForEdits(reload, reload);
