import type { Application } from './application.js';
import type { Layer } from './layer.js';

/** Tells one set of a layer's hooks when a modal layer covers the layer, and when that ends. The two calls alternate. */
export class CoverWatcher {
  #isCovered = false;

  constructor(
    private readonly layer: Layer,
    private readonly onChange: (isCovered: boolean) => void,
  ) {}

  /** Starts watching. The first report comes with the stack's next change, or at the end of the push in progress. */
  start(): void {
    const watchers = watchersOf(this.layer.app);
    watchers.set(this.layer, (watchers.get(this.layer) ?? new Set()).add(this));
  }

  /** Stops watching. A layer that leaves the stack is no longer covered, so its last pair of calls ends here. */
  stop(): void {
    watchersOf(this.layer.app).get(this.layer)?.delete(this);
    this.report(false);
  }

  report(isCovered: boolean): void {
    if (isCovered === this.#isCovered) return;
    this.#isCovered = isCovered;
    this.onChange(isCovered);
    this.layer.app.requestFrame();
  }
}

type Watchers = WeakMap<Layer, Set<CoverWatcher>>;

const watchersByApp = /* @__PURE__ */ new WeakMap<Application, Watchers>();

function watchersOf(app: Application): Watchers {
  const known = watchersByApp.get(app);
  if (known) return known;
  const watchers: Watchers = new WeakMap();
  watchersByApp.set(app, watchers);
  const { layers } = app;
  app._systems.add({
    _observer: {
      coverChanged() {
        // A hook may switch `modal`. That change gets a report of its own, after its presses have been cancelled.
        const covered = layers._topFirst.filter((layer) => layers.isCovered(layer));
        for (const layer of layers._topFirst)
          for (const watcher of watchers.get(layer) ?? []) watcher.report(covered.includes(layer));
      },
      // Input can reach a layer as soon as `modal` is switched off, while the report of that still waits its turn.
      beforeLayer(_event, layer) {
        const own = watchers.get(layer);
        if (own && !layers.isCovered(layer)) for (const watcher of own) watcher.report(false);
      },
    },
  });
  return watchers;
}
