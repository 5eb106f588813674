import type { AppWindow } from '../core/app-window.js';
import { HeadlessWindow } from '../core/headless-window.js';
import { FormatError } from '../formats/format-error.js';
import type { AssetAddress } from './asset.js';
import { nodeProcess } from './node.js';

/** What a load's addresses are taken from: `base`, itself taken from the page, or in Node from the working folder. */
export function baseOf(window: AppWindow, base: AssetAddress | undefined): string {
  const node = window instanceof HeadlessWindow || !globalThis.location ? nodeProcess() : undefined;
  const root = node
    ? node.getBuiltinModule('node:url').pathToFileURL(`${node.cwd()}/`).href
    : (globalThis.document?.baseURI ?? location.href);
  if (base === undefined) return root;
  const url = new URL(absolute(base, root));
  // By the rules of URLs, "assets" with no slash would be a file, and nobody means that.
  if (/\/[^./]+$/.test(url.pathname)) url.pathname += '/';
  return url.href;
}

export function absolute(address: AssetAddress, base: string): string {
  const text = String(address);
  try {
    return new URL(/^[a-z]:[\\/]/i.test(text) ? `file:///${text}` : text, base).href;
  } catch {
    throw new FormatError(text, 'it is not a valid address.');
  }
}

/** The file's name, less its folder and extension. Undefined for a `data:` or `blob:` address. */
export function stemOf(address: AssetAddress): string | undefined {
  const text = String(address);
  if (/^(data|blob):/i.test(text)) return undefined;
  const stem = text.replace(/[?#].*/, '').replace(/^.*[\\/]|\.[^./\\]*$/g, '');
  try {
    return decodeURIComponent(stem);
  } catch {
    return stem;
  }
}
