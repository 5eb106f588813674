import { formatScene } from '../../scene-files/format-scene.js';
import { warnOfUnlistedKinds } from '../core/built-in-kinds.js';
import { ask, type EditorContext } from '../core/editor-context.js';
import { EditError } from '../model/edit-error.js';
import { type FileOnDisk, inspectFile } from './file-on-disk.js';
import { movedData, movedHistory } from './move-scene.js';
import { CANCEL, choosePath, writeFile } from './new-files.js';
import { OpenScene } from './open-scene.js';
import { PrefabLibrary, prefabsIn } from './prefab-library.js';
import { folderOf, sceneNameOf, suggestPath } from './project-paths.js';
import { RECOVER_LABEL } from './scene-opener.js';
import type { Workspace } from './workspace.js';

const [SAVE_COPY, OVERWRITE, LOAD_THEIRS, REPLACE] = ['Save as a copy', 'Overwrite', 'Load theirs', 'Replace'];

const justChangedError = (path: string): Error =>
  new EditError(`${path} has just changed, so it was not replaced. Save again.`);

/** Saves the open scene, and asks before it overwrites anything else. Call its methods in the workspace's queue. */
export class SceneSaver {
  readonly #context: EditorContext;
  readonly #workspace: Workspace;

  constructor(context: EditorContext, workspace: Workspace) {
    this.#context = context;
    this.#workspace = workspace;
  }

  async save(scene: OpenScene, expected = scene.fileState.version): Promise<void> {
    const { path, document } = scene;
    // Edits may go on during the write. They have later revisions, and so stay unsaved.
    const { text, revision } = document;
    let version = await writeFile(this.#context, path, text, expected);
    if (version === undefined) {
      const { file, fault } = await inspectFile(this.#context, path);
      if (file ? file.text !== text : fault) return this.#resolveConflict(scene, { file, fault });
      // The file already holds this text, or has been deleted.
      version = file?.version ?? (await writeFile(this.#context, path, text, undefined));
    }
    if (version === undefined) throw justChangedError(path);
    scene.markSaved(version, revision);
    await this.#announce(scene);
  }

  /** The new file becomes the open scene, and the old one stays as it was last saved. */
  async saveAs(scene: OpenScene, given?: unknown): Promise<void> {
    const [context, workspace, { document }] = [this.#context, this.#workspace, scene];
    const suggestion = suggestPath(workspace.paths.value, sceneNameOf(scene.path), folderOf(scene.path));
    const path = await choosePath(context, given, { title: 'Save as', button: 'Save', suggestion });
    if (path === undefined) return;
    if (path === scene.path) return this.save(scene);
    const url = workspace.urlOf(path);
    const [prefabs, addresses] = [new PrefabLibrary(context, url), prefabsIn(movedData(document, url).nodes)];
    await prefabs.load(addresses);
    if (addresses.some((address) => prefabs.get(address)?.isCyclic))
      throw new EditError(`The scene uses ${path} as a prefab, so it cannot be saved there. Choose another name.`);
    const { file: existing, fault } = await inspectFile(context, path);
    if (workspace.inactive.has(path)) throw new EditError(`${path} has unsaved changes. Choose another name.`);
    if (fault) throw new EditError(`The editor does not replace a file that it cannot read. ${fault}`);
    if (existing && !(await this.#confirmReplace(path))) return;

    const savedRevision = document.revision;
    const version = await writeFile(context, path, formatScene(movedData(document, url)), existing?.version);
    if (version === undefined) throw justChangedError(path);
    const [data, history] = [movedData(document, url), movedHistory(document, url)];
    const fileState = { version, savedRevision, isFileLost: false };
    const state = { data, history, fileState, revision: document.revision, marks: scene.marks };
    const copy = new OpenScene(context, workspace.storage, path, state, prefabs);
    await Promise.all([copy.draft.writeSnapshot(), workspace.show(copy, 'delete')]);
    await this.#announce(copy);
  }

  /** Opens the file in place of the scene. Unsaved changes are set aside as a draft first. */
  async revert(scene: OpenScene): Promise<void> {
    const [{ files, log }, workspace, { path }] = [this.#context, this.#workspace, scene];
    const fresh = await workspace.opener.fromFile(path, await files.read(path), scene.marks);
    const { hasEdits } = scene;
    if (hasEdits && !(await scene.draft.writeSnapshot(true))) {
      const message = 'The browser has no room to keep a copy of them.';
      const { choice } = await ask(this.#context, {
        title: 'Discard your changes?',
        message,
        choices: [CANCEL, 'Discard'],
      });
      return choice === 'Discard' ? workspace.show(fresh, 'delete') : fresh.draft.close('delete');
    }
    await workspace.show(fresh, hasEdits ? 'keep' : 'delete');
    log.add('info', `Loaded ${path} again.${hasEdits ? ` "${RECOVER_LABEL}" brings back your changes.` : ''}`);
  }

  async #resolveConflict(scene: OpenScene, { file, fault }: FileOnDisk): Promise<void> {
    const { choice } = await ask(this.#context, {
      title: `${scene.path} has changed on disk`,
      message: fault
        ? `The editor cannot read it, and does not overwrite it. ${fault}`
        : 'Something else has saved it since you opened it. If you load theirs, your changes stay recoverable.',
      choices: fault ? [SAVE_COPY, CANCEL] : [SAVE_COPY, OVERWRITE, LOAD_THEIRS, CANCEL],
    });
    if (choice === OVERWRITE) await this.save(scene, file?.version);
    else if (choice === SAVE_COPY) await this.saveAs(scene);
    else if (choice === LOAD_THEIRS) await this.revert(scene);
    else this.#context.log.add('warning', `${scene.path} was not saved.`);
  }

  async #confirmReplace(path: string): Promise<boolean> {
    const question = { title: `Replace ${path}?`, message: 'The file exists already.', choices: [CANCEL, REPLACE] };
    return (await ask(this.#context, question)).choice === REPLACE;
  }

  async #announce({ path, document }: OpenScene): Promise<void> {
    this.#context.log.add('info', `Saved ${path}.`);
    warnOfUnlistedKinds(this.#context, document);
    if (!this.#workspace.paths.value.includes(path)) await this.#workspace.refreshPaths();
  }
}
