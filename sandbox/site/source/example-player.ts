import type { Application, SchemaList } from 'hazel-web';
import { enableInspector } from 'hazel-web/inspector';
import type { Example } from '../../catalog.js';
import { byId } from '../dom.js';
import type { Player } from './panel.js';
import type { Problem } from './problem.js';
import type { Sources } from './source-file.js';

/** Runs an example on the page's canvas: first the site's build of it, and then any edited source. */
export class ExamplePlayer implements Player {
  /** The app that runs now. */
  app: Application | undefined;
  readonly #canvasStyle = byId('game').style.cssText;
  #schemas: SchemaList | undefined;
  #built: Promise<void> | undefined;
  #stop = (): void => this.app?.close();

  /** `config` is the path of the example's `hazel-web.config.ts`, for the inspector. */
  constructor(
    private readonly example: Example,
    private readonly config: string | undefined,
  ) {}

  playBuilt(): Promise<void> {
    this.#built ??= this.#loadBuilt();
    return this.#built;
  }

  async play(sources: Sources, onProblem: (problem: Problem) => void): Promise<void> {
    const { EditedRun } = await import('./run/edited-run.js');
    const run = new EditedRun(sources, {
      beforeFirstApp: ({ canvas }, schemas) => this.#addInspector(canvas, schemas ?? this.#schemas),
      onApp: (app) => this.#expose(app),
      onProblem,
    });
    await run.prepare();
    await Promise.allSettled([this.#built]);
    this.#stop();
    this.#stop = () => run.stop();
    this.#clearStage();
    void run.start();
  }

  /** The game gets the page's keys while no control has focus. */
  focus(): void {
    (document.activeElement as HTMLElement | null)?.blur();
    byId('game').focus({ preventScroll: true });
  }

  async #loadBuilt(): Promise<void> {
    this.#schemas = await this.example.loadSchemas?.();
    this.#addInspector(byId('game') as HTMLCanvasElement, this.#schemas);
    this.#expose((await this.example.load()).app);
  }

  #addInspector(canvas: HTMLCanvasElement, schemas: SchemaList | undefined): void {
    byId('inspect').onclick = enableInspector(canvas, { schemas, config: this.config });
  }

  /** The browser's console finds the app as `app`. */
  #expose(app: Application | undefined): void {
    this.app = app;
    Object.assign(window, { app });
  }

  /** A canvas keeps its first context for good, with its options and raw GL objects, so each run gets a new canvas. */
  #clearStage(): void {
    this.#expose(undefined);
    byId('inspect').onclick = null;
    // The notice of a replay that was cut short would stay for good.
    for (const notice of document.querySelectorAll('.hazel-place')) notice.remove();
    byId('controls').replaceChildren();
    const canvas = byId('game').cloneNode() as HTMLCanvasElement;
    canvas.style.cssText = this.#canvasStyle;
    byId('game').replaceWith(canvas);
    // On a narrow page the game lies above its source.
    canvas.scrollIntoView({ block: 'nearest' });
  }
}
