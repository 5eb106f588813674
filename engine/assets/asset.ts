import { checkFunction, describe } from '../checks/checks.js';
import type { Application } from '../core/application.js';
import type { AssetFrames } from './asset-origin.js';
import type { IdleTimers } from './idle-timers.js';

/** A URL, or a path relative to the `base` of the load. */
export type AssetAddress = string | URL;

/**
 * The interface through which an asset reads its files. Whatever the asset requests is shared with other assets, and is
 * released when the asset is unloaded.
 */
export interface AssetSource {
  /** The app that is loading the asset. */
  readonly app: Application;
  /** The asset's own URL, made absolute. */
  readonly address: string;
  /** The load's `timeout` in seconds. `bytes` and `load` obey it, and an asset that waits for anything else should too. */
  readonly timeout?: number;
  /** Returns the absolute URL for a path as written in the manifest. */
  resolve(address: AssetAddress): string;
  /** Reads the asset's own file, or another file by a path relative to the asset's. Do not change the bytes. */
  bytes(address?: AssetAddress): Promise<Uint8Array>;
  /** Loads an asset that this asset needs. The other asset's path is relative to this asset's URL. */
  load<Value>(asset: Asset<Value>): Promise<Value>;
  /** Runs `release` when nothing holds the asset any more. */
  onUnload(release: () => void): void;
  /** @internal The load's `version`, for a request that the browser makes by itself. */
  readonly _version?: string;
  /** @internal The app's idle timers, for such a request. */
  readonly _timers?: IdleTimers;
  /** @internal Maps the requested URL of each redirected file to its final URL. */
  readonly _redirects?: ReadonlyMap<string, string>;
}

/** Describes where a file is and how to read it. Creating an asset loads nothing: put the asset in a manifest. */
export interface Asset<Value> {
  /** The file's URL, or its path relative to the `base` of the load. */
  readonly address: AssetAddress;
  /** Reads the file through `source`, and resolves to the asset's value. The loader calls it. */
  read(source: AssetSource): Promise<Value>;
  /** @internal Assets with the same URL and key share a value. An asset with no key shares only with itself. */
  readonly _cacheKey?: string;
  /** @internal How a scene file names the asset: the type of its schema, and the options that it was given. */
  readonly _origin?: { readonly type: string; readonly options: object; readonly frames?: AssetFrames<Value> };
  /** @internal Runs when the value is delivered to the app. */
  _onLoaded?(value: Value, app: Application): void;
}

/** Assets by name. */
export type Manifest = Readonly<Record<string, Asset<unknown>>>;

/** The result of loading a manifest: the same names, each with its asset's value. */
export type Loaded<Assets extends Manifest> = {
  readonly [Name in keyof Assets]: Assets[Name] extends Asset<infer Value> ? Value : never;
};

/** Defines your own kind of asset. An error that `read` throws is reported with the asset's URL. */
export function customAsset<Value>(address: AssetAddress, read: (source: AssetSource) => Promise<Value>): Asset<Value> {
  return { address: checkAddress('customAsset', address), read: checkFunction('customAsset: read', read) };
}

/**
 * Returns a file's URL after any redirects, once its bytes have arrived. Resolve paths inside the file against this
 * URL.
 *
 * @param url The absolute URL that was requested. The default is the asset's own.
 */
export function finalAddressOf(source: AssetSource, url = source.address): string {
  return source._redirects?.get(url) ?? url;
}

/** @internal */
export function checkAddress(call: string, address: AssetAddress): AssetAddress {
  if (address instanceof URL || (typeof address === 'string' && address !== '')) return address;
  throw new TypeError(`${call}: expected a path or a URL, but got ${describe(address)}.`);
}

/** @internal */
export function checkAsset(what: string, asset: Asset<unknown>): void {
  if (typeof asset?.read === 'function') return;
  throw new TypeError(`${what} must be an asset, such as textureAsset("hero.png"), but got ${describe(asset)}.`);
}
