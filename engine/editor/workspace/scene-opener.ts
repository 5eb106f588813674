import { formatScene } from '../../scene-files/format-scene.js';
import type { EditorContext } from '../core/editor-context.js';
import type { StoredFile } from '../core/project-files.js';
import { EditError } from '../model/edit-error.js';
import { type Draft, hasUnsavedWork, type Marks, type SceneState, stateOfDraft } from './draft.js';
import type { DraftStorage } from './draft-storage.js';
import { type ClaimedDraft, claimDraft, deleteDraft, freeDrafts, listDrafts, ownDraftKey } from './draft-store.js';
import { OpenScene, stateOfFile } from './open-scene.js';
import { describeError } from './project-paths.js';

export const RECOVER_LABEL = 'Recover unsaved work…';

/** Opens scenes from their files and drafts, and says what it has found. */
export class SceneOpener {
  readonly #context: EditorContext;
  readonly #storage: DraftStorage;

  constructor(context: EditorContext, storage: DraftStorage) {
    this.#context = context;
    this.#storage = storage;
  }

  /** Opens this tab's own draft of a file, or else the newest that no tab has open, or else the file. */
  async open(path: string): Promise<OpenScene> {
    const [storage, { files, log }] = [this.#storage, this.#context];
    const drafts = (await listDrafts(storage)).filter((draft) => draft.path === path && !draft.isSetAside);
    const ownId = storage.tabNotes.get(ownDraftKey(path));
    const rankOf = (draft: Draft): number => (draft.id === ownId ? 0 : hasUnsavedWork(draft) ? 1 : 2);
    drafts.sort((first, second) => rankOf(first) - rankOf(second));
    const claimed = await claimDraft(storage, drafts);
    const restored = claimed && (await this.#tryDraft(claimed));
    const scene = restored ?? (await this.fromFile(path, await files.read(path)));

    const others = drafts.filter((draft) => draft !== claimed?.draft);
    const free = await freeDrafts(storage, others);
    if (free.length < others.length)
      log.add('warning', `${path} is also open in another tab. Neither tab overwrites what the other saves unasked.`);
    if (free.some(hasUnsavedWork))
      log.add('warning', `Another tab has left unsaved changes to ${path}. "${RECOVER_LABEL}" opens them.`);
    for (const { id } of free.filter((draft) => !hasUnsavedWork(draft))) await deleteDraft(storage, id);
    return scene;
  }

  async fromFile(path: string, file: StoredFile | undefined, marks?: Marks): Promise<OpenScene> {
    const scene = await this.#start(path, { ...this.#stateOf(path, file), marks }, file?.text);
    await scene.draft.writeSnapshot();
    return scene;
  }

  /** The scene gets a draft of its own. The old one is deleted once that is stored. */
  async fromDraft({ draft, unlock }: ClaimedDraft): Promise<OpenScene> {
    try {
      const scene = await this.#start(draft.path, await this.#reconcile(draft));
      if (await scene.draft.writeSnapshot()) await deleteDraft(this.#storage, draft.id);
      return scene;
    } finally {
      unlock();
    }
  }

  /** A draft that cannot be read, such as one from a newer release, stays stored and must not keep its file shut. */
  async #tryDraft(claimed: ClaimedDraft): Promise<OpenScene | undefined> {
    const { draft } = claimed;
    try {
      return await this.fromDraft(claimed);
    } catch (error) {
      const { files, log } = this.#context;
      if (hasUnsavedWork(draft))
        log.add('error', `Could not restore the unsaved changes to ${draft.path}: ${describeError(files.url, error)}`);
      return undefined;
    }
  }

  async #start(path: string, state: SceneState, text?: string): Promise<OpenScene> {
    const scene = await OpenScene.load(this.#context, this.#storage, path, state);
    scene.prefabs.report(() => text ?? scene.document.text);
    return scene;
  }

  /** Compares a draft with its file as that is now. Unsaved work opens even if the file cannot be read. */
  async #reconcile(draft: Draft): Promise<SceneState> {
    const [{ path, marks }, { files, log }] = [draft, this.#context];
    const state = stateOfDraft(draft);
    const file = await files.read(path).catch((error) => (hasUnsavedWork(draft) ? undefined : Promise.reject(error)));
    if (file?.text === formatScene(state.data))
      return { ...state, fileState: { version: file.version, savedRevision: state.revision, isFileLost: false } };
    if (!hasUnsavedWork(draft))
      return file?.version === draft.version ? state : { ...this.#stateOf(path, file), marks };
    if (draft.revision !== draft.savedRevision) log.add('info', `Restored the unsaved changes to ${path}.`);
    return state;
  }

  #stateOf(path: string, file: StoredFile | undefined): SceneState {
    if (!file) throw new EditError(`The project has no file "${path}".`);
    try {
      return stateOfFile(path, file);
    } catch (error) {
      throw new Error(`Could not open ${describeError(this.#context.files.url, error)}`);
    }
  }
}
