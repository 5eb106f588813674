import { formatScene } from '../../scene-files/format-scene.js';
import type { Command } from '../core/commands.js';
import { ask, type EditorContext } from '../core/editor-context.js';
import { EditError } from '../model/edit-error.js';
import { newId } from '../model/new-id.js';
import { CANCEL, checkUnused, choosePath, createFile } from './new-files.js';
import { fileNameOf, isScenePath, suggestPath } from './project-paths.js';
import { recoverDraft } from './recover-draft.js';
import { sceneCommand } from './scene-command.js';
import { RECOVER_LABEL } from './scene-opener.js';
import { SceneSaver } from './scene-saver.js';
import type { Workspace } from './workspace.js';

/** How long a download's URL lives, in milliseconds. A browser may read it some time after the click. */
const DOWNLOAD_LIFETIME = 60_000;

/** The commands that create, open and save scene files. */
export function fileCommands(context: EditorContext, workspace: Workspace): Record<string, Command> {
  const saver = new SceneSaver(context, workspace);
  const queued = (options: Omit<Command, 'run'>, run: (value: unknown) => Promise<void>): Command => ({
    ...options,
    isEnabled: () => context.mode.value === 'editing',
    run: (value) => workspace.queue.run(() => run(value)),
  });

  return {
    newScene: queued({ label: 'New scene…', keys: ['Alt+N'] }, async (given) => {
      const paths = [
        ...workspace.paths.value,
        ...workspace.inactive.keys(),
        ...workspace.scenes.map(({ path }) => path),
      ];
      const path = await choosePath(context, given, {
        title: 'New scene',
        button: 'Create',
        suggestion: suggestPath(paths, 'level'),
        check: (each) => checkUnused(paths, each),
      });
      if (path === undefined) return;
      const text = formatScene({ scene: {}, nodes: [{ id: newId(), type: 'Node', properties: {}, components: [] }] });
      const version = await createFile(context, path, text);
      await workspace.show(await workspace.opener.fromFile(path, { text, version }), 'keep', []);
      await workspace.refreshPaths();
    }),
    openScene: queued({ label: 'Open scene…', keys: ['Mod+O'] }, async () => {
      const items = [...new Set([...workspace.paths.value.filter(isScenePath), ...workspace.inactive.keys()])];
      if (items.length === 0) throw new EditError('The project has no scene files yet. Create one with "New scene…".');
      const question = { title: 'Open scene', choices: ['Open', CANCEL], list: { label: 'Scenes', items } };
      const { choice, text } = await ask(context, question);
      if (choice === 'Open') await workspace.open(text);
    }),
    open: queued({}, async (path) => {
      if (typeof path !== 'string') throw new EditError('open: give the path of a scene file.');
      await workspace.open(path);
    }),
    save: sceneCommand(context, workspace, { label: 'Save', keys: ['Mod+S'], isEnabled: () => true }, (scene) =>
      saver.save(scene),
    ),
    saveAs: sceneCommand(context, workspace, { label: 'Save as…', keys: ['Mod+Shift+S'] }, (scene, path) =>
      saver.saveAs(scene, path),
    ),
    revertScene: sceneCommand(context, workspace, { label: 'Revert to saved file' }, (scene) => saver.revert(scene)),
    recoverDraft: queued({ label: RECOVER_LABEL }, () => recoverDraft(context, workspace)),
    download: {
      label: 'Download scene',
      isEnabled: () => workspace.scene !== undefined && context.app.window.canvas !== undefined,
      run() {
        const href = URL.createObjectURL(new Blob([context.document.value?.text ?? ''], { type: 'application/json' }));
        Object.assign(document.createElement('a'), { href, download: fileNameOf(workspace.path.value ?? '') }).click();
        setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME);
      },
    },
  };
}
