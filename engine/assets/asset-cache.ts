import type { Application } from '../core/application.js';
import { FormatError } from '../formats/common/format-error.js';
import { resolveUrl } from '../formats/common/paths.js';
import type { Asset } from './asset.js';
import { failureOf } from './asset-error.js';
import { setOrigin } from './asset-origin.js';
import { fetchFile, type RequestOptions } from './fetch-file.js';
import { IdleTimers } from './idle-timers.js';
import { readAsset } from './read-asset.js';
import { type LoadedFile, readFromDisk } from './read-file.js';
import { type CacheHandle, RefCountedCache } from './ref-counted-cache.js';
import { Semaphore } from './semaphore.js';

/** Chromium fails requests when thousands are open at once. */
const MAX_REQUESTS = 64;

/** The files and assets that one app holds. An asset holds the files and other assets that it was made from. */
export class AssetCache {
  readonly #cache = new RefCountedCache();
  readonly #requests = new Semaphore(MAX_REQUESTS);
  readonly #timers = new IdleTimers();
  /** The URLs involved in a failed load. The browser's HTTP cache may hold a bad copy of each. */
  readonly #bypassHttpCache = new Set<string>();
  readonly #ids = new WeakMap<Asset<unknown>, number>();
  #lastId = 0;

  constructor(private readonly app: Application) {}

  hold<Value>(asset: Asset<Value>, base: string, options: RequestOptions): CacheHandle<Value> {
    const address = resolveUrl(base, asset.address);
    if (!this.#ids.has(asset)) this.#ids.set(asset, ++this.#lastId);
    const cacheKey = asset._cacheKey ?? `${this.#ids.get(asset)} ${base}`;
    return this.#cache.hold(`${cacheKey} ${options.version} ${address}`, async (context) => {
      const files = [address];
      try {
        const value = await readAsset(asset, {
          ...context,
          app: this.app,
          address,
          base,
          timeout: options.timeout,
          version: options.version,
          timers: this.#timers,
          holdAsset: (other, from) => this.hold(other, from, options),
          holdFile: (file) => {
            files.push(file);
            return this.#holdFile(file, options);
          },
        });
        if (asset._origin) setOrigin(value, { ...asset._origin, address }, asset._origin.frames);
        return value;
      } catch (error) {
        if (!context.signal.aborted) for (const file of files) this.#bypassHttpCache.add(file);
        const { reason, line } = failureOf(error, address);
        throw error instanceof FormatError && error.address
          ? error
          : Object.assign(new FormatError(address, reason, line), { cause: error });
      }
    });
  }

  #holdFile(address: string, options: RequestOptions): CacheHandle<LoadedFile> {
    return this.#cache.hold(`file ${options.version} ${address}`, ({ signal }) =>
      this.#requests.run(async () => {
        const request = {
          ...options,
          signal,
          timers: this.#timers,
          bypassesCache: this.#bypassHttpCache.delete(address),
        };
        return (await readFromDisk(address, signal)) ?? fetchFile(address, request);
      }),
    );
  }
}
