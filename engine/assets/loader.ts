import { checkFunction, checkKeys, describe, throwInvalidNumber } from '../checks/checks.js';
import type { Application } from '../core/application.js';
import { checkApp } from '../core/check-app.js';
import { resolveUrl } from '../formats/common/paths.js';
import { type AssetAddress, checkAddress, checkAsset, type Manifest } from './asset.js';
import { AssetCache } from './asset-cache.js';
import { Loading } from './loading.js';
import { baseOf } from './urls.js';

/** Options for one load. */
export interface LoadOptions {
  /**
   * The folder that the manifest's paths are relative to, or a file in that folder. The default is the page's URL, or
   * in Node the working folder.
   */
  base?: AssetAddress;
  /** Runs as each entry arrives, with the fraction of the entries that have arrived, from 0 to 1. */
  onProgress?: (progress: number) => void;
  /** Added to every HTTP request as the query parameter `v`, so that caches keep each version of the files apart. */
  version?: string | number;
  /** Seconds that a request may go without data before it fails. The default is 20, and `Infinity` means no limit. */
  timeout?: number;
}

/** The default timeout in seconds. It is shorter than a replay's wait for a file, so a recorded timeout can recur. */
const DEFAULT_TIMEOUT = 20;

const loaders = /* @__PURE__ */ new WeakMap<Application, AssetLoader>();

/** Returns the app's loader. Closing the app cancels and unloads everything. */
export function loaderOf(app: Application): AssetLoader {
  checkApp('loaderOf', app);
  const loader = loaders.get(app) ?? new AssetLoader(app);
  loaders.set(app, loader);
  return loader;
}

/** Loads manifests, and fetches each URL only once while any load holds it. Get the loader from `loaderOf(app)`. */
export class AssetLoader {
  readonly #app: Application;
  readonly #cache: AssetCache;
  readonly #live = new Set<() => void>();
  readonly #pending = new Set<Promise<void>>();
  #attempts = 0;

  /** @internal */
  constructor(app: Application) {
    this.#app = app;
    this.#cache = new AssetCache(app);
    app._systems.add({
      onClose: () => {
        for (const unload of this.#live) unload();
      },
    });
  }

  /** Starts loading every entry of the manifest at once. */
  load<Assets extends Manifest>(manifest: Assets, options: LoadOptions = {}): Loading<Assets> {
    checkLoad('load', manifest, options, []);
    const base = baseOf(this.#app.window, options.base);
    // A malformed URL throws here, before anything has started.
    for (const { address } of Object.values(manifest)) resolveUrl(base, address);
    const request = { version: options.version?.toString(), timeout: options.timeout ?? DEFAULT_TIMEOUT };
    const unload = (): void => loading.unload();
    const loading = new Loading(manifest, {
      app: this.#app,
      onProgress: options.onProgress,
      hold: (asset) => this.#cache.hold(asset, base, request),
      nextAttempt: () => ++this.#attempts,
      track: (work) => {
        const tracked = work.finally(() => this.#pending.delete(tracked));
        this.#pending.add(tracked);
      },
      setLive: (isLive) => (isLive ? this.#live.add(unload) : this.#live.delete(unload)),
    });
    return loading;
  }

  /**
   * Resolves when no load is in progress, whether or not all succeeded. A headless test awaits this, and then steps.
   */
  async idle(): Promise<void> {
    while (this.#pending.size > 0) await Promise.all(this.#pending);
  }
}

/** @internal Validates a manifest and its options. `extraKeys` names the caller's other options. */
export function checkLoad(call: string, manifest: Manifest, options: LoadOptions, extraKeys: readonly string[]): void {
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
  checkKeys(call, options, ['base', 'onProgress', 'version', 'timeout', ...extraKeys]);
  if (options.base !== undefined) checkAddress(`${call}: base`, options.base);
  if (options.onProgress !== undefined) checkFunction(`${call}: onProgress`, options.onProgress);
  const { version = 0, timeout = DEFAULT_TIMEOUT } = options;
  if (!Number.isFinite(version) && (typeof version !== 'string' || version === ''))
    throw new TypeError(`${call}: version must be a text or a number, such as "1.2", but got ${describe(version)}.`);
  if (typeof timeout !== 'number' || !(timeout > 0))
    throwInvalidNumber(`${call}: timeout`, 'seconds above 0, or Infinity for no limit', timeout);
}
