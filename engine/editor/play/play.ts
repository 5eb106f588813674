import type { Asset } from '../../assets/asset.js';
import { loaderOf } from '../../assets/loader.js';
import { LoadingLayer } from '../../assets/loading-layer.js';
import { describe } from '../../checks/checks.js';
import type { AppWindow } from '../../core/app-window.js';
import { Application } from '../../core/application.js';
import { onAppCreated } from '../../diagnostics/common/on-app-created.js';
import { WindowCloseEvent } from '../../events/window-events.js';
import { SceneLayer } from '../../scene/scene-layer.js';
import { sceneAsset } from '../../scene-files/scene-asset.js';
import type { SceneFile } from '../../scene-files/scene-file.js';
import type { SchemaList } from '../../schema/schema.js';
import { warnOfUnlistedKinds } from '../core/built-in-kinds.js';
import type { EditorContext } from '../core/editor-context.js';
import type { SceneDocument } from '../model/scene-document.js';
import { pathOfUrl } from '../workspace/project-paths.js';
import type { Workspace } from '../workspace/workspace.js';
import { GameConsole } from './game-console.js';
import { GameRun } from './game-run.js';
import { createGameWindow, type GameWindow } from './game-window.js';

/** Play mode: the project's game, running on a copy of the open scene. */
export class Play {
  /** The element that the game's canvas fills. The panels set it. */
  host: HTMLElement | undefined;
  readonly #context: EditorContext;
  readonly #workspace: Workspace;
  readonly #console: GameConsole;
  #window: GameWindow | undefined;
  #run: GameRun | undefined;

  constructor(context: EditorContext, workspace: Workspace) {
    const { app, commands, document, mode } = context;
    this.#context = context;
    this.#workspace = workspace;
    this.#console = new GameConsole(context);
    const isStarted = (): boolean => mode.value !== 'editing';
    commands.add({
      play: {
        label: 'Play',
        keys: ['Mod+Enter'],
        isEnabled: () => document.value !== undefined && mode.value !== 'playing',
        run: () => (isStarted() ? this.#setPaused(false) : this.#start()),
      },
      pause: {
        label: 'Pause',
        keys: ['F9'],
        isEnabled: isStarted,
        isChecked: () => mode.value === 'paused',
        run: () => this.#setPaused(mode.value !== 'paused'),
      },
      step: { label: 'Step one frame', keys: ['F10'], isEnabled: isStarted, run: () => this.#step() },
      stop: { label: 'Stop', keys: ['F8', 'Mod+.'], isEnabled: isStarted, run: () => this.#stop() },
    });
    // A timer or a promise of the game may also fail after Stop.
    const page = app.window.canvas?.ownerDocument.defaultView;
    const unwatch = page && this.#console.watchPage(page);
    app.addSystem({
      onClose: () => {
        this.#stop();
        unwatch?.();
      },
    });
  }

  get game(): Application | undefined {
    return this.#run?.game;
  }

  async #start(): Promise<void> {
    const { mode, document } = this.#context;
    document.value?.endGroup();
    warnOfUnlistedKinds(this.#context, document.value as SceneDocument);
    mode.value = 'playing';
    await this.#workspace.queue.run(async () => {
      // Game code may hang the page.
      await this.#workspace.storeDrafts();
      if (mode.value !== 'editing' && !this.#window) this.#createGame();
    });
    if (this.game) await loaderOf(this.game).idle();
  }

  #createGame(): void {
    const { project, designSize, mode } = this.#context;
    this.#console.reset();
    try {
      const own = (this.#window = createGameWindow(this.host, designSize));
      onAppCreated(own.window, (created) => {
        this.#console.watchLogs(created);
        // A game may close itself. Its window is released once that is over.
        const stop = (): void => queueMicrotask(() => this.#window === own && this.#stop());
        created.addSystem({ onClose: stop });
      });
      const game = project.play
        ? project.play(own.window, this.#sceneAsset())
        : plainGame(own.window, this.#sceneAsset());
      if (game?.window !== own.window)
        throw new TypeError(`play: expected an Application on the window that was given, but got ${describe(game)}.`);
      if (game.isClosed) return;
      this.#console.watchErrors(game);
      this.#run = new GameRun(game);
      this.#setPaused(mode.value === 'paused');
    } catch (error) {
      this.#console.addError(error);
      this.#stop();
    }
  }

  #sceneAsset(): Asset<SceneFile> {
    const { document, files, schemas } = this.#context;
    const { url, text } = document.value as SceneDocument;
    const list: SchemaList = [...schemas.byType.values(), ...schemas.assets.values()];
    const readText = (each: string): string | Promise<string | undefined> =>
      pathOfUrl(files.url, each) === pathOfUrl(files.url, url) ? text : this.#workspace.readText(each);
    return sceneAsset(url, { schemas: list, readText });
  }

  #setPaused(isPaused: boolean): void {
    this.#context.mode.value = isPaused ? 'paused' : 'playing';
    this.#run?.setPaused(isPaused);
    if (!isPaused) this.#window?.focus();
  }

  #step(): void {
    this.#setPaused(true);
    this.#run?.step();
  }

  #stop(): void {
    const own = this.#window;
    this.#window = this.#run = undefined;
    try {
      // The event also closes a game whose constructor has thrown.
      own?.window.send(new WindowCloseEvent());
    } catch (error) {
      this.#console.addError(error);
    }
    own?.release();
    this.#context.mode.value = 'editing';
  }
}

function plainGame(window: AppWindow, scene: Asset<SceneFile>): Application {
  const app = new Application(window);
  app.pushLayer(new LoadingLayer({ scene }, (assets) => assets.scene.loadInto(app.pushLayer(new SceneLayer()))));
  return app;
}
