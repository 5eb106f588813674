import { FormatError, quote } from './format-error.js';

/** Two letters at least, so that a Windows drive is not one. */
const SCHEME = /^[a-z][a-z\d+.-]+:/i;

/** The absolute URL of `reference`, which is a URL, a relative URL or a path from a Windows drive. */
export function resolveUrl(base: string, reference: string | URL): string {
  const text = String(reference);
  try {
    return new URL(/^[a-z]:[\\/]/i.test(text) ? `file:///${text}` : text, base).href;
  } catch {
    throw new FormatError(text, 'it is not a valid address.');
  }
}

/**
 * The address of a file that the file at `base` names. `path` is a file name as tools write it, so backslashes separate
 * folders, and `#`, `?` and `%` are part of the name. A path from a Windows drive means the file beside `base`.
 *
 * @param base A URL, which gives a URL, or a path, which gives a path.
 */
export function resolvePath(base: string, path: string): string {
  if (SCHEME.test(path)) return path;
  const name = path.replaceAll('\\', '/').replace(/^[a-z]:.*\//i, '');
  if (!SCHEME.test(base)) {
    const folder = name.startsWith('/')
      ? ''
      : base.slice(0, Math.max(base.lastIndexOf('/'), base.lastIndexOf('\\')) + 1);
    return tidy(folder.replaceAll('\\', '/') + name);
  }
  try {
    return resolveUrl(base, name.replace(/[%#?]/g, encodeURIComponent));
  } catch {
    throw new FormatError(
      base,
      `${quote(path)} cannot be found from this kind of address. Load the file from a folder.`,
    );
  }
}

/** `address` with another ending, such as `.png`, and without its query. */
export function withExtension(address: string, extension: string): string {
  const path = SCHEME.test(address) ? address.replace(/[?#].*/, '') : address;
  return path.replace(/\.[^./\\]*$/, '') + extension;
}

/** A plain path cannot go through `URL`, which would escape it and drop a leading `..`. */
function tidy(path: string): string {
  const parts: string[] = [];
  for (const part of path.split('/')) {
    const last = parts.at(-1);
    if (part === '..' && last && last !== '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}
