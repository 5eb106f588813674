import type { Application } from '../core/application.js';
import type { Asset, Loaded, Manifest } from './asset.js';
import { AssetError, faultOf } from './asset-error.js';
import type { CacheHandle } from './ref-counted-cache.js';

/** What the loader does for one load. */
export interface LoadingHost {
  readonly app: Application;
  readonly onProgress: ((progress: number) => void) | undefined;
  hold(asset: Asset<unknown>): CacheHandle<unknown>;
  /** Numbers an attempt, the same on every run. */
  nextAttempt(): number;
  /** Counts as work under way until it settles. */
  track(work: Promise<void>): void;
  /** Says whether the load holds anything that closing the app must let go of. */
  setLive(isLive: boolean): void;
}

/** One manifest on its way in. Await it for the assets, or read its `state` each frame. */
export class Loading<Assets extends Manifest> implements PromiseLike<Loaded<Assets>> {
  readonly #entries: [string, Asset<unknown>][];
  readonly #host: LoadingHost;
  readonly #holds = new Map<string, CacheHandle<unknown>>();
  readonly #values = new Map<string, unknown>();
  readonly #errors = new Map<string, AssetError>();
  readonly #waiting: (() => void)[] = [];

  /** @internal */
  constructor(manifest: Assets, host: LoadingHost) {
    this.#entries = Object.entries(manifest);
    this.#host = host;
    this.retry();
  }

  /** It is `failed` only once every entry has arrived or failed. */
  get state(): 'loading' | 'loaded' | 'failed' | 'cancelled' {
    if (this.#values.size === this.#entries.length) return 'loaded';
    if (this.#holds.size > this.#values.size) return 'loading';
    return this.#values.size + this.#errors.size === this.#entries.length ? 'failed' : 'cancelled';
  }

  /** The share of the manifest's entries that have arrived, from 0 to 1. */
  get progress(): number {
    return this.#entries.length === 0 ? 1 : this.#values.size / this.#entries.length;
  }

  /** What has arrived so far. These are usable whatever happens to the rest. */
  get assets(): Partial<Loaded<Assets>> {
    const arrived = this.#entries.filter(([key]) => this.#values.has(key));
    return Object.fromEntries(arrived.map(([key]) => [key, this.#values.get(key)])) as Partial<Loaded<Assets>>;
  }

  /** One for each entry that failed, in the manifest's order. */
  get errors(): AssetError[] {
    return this.#entries.flatMap(([key]) => this.#errors.get(key) ?? []);
  }

  /** Asks again for each entry that failed, was cancelled or was unloaded. It can then be awaited again. */
  retry(): this {
    if (this.#host.app.isClosed) throw new Error('load: this Application is closed. Create a new one.');
    const attempt = this.#host.nextAttempt();
    this.#errors.clear();
    this.#host.setLive(true);
    for (const [key, asset] of this.#entries) {
      if (!this.#holds.has(key)) this.#host.track(this.#fetch(key, asset, `asset:${attempt}:${key}`));
    }
    return this;
  }

  /** Stops the requests that no other load needs. What has arrived stays. */
  cancel(): void {
    for (const key of this.#holds.keys()) if (!this.#values.has(key)) this.#release(key);
    this.#wake();
  }

  /** Cancels, and lets go of what has arrived. Textures and fonts that no other load holds are freed. */
  unload(): void {
    this.#values.clear();
    this.#errors.clear();
    this.#host.setLive(false);
    this.cancel();
  }

  /** Gives the assets. It rejects with the first of `errors`, or with an `AbortError` if it was cancelled. */
  then<Result = Loaded<Assets>, Failure = never>(
    onLoaded?: ((assets: Loaded<Assets>) => Result | PromiseLike<Result>) | null,
    onFailed?: ((error: unknown) => Failure | PromiseLike<Failure>) | null,
  ): Promise<Result | Failure> {
    return new Promise<Loaded<Assets>>((resolve, reject) => {
      this.#waiting.push(() => {
        if (this.state === 'loaded') resolve(this.assets as Loaded<Assets>);
        else
          reject(this.state === 'failed' ? this.errors[0] : new DOMException('The load was cancelled.', 'AbortError'));
      });
      this.#wake();
    }).then(onLoaded, onFailed);
  }

  /** As a promise's `catch`. */
  catch<Failure>(onFailed: (error: unknown) => Failure | PromiseLike<Failure>): Promise<Loaded<Assets> | Failure> {
    return this.then(undefined, onFailed);
  }

  async #fetch(key: string, asset: Asset<unknown>, label: string): Promise<void> {
    const { app, onProgress } = this.#host;
    const hold = this.#host.hold(asset);
    this.#holds.set(key, hold);
    app._externalInputs?.beginAsync(label);
    const [outcome] = await Promise.allSettled([hold.value]);
    const cause: unknown = outcome.status === 'rejected' ? outcome.reason : undefined;
    const ownFault = outcome.status === 'rejected' ? faultOf(cause, String(asset.address)) : null;

    const deliver = (): void => {
      if (this.#holds.get(key) !== hold) return;
      // A replay fails where its recording did, even though the file is there now.
      const fault = app._externalInputs?.readValue(label, () => ownFault) ?? ownFault;
      if (fault) {
        this.#release(key);
        this.#errors.set(key, new AssetError(key, fault, cause));
      } else if (outcome.status === 'fulfilled') {
        asset._onLoaded?.(outcome.value, app);
        this.#values.set(key, outcome.value);
      }
      this.#wake();
      app.requestFrame();
      if (onProgress && !fault) app._run(() => onProgress(this.progress));
    };
    if (app._externalInputs) app._externalInputs.completeAsync(label, deliver);
    else deliver();
  }

  #release(key: string): void {
    this.#holds.get(key)?.release();
    this.#holds.delete(key);
  }

  #wake(): void {
    if (this.state !== 'loading') for (const settle of this.#waiting.splice(0)) settle();
  }
}
