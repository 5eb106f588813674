import { checkFunction, describe } from '../checks/checks.js';
import type { Application } from '../core/application.js';

/** A URL, or a path from the `base` of the load. */
export type AssetAddress = string | URL;

/** What a kind of asset reads its files through. Whatever it asks for is shared, and is let go with the asset. */
export interface AssetSource {
  readonly app: Application;
  /** The asset's own address, as an absolute URL. */
  readonly address: string;
  /** The absolute URL of an address written in the manifest. */
  resolve(address: AssetAddress): string;
  /** The asset's own file, or another, whose address is taken from this one's. Do not change the bytes. */
  bytes(address?: AssetAddress): Promise<Uint8Array>;
  /** An asset that this one needs. Its address is taken from this one's. */
  load<Value>(asset: Asset<Value>): Promise<Value>;
  /** Runs `release` when nothing holds the asset any more. */
  onUnload(release: () => void): void;
  /** @internal The final URL of each file that has arrived by a redirect, by the URL that was asked for. */
  readonly _redirects?: ReadonlyMap<string, string>;
}

/** Says where a file is and what to make of it. Making one loads nothing: put it in a manifest. */
export interface Asset<Value> {
  readonly address: AssetAddress;
  read(source: AssetSource): Promise<Value>;
  /** @internal Assets of one address and one variant share their value. Without it, an asset shares with itself only. */
  readonly _cacheKey?: string;
  /** @internal Runs at the moment that the app learns of the value. */
  _onLoaded?(value: Value, app: Application): void;
}

/** Assets by name. */
export type Manifest = Readonly<Record<string, Asset<unknown>>>;

/** What a manifest loads to: the same names, each with its asset's value. */
export type Loaded<Assets extends Manifest> = {
  readonly [Name in keyof Assets]: Assets[Name] extends Asset<infer Value> ? Value : never;
};

/** An asset of your own kind. What `read` throws is reported with the address. */
export function customAsset<Value>(address: AssetAddress, read: (source: AssetSource) => Promise<Value>): Asset<Value> {
  return { address: checkAddress('customAsset', address), read: checkFunction('customAsset: read', read) };
}

/**
 * Where a file came from after any redirects, once its bytes have arrived. Take the paths inside it from there.
 *
 * @param url The absolute URL that was asked for. By default it is the asset's own.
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
