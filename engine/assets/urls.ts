import type { AppWindow } from '../core/app-window.js';
import { HeadlessWindow } from '../core/headless-window.js';
import { resolveUrl } from '../formats/common/paths.js';
import type { AssetAddress } from './asset.js';
import { nodeProcess } from './nodejs.js';

/** What a load's addresses are taken from: `base`, itself taken from the page, or in Node from the working folder. */
export function baseOf(window: AppWindow, base: AssetAddress | undefined): string {
  const node = window instanceof HeadlessWindow || !globalThis.location ? nodeProcess() : undefined;
  const root = node
    ? node.getBuiltinModule('node:url').pathToFileURL(`${node.cwd()}/`).href
    : (globalThis.document?.baseURI ?? location.href);
  if (base === undefined) return root;
  const url = new URL(resolveUrl(root, base));
  // By the rules of URLs, "assets" with no slash would be a file, and nobody means that.
  if (/\/[^./]+$/.test(url.pathname)) url.pathname += '/';
  return url.href;
}

/** The file's name, less its folder and extension. Undefined for a `data:` or `blob:` address. */
export function stemOf(address: AssetAddress): string | undefined {
  const text = String(address);
  if (/^(data|blob):/i.test(text)) return undefined;
  return decodePath(text.replace(/[?#].*/, '').replace(/^.*[\\/]|\.[^./\\]*$/g, ''));
}

/** Undoes the percent-encoding of a URL's path. A path with a stray `%` stays as it is. */
export function decodePath(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
