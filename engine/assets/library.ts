import type { Application } from '../core/application.js';
import { FormatError } from '../formats/format-error.js';
import { absolute } from './addresses.js';
import { type Asset, type AssetAddress, type AssetSource, checkAsset } from './asset.js';
import { faultOf } from './asset-error.js';
import { readFile } from './read-file.js';
import { type Hold, type Making, Shelf } from './shelf.js';
import { Turnstile } from './turnstile.js';

/** Chromium fails requests when thousands are open at once. */
const MOST_REQUESTS = 64;

/** The files and assets that one app holds. An asset holds the files and other assets that it was made from. */
export class Library {
  readonly #shelf = new Shelf();
  readonly #requests = new Turnstile(MOST_REQUESTS);
  /** Addresses that had a part in a failure, of which the browser's cache may hold a bad copy. */
  readonly #suspects = new Set<string>();
  readonly #ids = new WeakMap<Asset<unknown>, number>();
  #lastId = 0;

  constructor(private readonly app: Application) {}

  hold<Value>(asset: Asset<Value>, base: string): Hold<Value> {
    const address = absolute(asset.address, base);
    if (!this.#ids.has(asset)) this.#ids.set(asset, ++this.#lastId);
    const variant = asset._variant ?? `${this.#ids.get(asset)} ${base}`;
    return this.#shelf.hold(`${variant} ${address}`, async (making) => {
      try {
        return await asset.read(this.#sourceFor(address, base, making));
      } catch (error) {
        const fault = faultOf(error, address);
        if (!making.signal.aborted) this.#suspects.add(address).add(fault.address);
        throw error instanceof FormatError && error.address
          ? error
          : Object.assign(new FormatError(address, fault.reason, fault.line), { cause: error });
      }
    });
  }

  #sourceFor(address: string, base: string, { signal, onRelease }: Making): AssetSource {
    const keep = <Value>({ value, release }: Hold<Value>): Promise<Value> => {
      onRelease(release);
      return value;
    };
    const locate = (named: AssetAddress): string => {
      signal.throwIfAborted();
      const found = absolute(named, address);
      if (found.startsWith('file:') && !address.startsWith('file:'))
        throw new FormatError(address, `it names ${found}, which is on a disk. Export it with relative paths.`);
      return found;
    };
    return {
      app: this.app,
      address,
      resolve: (written) => absolute(written, base),
      bytes: async (named = address) => keep(this.#holdFile(locate(named))),
      load: async (asset) => {
        checkAsset('source.load: its argument', asset);
        locate(asset.address);
        const value = await keep(this.hold(asset, address));
        asset._arrive?.(value, this.app);
        return value;
      },
      onUnload: onRelease,
    };
  }

  #holdFile(address: string): Hold<Uint8Array> {
    return this.#shelf.hold(`file ${address}`, ({ signal }) =>
      this.#requests.run(() => readFile(address, signal, this.#suspects.delete(address))),
    );
  }
}
