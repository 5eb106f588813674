// The script of the page that `hazel-web edit` serves.
import { type Editor, type EditorProject, startEditor } from '../../../editor/index.js';
import type { PageSettings } from '../protocol.js';
import { ServerFiles } from './server-files.js';

const NO_CONFIG =
  'This project has no hazel-web.config.ts, so the editor knows only the built-in kinds. For your own classes, ' +
  'add that file to its folder, with "export default { schemas: [...] }".';

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

const base = new URL('..', import.meta.url);
const settings = JSON.parse(byId('settings').textContent) as PageSettings;
const files = new ServerFiles(base, settings);

const editor = await start();
for (const text of settings.warnings) editor.execute('log', { level: 'warning', text });
// For the browser's console.
Object.assign(window, { editor });

/** Starts the editor whatever is wrong with the config, so that scenes and unsaved work stay within reach. */
async function start(): Promise<Editor> {
  const { config, error } = settings.code;
  if (config === undefined) return startWithoutProject({ level: 'info', text: NO_CONFIG });
  const startAfterFailure = (problem: string, detail: string | undefined): Editor =>
    startWithoutProject({
      level: 'error',
      text: `The project's kinds are unknown, because ${config} ${problem}`,
      detail,
    });
  if (error !== undefined) return startAfterFailure(`does not build: ${error.split('\n')[0]}`, error);
  try {
    const module = (await import(new URL('code/config.js', base).href)) as { default: EditorProject };
    return startEditor(byId('editor'), { files, project: module.default });
  } catch (cause) {
    const { message, stack } = cause instanceof Error ? cause : { message: String(cause), stack: undefined };
    return startAfterFailure(`has failed: ${message}`, stack);
  }
}

function startWithoutProject(message: { level: string; text: string; detail?: string }): Editor {
  const started = startEditor(byId('editor'), { files });
  started.execute('log', message);
  return started;
}
