import { Subscribers } from '../../events/subscribers.js';
import type { EditorContext } from '../core/editor-context.js';
import { Observable } from '../core/observable.js';
import { AssetLibrary } from './asset-library.js';
import { browserDraftStorage } from './browser-draft-storage.js';
import { hasUnsavedWork } from './draft.js';
import type { DraftStorage } from './draft-storage.js';
import { freeDrafts, listDrafts, readNote } from './draft-store.js';
import { memoryDraftStorage } from './memory-draft-storage.js';
import type { OpenScene } from './open-scene.js';
import { readSavedText } from './prefab-library.js';
import { isScenePath, pathOfUrl, urlOfPath } from './project-paths.js';
import { RECOVER_LABEL, SceneOpener } from './scene-opener.js';
import { TaskQueue } from './task-queue.js';

/** The keys of the notes that bring the editor back to where it was. */
const [LAST_SCENE, TRAIL] = ['scene', 'trail'];

/** The project's files, and which of them is open. */
export class Workspace {
  /** Every file of the project, sorted. */
  readonly paths = new Observable<readonly string[]>([]);
  /** The path of the open scene. */
  readonly path = new Observable<string | undefined>(undefined);
  /** Whether the open scene differs from its file. */
  readonly isDirty = new Observable(false);
  readonly isConnected = new Observable(true);
  /** The text that was last copied or cut. */
  readonly clipboard = new Observable<string | undefined>(undefined);
  /** The scenes from which the open prefab was reached, outermost first. */
  readonly trail = new Observable<readonly string[]>([]);
  /** Gives the paths of files that have changed on disk. */
  readonly fileChanges = new Subscribers<readonly string[]>();
  readonly assets: AssetLibrary;
  readonly storage: DraftStorage;
  readonly opener: SceneOpener;
  /** All that opens, saves or reloads a scene runs in this queue, so that no two of them overlap. */
  readonly queue = new TaskQueue();
  /** Other files with unsaved changes. Those that were edited since the page loaded stay in memory. */
  readonly inactive = new Map<string, OpenScene | undefined>();
  readonly #context: EditorContext;
  #scene: OpenScene | undefined;
  #unsubscribe: (() => void) | undefined;

  constructor(context: EditorContext) {
    const { app, files, commands } = context;
    this.#context = context;
    this.assets = new AssetLibrary(context);
    this.storage = app.window.canvas ? browserDraftStorage(files) : memoryDraftStorage(files);
    this.opener = new SceneOpener(context, this.storage);
    commands.track(this.queue.run(() => this.#start()));
    app.addSystem({
      onClose: () => {
        // The page may be closing too, and then nothing asynchronous will run.
        this.#scene?.draft.flush();
        commands.track(this.queue.run(() => this.#close()));
      },
    });
  }

  get scene(): OpenScene | undefined {
    return this.#scene;
  }

  /** The open scene, and the others that are in memory. */
  get scenes(): OpenScene[] {
    return [this.#scene, ...this.inactive.values()].filter((scene) => scene !== undefined);
  }

  get hasUnsavedWork(): boolean {
    return this.isDirty.value || this.inactive.size > 0;
  }

  /** The absolute URL of a file of the project. */
  urlOf(path: string): string {
    return urlOfPath(this.#context.files.url, path);
  }

  /** The saved text of the file at an absolute URL, or undefined outside the project. A missing file rejects. */
  async readText(url: string): Promise<string | undefined> {
    const { files } = this.#context;
    const path = pathOfUrl(files.url, url);
    return path === undefined ? undefined : readSavedText(files, path);
  }

  async refreshPaths(): Promise<void> {
    const paths = [...(await this.#context.files.list())].sort();
    if (paths.join('\n') !== this.paths.value.join('\n')) this.paths.value = paths;
  }

  /** Makes a file the open scene. Call it in the `queue`. */
  async open(path: string, trail: readonly string[] = []): Promise<void> {
    if (path === this.#scene?.path) return;
    const kept = this.inactive.get(path);
    await kept?.loadPrefabs();
    await this.show(kept ?? (await this.opener.open(path)), 'keep', trail);
  }

  /** Replaces the open scene. `fate` is that of the old one's unsaved changes and history. */
  async show(scene: OpenScene, fate: 'keep' | 'delete', trail = this.trail.value): Promise<void> {
    const [old, { document, log }] = [this.#scene, this.#context];
    old?.document.endGroup();
    this.#scene = scene;
    this.inactive.delete(scene.path);
    this.#unsubscribe?.();
    this.#unsubscribe = scene.isDirty.changes.add((isDirty) => (this.isDirty.value = isDirty));
    for (const notes of [this.storage.notes, this.storage.tabNotes]) notes.set(LAST_SCENE, scene.path);
    this.storage.tabNotes.set(TRAIL, JSON.stringify(trail));
    const staysInMemory = fate === 'keep' && old?.isDirty.value && old.path !== scene.path;
    if (staysInMemory) {
      this.inactive.set(old.path, old);
      log.add('info', `${old.path} has unsaved changes. They are kept, and come back when you open it again.`);
    }
    this.trail.value = trail;
    this.path.value = scene.path;
    this.isDirty.value = scene.isDirty.value;
    document.value = scene.document;
    if (!staysInMemory) await old?.draft.close(fate);
  }

  /** Stores the drafts, and resolves to whether all unsaved work would now survive the page. */
  async storeDrafts(): Promise<boolean> {
    const stored = this.scenes.map(async (scene) => (await scene.draft.writeSnapshot()) || !scene.isDirty.value);
    return (await Promise.all(stored)).every(Boolean);
  }

  async #start(): Promise<void> {
    const { notes, tabNotes } = this.storage;
    const { commands, log } = this.#context;
    // Drafts open even if the project's files cannot be listed.
    await this.refreshPaths().catch((error) => commands.track(Promise.reject(error)));
    const drafts = (await listDrafts(this.storage)).filter((draft) => hasUnsavedWork(draft) && !draft.isSetAside);
    const exists = (path: string | undefined): path is string =>
      this.paths.value.includes(path as string) || drafts.some((draft) => draft.path === path);
    const last = [tabNotes.get(LAST_SCENE), notes.get(LAST_SCENE)].find(exists);
    const first = last ?? this.paths.value.find(isScenePath);
    const elsewhere = drafts.filter(({ path }) => path !== first);
    for (const path of new Set((await freeDrafts(this.storage, elsewhere)).map((draft) => draft.path))) {
      this.inactive.set(path, undefined);
      log.add('info', `${path} has unsaved changes. Open it, or use "${RECOVER_LABEL}".`);
    }
    if (first !== undefined) await this.open(first, last === undefined ? [] : readNote<string[]>(tabNotes, TRAIL));
  }

  async #close(): Promise<void> {
    await Promise.all(this.scenes.map(({ draft }) => draft.close('keep')));
    this.storage.close();
  }
}
