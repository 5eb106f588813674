import { checkFunction, checkKeys, describe, throwInvalidNumber } from '../checks/checks.js';
import { Application } from '../core/application.js';
import { resolveUrl } from '../formats/common/paths.js';
import { type AssetAddress, checkAddress, checkAsset, type Manifest } from './asset.js';
import { AssetCache } from './asset-cache.js';
import { Loading } from './loading.js';
import { baseOf } from './urls.js';

/** Options for one load. */
export interface LoadOptions {
  /** The folder of the manifest's paths, or a file in it. By default the page, or in Node the working folder. */
  base?: AssetAddress;
  /** Runs as each entry arrives, with the share that has, from 0 to 1. */
  onProgress?: (progress: number) => void;
  /** Added to every HTTP request as the query parameter `v`, so that caches keep each version of the files apart. */
  version?: string | number;
  /** Seconds for which a request may bring no data before it fails. 20 by default, and `Infinity` for no limit. */
  timeout?: number;
}

/** Seconds. It is less than a replay waits for a file, so that a recorded time-out can happen again. */
const DEFAULT_TIMEOUT = 20;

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
  readonly #library: AssetCache;
  readonly #live = new Set<() => void>();
  readonly #work = new Set<Promise<void>>();
  #attempts = 0;

  /** @internal */
  constructor(app: Application) {
    this.#app = app;
    this.#library = new AssetCache(app);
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
    for (const { address } of Object.values(manifest)) resolveUrl(base, address);
    const request = { version: options.version?.toString(), timeout: options.timeout ?? DEFAULT_TIMEOUT };
    const unload = (): void => loading.unload();
    const loading = new Loading(manifest, {
      app: this.#app,
      onProgress: options.onProgress,
      hold: (asset) => this.#library.hold(asset, base, request),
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
  checkKeys(call, options, ['base', 'onProgress', 'version', 'timeout', ...more]);
  if (options.base !== undefined) checkAddress(`${call}: base`, options.base);
  if (options.onProgress !== undefined) checkFunction(`${call}: onProgress`, options.onProgress);
  const { version = 0, timeout = DEFAULT_TIMEOUT } = options;
  if (!Number.isFinite(version) && (typeof version !== 'string' || version === ''))
    throw new TypeError(`${call}: version must be a text or a number, such as "1.2", but got ${describe(version)}.`);
  if (typeof timeout !== 'number' || !(timeout > 0))
    throwInvalidNumber(`${call}: timeout`, 'seconds above 0, or Infinity for no limit', timeout);
}
