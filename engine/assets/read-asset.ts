import type { Application } from '../core/application.js';
import { FormatError } from '../formats/common/format-error.js';
import { resolveUrl } from '../formats/common/paths.js';
import { type Asset, type AssetAddress, type AssetSource, checkAsset } from './asset.js';
import type { IdleTimers } from './idle-timers.js';
import type { LoadedFile } from './read-file.js';
import type { CacheHandle, LoadContext } from './ref-counted-cache.js';

/** The services that the cache provides while one asset is read. */
export interface ReadContext extends LoadContext {
  readonly app: Application;
  readonly address: string;
  readonly base: string;
  readonly timeout: number;
  readonly version: string | undefined;
  readonly timers: IdleTimers;
  holdFile(address: string): CacheHandle<LoadedFile>;
  holdAsset<Value>(asset: Asset<Value>, base: string): CacheHandle<Value>;
}

/** Reads an asset. Paths inside a file are resolved against that file's URL after redirects. */
export async function readAsset<Value>(asset: Asset<Value>, context: ReadContext): Promise<Value> {
  const redirects = new Map<string, string>();
  try {
    return await asset.read(sourceOf(context, redirects));
  } catch (error) {
    if (redirects.size === 0 || !(error instanceof FormatError)) throw error;
    // An error in a redirected file names the requested URL, because that is the URL that the program knows.
    const [requested] = [...redirects].find((pair) => pair.includes(error.address)) ?? [];
    if (requested) throw new FormatError(requested, error.reason, error.line);
    // Some hosts redirect each file to its own signed URL, so try again with paths relative to the requested URL.
    try {
      return await asset.read(sourceOf(context, undefined));
    } catch {
      throw error;
    }
  }
}

/** `redirects` collects the final URL of each redirected file. If it is undefined, redirects do not affect paths. */
function sourceOf(context: ReadContext, redirects: Map<string, string> | undefined): AssetSource {
  const { app, address, base, timeout, signal, onRelease } = context;
  const retain = <Value>({ value, release }: CacheHandle<Value>): Promise<Value> => {
    onRelease(release);
    return value;
  };
  const ownUrl = (): string => redirects?.get(address) ?? address;
  const locate = (path: AssetAddress): string => {
    signal.throwIfAborted();
    const url = resolveUrl(ownUrl(), path);
    if (url.startsWith('file:') && !address.startsWith('file:'))
      throw new FormatError(address, `it names ${url}, which is on a disk. Export it with relative paths.`);
    return url;
  };
  return {
    app,
    address,
    timeout,
    resolve: (path) => resolveUrl(base, path),
    bytes: async (path = address) => {
      const requested = locate(path);
      const file = await retain(context.holdFile(requested));
      if (file.address !== requested) redirects?.set(requested, file.address);
      return file.bytes;
    },
    load: async (asset) => {
      checkAsset('source.load: its argument', asset);
      locate(asset.address);
      const value = await retain(context.holdAsset(asset, ownUrl()));
      asset._onLoaded?.(value, app);
      return value;
    },
    onUnload: onRelease,
    _version: context.version,
    _timers: context.timers,
    _redirects: redirects,
  };
}
