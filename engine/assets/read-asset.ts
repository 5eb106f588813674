import type { Application } from '../core/application.js';
import { FormatError } from '../formats/common/format-error.js';
import { resolveUrl } from '../formats/common/paths.js';
import { type Asset, type AssetAddress, type AssetSource, checkAsset } from './asset.js';
import type { LoadedFile } from './read-file.js';
import type { CacheHandle, LoadContext } from './ref-counted-cache.js';

/** What the cache gives to the reading of one asset. */
export interface ReadContext extends LoadContext {
  readonly app: Application;
  readonly address: string;
  readonly base: string;
  holdFile(address: string): CacheHandle<LoadedFile>;
  holdAsset<Value>(asset: Asset<Value>, base: string): CacheHandle<Value>;
}

/** Reads an asset, taking the paths inside each file from where that file was redirected to. */
export async function readAsset<Value>(asset: Asset<Value>, context: ReadContext): Promise<Value> {
  const redirects = new Map<string, string>();
  try {
    return await asset.read(sourceOf(context, redirects));
  } catch (error) {
    if (redirects.size === 0 || !(error instanceof FormatError)) throw error;
    // An error in a redirected file names the address that was asked for, which is the one that the program knows.
    const [asked] = [...redirects].find((pair) => pair.includes(error.address)) ?? [];
    if (asked) throw new FormatError(asked, error.reason, error.line);
    // A host that redirects each file to a signed URL of its own keeps a file's neighbours beside the first address.
    try {
      return await asset.read(sourceOf(context, undefined));
    } catch {
      throw error;
    }
  }
}

/** `redirects` collects the final address of each file that was redirected. Without it, redirects move no paths. */
function sourceOf(context: ReadContext, redirects: Map<string, string> | undefined): AssetSource {
  const { app, address, base, signal, onRelease } = context;
  const keep = <Value>({ value, release }: CacheHandle<Value>): Promise<Value> => {
    onRelease(release);
    return value;
  };
  const ownAddress = (): string => redirects?.get(address) ?? address;
  const locate = (named: AssetAddress): string => {
    signal.throwIfAborted();
    const found = resolveUrl(ownAddress(), named);
    if (found.startsWith('file:') && !address.startsWith('file:'))
      throw new FormatError(address, `it names ${found}, which is on a disk. Export it with relative paths.`);
    return found;
  };
  return {
    app,
    address,
    resolve: (written) => resolveUrl(base, written),
    bytes: async (named = address) => {
      const asked = locate(named);
      const file = await keep(context.holdFile(asked));
      if (file.address !== asked) redirects?.set(asked, file.address);
      return file.bytes;
    },
    load: async (asset) => {
      checkAsset('source.load: its argument', asset);
      locate(asset.address);
      const value = await keep(context.holdAsset(asset, ownAddress()));
      asset._onLoaded?.(value, app);
      return value;
    },
    onUnload: onRelease,
    _redirects: redirects,
  };
}
