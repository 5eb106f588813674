import { Application } from '../core/application.js';
import { checkFunction, checkKeys, describe } from '../math/checks.js';
import { absolute, baseOf } from './addresses.js';
import { type AssetAddress, checkAddress, checkAsset, type Manifest } from './asset.js';
import { Library } from './library.js';
import { Loading } from './loading.js';

/** Options for one load. */
export interface LoadOptions {
  /** The folder of the manifest's paths, or a file in it. By default the page, or in Node the working folder. */
  base?: AssetAddress;
  /** Runs as each entry arrives, with the share that has, from 0 to 1. */
  onProgress?: (progress: number) => void;
}

const loaders = /* @__PURE__ */ new WeakMap<Application, AssetLoader>();

/** The app's loader. Closing the app cancels and unloads everything. */
export function loaderOf(app: Application): AssetLoader {
  if (!(app instanceof Application))
    throw new TypeError(`loaderOf: expected an Application, but got ${describe(app)}. In a layer, pass this.app.`);
  const loader = loaders.get(app) ?? new AssetLoader(app);
  loaders.set(app, loader);
  return loader;
}

/** Loads manifests, fetching each address once for as long as any load holds it. Get it from `loaderOf(app)`. */
export class AssetLoader {
  readonly #app: Application;
  readonly #library: Library;
  readonly #live = new Set<() => void>();
  readonly #work = new Set<Promise<void>>();
  #attempts = 0;

  /** @internal */
  constructor(app: Application) {
    this.#app = app;
    this.#library = new Library(app);
    app._companions.push({
      close: () => {
        for (const unload of this.#live) unload();
      },
    });
  }

  /** Starts every entry of the manifest at once. */
  load<Assets extends Manifest>(manifest: Assets, options: LoadOptions = {}): Loading<Assets> {
    checkLoad('load', manifest, options, []);
    const base = baseOf(this.#app.window, options.base);
    // A malformed address throws here, before anything has started.
    for (const { address } of Object.values(manifest)) absolute(address, base);
    const unload = (): void => loading.unload();
    const loading = new Loading(manifest, {
      app: this.#app,
      onProgress: options.onProgress,
      hold: (asset) => this.#library.hold(asset, base),
      nextAttempt: () => ++this.#attempts,
      track: (work) => {
        const tracked = work.finally(() => this.#work.delete(tracked));
        this.#work.add(tracked);
      },
      setLive: (isLive) => (isLive ? this.#live.add(unload) : this.#live.delete(unload)),
    });
    return loading;
  }

  /** Resolves once nothing is on its way, whether or not it all loaded. A headless test awaits this, and then steps. */
  async idle(): Promise<void> {
    while (this.#work.size > 0) await Promise.all(this.#work);
  }
}

/** @internal `more` names the caller's further options. */
export function checkLoad(call: string, manifest: Manifest, options: LoadOptions, more: readonly string[]): void {
  if (
    typeof manifest !== 'object' ||
    manifest === null ||
    Array.isArray(manifest) ||
    typeof manifest.read === 'function'
  ) {
    throw new TypeError(
      `${call}: expected assets by name, such as { hero: textureAsset("hero.png") }, but got ${describe(manifest)}.`,
    );
  }
  for (const [key, asset] of Object.entries(manifest)) checkAsset(`${call}: "${key}"`, asset);
  checkKeys(call, options, ['base', 'onProgress', ...more]);
  if (options.base !== undefined) checkAddress(`${call}: base`, options.base);
  if (options.onProgress !== undefined) checkFunction(`${call}: onProgress`, options.onProgress);
}
