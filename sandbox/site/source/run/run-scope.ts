import { Application, CanvasWindow } from 'hazel-web';

/** What one run of edited code has made. Ending the scope closes its apps and windows, and stops its timers. */
export class RunScope {
  readonly #ending = new AbortController();
  readonly #apps: Application[] = [];
  /** A window that never got its app, because of a throw, would otherwise go on taking the page's keys. */
  readonly #windows: CanvasWindow[] = [];
  readonly #intervals = new Set<number>();

  /** The edited files get these in place of the page's own. */
  readonly timers = {
    setTimeout: (callback: () => void, ...rest: [number?]): number => setTimeout(this.#guard(callback), ...rest),
    requestAnimationFrame: (callback: FrameRequestCallback): number => requestAnimationFrame(this.#guard(callback)),
    setInterval: (callback: () => void, ...rest: [number?]): number => {
      const id = this.signal.aborted ? 0 : setInterval(callback, ...rest);
      this.#intervals.add(id);
      return id;
    },
  };

  /** `beforeFirstApp` runs before the first app on a canvas is made, and `onApp` before a subclass's constructor continues. */
  constructor(
    private readonly beforeFirstApp: (window: CanvasWindow) => void,
    private readonly onApp: (app: Application) => void,
  ) {}

  get signal(): AbortSignal {
    return this.#ending.signal;
  }

  /** A package's exports, with the constructors of apps and windows watched. Their prototypes stay the engine's own. */
  watch(exports: object): object {
    if (!('Application' in exports)) return exports;
    return {
      ...exports,
      CanvasWindow: this.#watchClass(CanvasWindow, (create) => {
        const made = create();
        this.#windows.push(made);
        return made;
      }),
      Application: this.#watchClass(Application, (create, [window]) => {
        const isFirst = window instanceof CanvasWindow && !this.#apps.some((app) => app.window.canvas);
        if (isFirst) this.beforeFirstApp(window);
        const app = create();
        this.#apps.push(app);
        this.onApp(app);
        return app;
      }),
    };
  }

  end(): void {
    this.#ending.abort();
    for (const id of this.#intervals) clearInterval(id);
    for (const app of this.#apps.splice(0)) closeApp(app);
    for (const window of this.#windows.splice(0)) window.dispose();
  }

  #watchClass<Made extends object>(
    kind: new (...args: never[]) => Made,
    wrap: (create: () => Made, args: unknown[]) => Made,
  ): object {
    return new Proxy(kind, {
      construct: (target, args, newTarget) => {
        // An earlier run may still be waiting at an `await`.
        this.signal.throwIfAborted();
        return wrap(() => Reflect.construct(target, args, newTarget) as Made, args);
      },
    });
  }

  #guard<Args extends unknown[]>(callback: (...args: Args) => void): (...args: Args) => void {
    return (...args) => {
      if (!this.signal.aborted) callback(...args);
    };
  }
}

/** An app that never ran rethrows what its layers throw as it closes, which must not stop the next run. */
function closeApp(app: Application): void {
  try {
    app.close();
  } catch (error) {
    console.error(error);
  }
}
