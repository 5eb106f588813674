import type { Application, CanvasWindow, SchemaList } from 'hazel-web';
import type { Problem } from '../problem.js';
import type { Sources } from '../source-file.js';
import { checkModules } from './check-modules.js';
import { link } from './link.js';
import { problemOf } from './locate.js';
import { ModuleUrls } from './module-urls.js';
import { RunScope } from './run-scope.js';

/** How a run tells the page what it does. */
export interface RunHooks {
  /** `schemas` are those of the example's `schemas.ts`, if it has one. */
  beforeFirstApp(window: CanvasWindow, schemas: SchemaList | undefined): void;
  /** Gets the run's first app as soon as it exists, and then the one that the entry exports. */
  onApp(app: Application): void;
  onProblem(problem: Problem): void;
}

/** One run of an example from its source text. */
export class EditedRun {
  readonly #urls = new ModuleUrls();
  readonly #scope: RunScope;
  /** The URLs of the entry, and of the example's `schemas.ts`. */
  #roots: string[] = [];
  #schemas: SchemaList | undefined;
  #hasApp = false;

  constructor(
    private readonly sources: Sources,
    private readonly hooks: RunHooks,
  ) {
    this.#scope = new RunScope(
      (window) => hooks.beforeFirstApp(window, this.#schemas),
      (app) => this.#watchApp(app),
    );
  }

  /** Compiles and links the files, and runs none of them. It throws a `SourceError` for the first fault. */
  async prepare(): Promise<void> {
    const [entry] = Object.keys(this.sources);
    const schemas = entry.replace(/\/main\.ts$/, '/schemas.ts');
    const paths = schemas !== entry && schemas in this.sources ? [entry, schemas] : [entry];
    try {
      const made = await link(this.sources, paths, this.#urls, this.#scope);
      this.#roots = paths.flatMap((path) => made.get(path) ?? []);
      await checkModules(this.#roots, this.#urls, this.sources);
    } catch (error) {
      this.stop();
      throw error;
    }
  }

  /** Runs the files. Whatever they throw, now or later, goes to `onProblem`. */
  async start(): Promise<void> {
    const { signal } = this.#scope;
    addEventListener('error', (event) => this.#onPageError(event), { signal });
    addEventListener('unhandledrejection', ({ reason }) => this.#report(reason), { signal });
    const [entry, schemas] = this.#roots;
    try {
      if (schemas) this.#schemas = ((await import(schemas)) as { schemas?: SchemaList }).schemas;
      if (signal.aborted) return;
      const { app } = (await import(entry)) as { app?: Application };
      if (app && !signal.aborted) this.hooks.onApp(app);
    } catch (error) {
      // As the page's error, it reaches the console as well as the listener above.
      if (!signal.aborted) reportError(error);
    }
  }

  stop(): void {
    this.#scope.end();
    this.#urls.revoke();
  }

  /** An app catches what its layers throw, and logs it. */
  #watchApp(app: Application): void {
    const { output } = app.engineLog;
    app.engineLog.output = (entry) => {
      output(entry);
      if (entry.level === 'error') this.#report(entry.parts.at(-1));
    };
    if (!this.#hasApp) this.hooks.onApp(app);
    this.#hasApp = true;
  }

  /** An event with no error is a notice from the browser, such as that of a `ResizeObserver` loop. */
  #onPageError({ error, filename, lineno, colno }: ErrorEvent): void {
    if (error !== null && error !== undefined) this.#report(error, `${filename}:${lineno}:${colno}`);
  }

  #report(thrown: unknown, pageFrame?: string): void {
    const problem = !this.#scope.signal.aborted && problemOf(thrown, this.#urls, this.sources, pageFrame);
    if (problem) this.hooks.onProblem(problem);
  }
}
