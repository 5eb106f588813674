import type { AppWindow } from '../core/app-window.js';
import { HeadlessWindow } from '../core/headless-window.js';
import { resolveUrl } from '../formats/common/paths.js';
import type { AssetAddress } from './asset.js';
import { nodeProcess } from './nodejs.js';

/** Returns the base URL of a load: `base` resolved against the page's URL, or in Node against the working folder. */
export function baseOf(window: AppWindow | undefined, base: AssetAddress | undefined): string {
  const node = window instanceof HeadlessWindow || !globalThis.location ? nodeProcess() : undefined;
  const root = node
    ? node.getBuiltinModule('node:url').pathToFileURL(`${node.cwd()}/`).href
    : (globalThis.document?.baseURI ?? location.href);
  if (base === undefined) return root;
  const url = new URL(resolveUrl(root, base));
  // Treat "assets" without a slash as a folder, although the rules of URLs would make it a file.
  if (/\/[^./]+$/.test(url.pathname)) url.pathname += '/';
  return url.href;
}

/** Returns the file's name without its folder and extension, or undefined for a `data:` or `blob:` URL. */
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
