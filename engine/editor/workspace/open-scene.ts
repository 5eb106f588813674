import { parseScene } from '../../scene-files/parse-scene.js';
import type { ExpandedNode } from '../../scene-files/scene-data.js';
import { SceneText } from '../../scene-files/scene-text.js';
import type { EditorContext } from '../core/editor-context.js';
import { Observable } from '../core/observable.js';
import type { StoredFile } from '../core/project-files.js';
import { newId } from '../model/new-id.js';
import { SceneDocument } from '../model/scene-document.js';
import type { FileState, Marks, SceneState } from './draft.js';
import type { DraftStorage } from './draft-storage.js';
import { DraftWriter } from './draft-writer.js';
import { PrefabLibrary, prefabsIn } from './prefab-library.js';
import { urlOfPath } from './project-paths.js';

/** The state of a file that has just been read. A damaged or newer file throws a `FormatError`. */
export function stateOfFile(path: string, { text, version }: StoredFile): SceneState {
  const revision = newId();
  const fileState = { version, savedRevision: revision, isFileLost: false };
  return { data: parseScene(new SceneText(text, path)), revision, fileState };
}

/** A scene file that is being edited: its document, its prefabs, its draft, and how it stands to the file. */
export class OpenScene {
  readonly path: string;
  readonly document: SceneDocument;
  readonly prefabs: PrefabLibrary;
  readonly draft: DraftWriter;
  /** Whether the scene has edits that are not saved, or its file is lost. */
  readonly isDirty = new Observable(false);
  readonly #context: EditorContext;
  readonly #loadingPrefabs = new Set<string>();
  #fileState: FileState;

  /** `prefabs` should have loaded those that the scene uses. The others follow later. */
  constructor(context: EditorContext, storage: DraftStorage, path: string, state: SceneState, prefabs: PrefabLibrary) {
    const { files, schemas } = context;
    this.#context = context;
    this.path = path;
    this.prefabs = prefabs;
    this.#fileState = state.fileState;
    const [url, prefabOf] = [urlOfPath(files.url, path), (address: string) => this.#prefabOf(address)];
    this.document = new SceneDocument({ ...state, url, projectUrl: files.url, schemas, prefabOf });
    for (const name of ['selection', 'hidden', 'locked'] as const)
      this.document[name].set(state.marks?.[name].filter((id) => this.document.tree.node(id)) ?? []);
    this.draft = new DraftWriter(context, storage, this);
    this.document.changes.add(() => this.#updateDirty());
    this.#updateDirty();
  }

  /** Loads a scene's prefabs, and opens it. */
  static async load(
    context: EditorContext,
    storage: DraftStorage,
    path: string,
    state: SceneState,
  ): Promise<OpenScene> {
    const prefabs = new PrefabLibrary(context, urlOfPath(context.files.url, path));
    await prefabs.load(prefabsIn(state.data.nodes));
    return new OpenScene(context, storage, path, state, prefabs);
  }

  get hasEdits(): boolean {
    return this.document.revision !== this.#fileState.savedRevision;
  }

  get fileState(): FileState {
    return this.#fileState;
  }

  get marks(): Marks {
    const { selection, hidden, locked } = this.document;
    return { selection: selection.ids, hidden: hidden.ids, locked: locked.ids };
  }

  /** Notes that the file has that version, and holds that revision of the document. */
  markSaved(version: string, savedRevision: string): void {
    this.#setFileState({ version, savedRevision, isFileLost: false });
  }

  setFileLost(isFileLost: boolean): void {
    if (isFileLost !== this.#fileState.isFileLost) this.#setFileState({ ...this.#fileState, isFileLost });
  }

  /** Reads prefabs anew, and shows the result. */
  async loadPrefabs(addresses = this.prefabs.addresses): Promise<void> {
    if (addresses.length === 0) return;
    await this.prefabs.load(addresses);
    this.document.refreshPrefabs();
    this.prefabs.report(() => this.document.text);
  }

  /** An undo from a draft may bring back an instance of a prefab that nothing has asked for yet. */
  #prefabOf(address: string): readonly ExpandedNode[] | undefined {
    const result = this.prefabs.get(address);
    if (!result && !this.#loadingPrefabs.has(address)) {
      this.#loadingPrefabs.add(address);
      this.#context.commands.track(this.loadPrefabs([address]));
    }
    return result?.nodes;
  }

  #setFileState(fileState: FileState): void {
    this.#fileState = fileState;
    this.draft.writeJournal();
    this.#updateDirty();
  }

  #updateDirty(): void {
    this.isDirty.value = this.hasEdits || this.#fileState.isFileLost;
  }
}
