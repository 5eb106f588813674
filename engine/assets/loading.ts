import type { Application } from '../core/application.js';
import { beginAsync, completeAsync, readValue } from '../core/external-inputs.js';
import type { Asset, Loaded, Manifest } from './asset.js';
import { AssetError, failureOf } from './asset-error.js';
import type { CacheHandle } from './ref-counted-cache.js';

/** The services that the loader gives to one load. */
export interface LoadingHost {
  readonly app: Application;
  readonly onProgress: ((progress: number) => void) | undefined;
  hold(asset: Asset<unknown>): CacheHandle<unknown>;
  /** Returns the next attempt's number, which is the same on every run. */
  nextAttempt(): number;
  /** Counts a promise as pending work until it settles. */
  track(work: Promise<void>): void;
  /** Tells the loader whether the load holds anything to release when the app closes. */
  setLive(isLive: boolean): void;
}

/** The load of one manifest. Await it for the assets, or read its `state` each frame. */
export class Loading<Assets extends Manifest> implements PromiseLike<Loaded<Assets>> {
  readonly #entries: [string, Asset<unknown>][];
  readonly #host: LoadingHost;
  readonly #handles = new Map<string, CacheHandle<unknown>>();
  readonly #values = new Map<string, unknown>();
  /** `#values` as an object. It is replaced, never changed. */
  #assets: Partial<Loaded<Assets>> | undefined;
  readonly #errors = new Map<string, AssetError>();
  readonly #waiters: (() => void)[] = [];

  /** @internal */
  constructor(manifest: Assets, host: LoadingHost) {
    this.#entries = Object.entries(manifest);
    this.#host = host;
    this.retry();
  }

  /** The state of the load. It becomes `failed` only after every entry has arrived or failed. */
  get state(): 'loading' | 'loaded' | 'failed' | 'cancelled' {
    if (this.#values.size === this.#entries.length) return 'loaded';
    if (this.#handles.size > this.#values.size) return 'loading';
    return this.#values.size + this.#errors.size === this.#entries.length ? 'failed' : 'cancelled';
  }

  /** The fraction of the manifest's entries that have arrived, from 0 to 1. */
  get progress(): number {
    return this.#entries.length === 0 ? 1 : this.#values.size / this.#entries.length;
  }

  /** The assets that have arrived so far. They are usable whatever happens to the rest. */
  get assets(): Partial<Loaded<Assets>> {
    if (this.#assets) return this.#assets;
    const arrived = this.#entries.filter(([key]) => this.#values.has(key));
    this.#assets = Object.fromEntries(arrived.map(([key]) => [key, this.#values.get(key)])) as Partial<Loaded<Assets>>;
    return this.#assets;
  }

  /** An error for each entry that failed, in the manifest's order. */
  get errors(): AssetError[] {
    return this.#entries.flatMap(([key]) => this.#errors.get(key) ?? []);
  }

  /** Requests again each entry that failed, was cancelled or was unloaded. The load can then be awaited again. */
  retry(): this {
    if (this.#host.app.isClosed) throw new Error('load: this Application is closed. Create a new one.');
    const attempt = this.#host.nextAttempt();
    this.#errors.clear();
    this.#host.setLive(true);
    for (const [key, asset] of this.#entries) {
      if (!this.#handles.has(key)) this.#host.track(this.#fetch(key, asset, `asset:${attempt}:${key}`));
    }
    return this;
  }

  /** Aborts the requests that no other load needs. Assets that have arrived stay loaded. */
  cancel(): void {
    for (const key of this.#handles.keys()) if (!this.#values.has(key)) this.#release(key);
    this.#notifyWaiters();
  }

  /** Cancels the load and releases its assets. Textures and fonts that no other load holds are freed. */
  unload(): void {
    this.#values.clear();
    this.#assets = undefined;
    this.#errors.clear();
    this.#host.setLive(false);
    this.cancel();
  }

  /**
   * Resolves with the assets. Rejects with the first of `errors`, or with an `AbortError` if the load was cancelled.
   */
  then<Result = Loaded<Assets>, Failure = never>(
    onLoaded?: ((assets: Loaded<Assets>) => Result | PromiseLike<Result>) | null,
    onFailed?: ((error: unknown) => Failure | PromiseLike<Failure>) | null,
  ): Promise<Result | Failure> {
    return new Promise<Loaded<Assets>>((resolve, reject) => {
      this.#waiters.push(() => {
        if (this.state === 'loaded') resolve({ ...this.assets } as Loaded<Assets>);
        else
          reject(this.state === 'failed' ? this.errors[0] : new DOMException('The load was cancelled.', 'AbortError'));
      });
      this.#notifyWaiters();
    }).then(onLoaded, onFailed);
  }

  /** Works like a promise's `catch`. */
  catch<Failure>(onFailed: (error: unknown) => Failure | PromiseLike<Failure>): Promise<Loaded<Assets> | Failure> {
    return this.then(undefined, onFailed);
  }

  async #fetch(key: string, asset: Asset<unknown>, label: string): Promise<void> {
    const { app, onProgress } = this.#host;
    const handle = this.#host.hold(asset);
    this.#handles.set(key, handle);
    beginAsync(app, label);
    const [outcome] = await Promise.allSettled([handle.value]);
    const cause: unknown = outcome.status === 'rejected' ? outcome.reason : undefined;
    const ownFailure = outcome.status === 'rejected' ? failureOf(cause, String(asset.address)) : null;

    const deliver = (): void => {
      if (this.#handles.get(key) !== handle) return;
      // A replay fails wherever its recording did, even if the file loads now.
      const failure = readValue(app, label, () => ownFailure) ?? ownFailure;
      if (failure) {
        this.#release(key);
        this.#errors.set(key, new AssetError(key, failure, cause));
      } else if (outcome.status === 'fulfilled') {
        asset._onLoaded?.(outcome.value, app);
        this.#values.set(key, outcome.value);
        this.#assets = undefined;
      }
      this.#notifyWaiters();
      app.requestFrame();
      if (onProgress && !failure) app._queue.run(() => onProgress(this.progress));
    };
    completeAsync(app, label, deliver);
  }

  #release(key: string): void {
    this.#handles.get(key)?.release();
    this.#handles.delete(key);
  }

  #notifyWaiters(): void {
    if (this.state !== 'loading') for (const settle of this.#waiters.splice(0)) settle();
  }
}
