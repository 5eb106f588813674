import type { AppWindow } from '../core/app-window.js';
import { Application } from '../core/application.js';
import { checkProject } from './core/check-project.js';
import { CommandLayer } from './core/commands.js';
import { editCommands } from './core/edit-commands.js';
import type { EditorContext, Question } from './core/editor-context.js';
import { hierarchyCommands } from './core/hierarchy-commands.js';
import { type Message, MessageLog } from './core/message-log.js';
import { Observable } from './core/observable.js';
import type { EditorProject } from './core/project.js';
import type { ProjectFiles } from './core/project-files.js';
import type { SceneDocument } from './model/scene-document.js';
import { Play } from './play/play.js';
import { Viewport } from './viewport/viewport.js';
import { addAssetCommand } from './workspace/add-asset.js';
import { AssetCatalog } from './workspace/asset-catalog.js';
import { AssetLinker } from './workspace/asset-linker.js';
import { guardPage } from './workspace/page-guard.js';
import { ProjectWatcher } from './workspace/project-watcher.js';
import { Workspace } from './workspace/workspace.js';
import { workspaceCommands } from './workspace/workspace-commands.js';

/** Options for `Editor` and `startEditor`. */
export interface EditorOptions {
  /** Where the editor reads and saves. */
  readonly files: ProjectFiles;
  /** The game's schemas and hooks, as its config exports them. */
  readonly project?: EditorProject;
}

/** What the panels get of an editor. It is no part of the public API. */
export interface EditorParts extends EditorContext {
  readonly workspace: Workspace;
  readonly viewport: Viewport;
  readonly play: Play;
  readonly catalog: AssetCatalog;
  readonly linker: AssetLinker;
}

const parts = new WeakMap<Editor, EditorParts>();

export const partsOf = (editor: Editor): EditorParts => parts.get(editor) as EditorParts;

/** The scene editor without its panels. It runs on any window, so a test or a script can drive it in Node. */
export class Editor extends Application {
  constructor(window: AppWindow, { files, project = {} }: EditorOptions) {
    const schemas = checkProject('Editor', project);
    super(window, { onDemand: true });
    const log = new MessageLog();
    const context: EditorContext = {
      app: this,
      project,
      files,
      schemas,
      designSize: project.designSize ?? { width: 800, height: 600 },
      commands: this.pushLayer(new CommandLayer(this, log)),
      log,
      document: new Observable<SceneDocument | undefined>(undefined),
      mode: new Observable<EditorContext['mode']['value']>('editing'),
      question: new Observable<Question | undefined>(undefined),
    };
    context.commands.add(editCommands(context));
    context.commands.add(hierarchyCommands(context));
    context.commands.add({ log: { run: ({ level, text, detail }: Message) => log.add(level, text, detail) } });
    const workspace = new Workspace(context);
    const viewport = new Viewport(context, workspace);
    const assets = { catalog: new AssetCatalog(context, workspace), linker: new AssetLinker(workspace) };
    const addAsset = addAssetCommand(context, { ...assets, center: () => viewport.center });
    context.commands.add({ addAsset });
    context.commands.add(workspaceCommands(context, workspace));
    new ProjectWatcher(context, workspace, guardPage(context, workspace)).start();
    parts.set(this, { ...context, ...assets, workspace, viewport, play: new Play(context, workspace) });
  }

  /** The text that saving would write, or undefined while no scene is open. */
  get sceneText(): string | undefined {
    return partsOf(this).document.value?.text;
  }

  /** The ids of the selected nodes. */
  get selection(): readonly string[] {
    return partsOf(this).document.value?.selection.ids ?? [];
  }

  /** The game that Play is running. In a headless editor it makes no frames by itself, so step it or use a `Driver`. */
  get game(): Application | undefined {
    return partsOf(this).play.game;
  }

  /** The lines of the console, oldest first. */
  get messages(): string[] {
    return partsOf(this).log.value.map(({ text }) => text);
  }

  /** Asks for a command, as a menu or a key does. A command that is refused says why in `messages`. */
  execute(command: string, value?: unknown): void {
    partsOf(this).commands.execute(command, value);
  }

  /** What the open dialog asks. The command `answer` closes it, with a value such as `{ choice, text }`. */
  get question():
    | { readonly title: string; readonly message?: string; readonly choices: readonly string[] }
    | undefined {
    return partsOf(this).question.value;
  }

  /** Resolves when no file is being read or written, or when a dialog waits for an answer. */
  async idle(): Promise<void> {
    const { commands, question } = partsOf(this);
    if (question.value) return;
    let unsubscribe = (): void => {};
    await Promise.race([commands.idle(), new Promise((resolve) => (unsubscribe = question.changes.add(resolve)))]);
    unsubscribe();
  }

  override onError(error: unknown): void {
    partsOf(this).log.addError(error);
  }
}
