import type { EditorContext } from '../core/editor-context.js';
import type { ProjectNotice } from '../core/project-files.js';
import { inspectFile } from './file-on-disk.js';
import type { OpenScene } from './open-scene.js';
import { isScenePath } from './project-paths.js';
import type { Workspace } from './workspace.js';

/** No asset is made of these files, so a change to one leaves the pictures on screen. */
const CODE_FILE = /\.([cm]?[jt]sx?|md|html|css)$/i;

/** Follows what happens to the project outside the editor: changed files, new code and a lost server. */
export class ProjectWatcher {
  readonly #context: EditorContext;
  readonly #workspace: Workspace;
  readonly #reloadPage: () => void;
  /** The work that waits for a drag, a dialog or Play to end. */
  #isFileCheckDue = false;
  #isReloadDue = false;
  /** The state of the open file that the user was last told of. */
  #announced: string | undefined;

  constructor(context: EditorContext, workspace: Workspace, reloadPage: () => void) {
    this.#context = context;
    this.#workspace = workspace;
    this.#reloadPage = reloadPage;
  }

  /** Watches until the editor closes. */
  start(): void {
    const [{ app, files, document, mode, question }, workspace] = [this.#context, this.#workspace];
    const unwatch = files.watch?.((notice) => this.#onNotice(notice));
    app.addSystem({ onClose: () => unwatch?.() });
    let unsubscribe: (() => void) | undefined;
    document.changes.add((opened) => {
      unsubscribe?.();
      unsubscribe = opened?.groupEnds.add(() => this.#runDueWork());
      // A scene from a draft or from memory may be older than its file.
      this.#isFileCheckDue = true;
      this.#runDueWork();
    });
    for (const each of [mode, question, workspace.isDirty]) each.changes.add(() => this.#runDueWork());
  }

  get #isUserBusy(): boolean {
    return Boolean(this.#context.document.value?.isInGroup || this.#context.question.value);
  }

  #onNotice(notice: ProjectNotice): void {
    const { log } = this.#context;
    const { isConnected } = this.#workspace;
    if (notice.type === 'files') this.#onFiles(notice.paths);
    else if (notice.type === 'code') {
      this.#isReloadDue = notice.error === undefined;
      const [summary] = notice.error?.split('\n') ?? [];
      if (notice.error !== undefined) log.add('error', `The project's code did not build: ${summary}`, notice.error);
    } else if (notice.isConnected !== isConnected.value) {
      isConnected.value = notice.isConnected;
      if (notice.isConnected) log.add('info', 'The server is back.');
      else log.add('warning', 'The server has stopped. You can go on editing, and save once it runs again.');
      if (notice.isConnected) this.#onFiles();
    }
    this.#runDueWork();
  }

  /** Without `paths`, any file may have changed. */
  #onFiles(paths?: readonly string[]): void {
    const workspace = this.#workspace;
    const touches = (test: (path: string) => unknown): boolean => paths?.some(test) ?? true;
    this.#isFileCheckDue ||= touches((path) => path === workspace.path.value);
    if (touches((path) => !isScenePath(path) && !CODE_FILE.test(path))) workspace.assets.reload();
    workspace.fileChanges.emit((paths ?? workspace.paths.value).filter((path) => !CODE_FILE.test(path)));
    this.#enqueue(async () => {
      const { scene } = workspace;
      if (scene && touches((path) => scene.prefabs.dependsOn(path))) await scene.loadPrefabs();
      await workspace.refreshPaths();
    });
  }

  #runDueWork(): void {
    if (this.#isReloadDue) this.#enqueue(() => this.#reloadForCode());
    if (this.#isFileCheckDue) this.#enqueue(() => this.#checkFile());
  }

  #enqueue(task: () => Promise<void>): void {
    const { app, commands } = this.#context;
    commands.track(this.#workspace.queue.run(async () => app.isClosed || task()));
  }

  async #reloadForCode(): Promise<void> {
    if (!this.#isReloadDue || this.#isUserBusy) return;
    const isStored = await this.#workspace.storeDrafts();
    if (!this.#isReloadDue || this.#isUserBusy) return;
    if (!isStored) return this.#context.log.add('warning', "The project's code has changed. Save, and it will load.");
    this.#isReloadDue = false;
    this.#reloadPage();
  }

  async #checkFile(): Promise<void> {
    const [{ log, mode }, workspace] = [this.#context, this.#workspace];
    const { scene } = workspace;
    const mustWait = (): boolean => this.#isUserBusy || mode.value !== 'editing';
    if (!scene || !this.#isFileCheckDue || mustWait()) return;
    this.#isFileCheckDue = false;
    const { path } = scene;
    const { file, fault } = await inspectFile(this.#context, path, scene.fileState.version);
    // A read fails while the server is away, and its return brings another check.
    if (!file && !workspace.isConnected.value) return;
    scene.setFileLost(!file || Boolean(fault));
    if (fault) return this.#announce(scene, fault, `The file has changed and cannot be read. ${fault}`);
    if (!file) return this.#announce(scene, 'deleted', `${path} has been deleted. Saving will create it again.`);
    if (file.version === scene.fileState.version) return void (this.#announced = undefined);
    if (file.text === scene.document.text) return scene.markSaved(file.version, scene.document.revision);

    const fresh = scene.hasEdits ? undefined : await workspace.opener.fromFile(path, file, scene.marks);
    if (fresh && !scene.hasEdits && !mustWait()) {
      log.add('info', `${path} has changed on disk, and was loaded again.`);
      return workspace.show(fresh, 'delete');
    }
    this.#isFileCheckDue ||= !scene.hasEdits;
    await fresh?.draft.close('delete');
    if (scene.hasEdits)
      this.#announce(scene, file.version, `${path} has changed on disk. Saving will ask what to keep.`);
  }

  #announce({ path }: OpenScene, state: string, text: string): void {
    if (this.#announced !== `${state} ${path}`) this.#context.log.add('warning', text);
    this.#announced = `${state} ${path}`;
  }
}
