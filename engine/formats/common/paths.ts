import { FormatError, quote } from './format-error.js';

/** A URL scheme. It needs at least two letters, so that a Windows drive letter does not match. */
const SCHEME = /^[a-z][a-z\d+.-]+:/i;

/** Returns the absolute URL of `reference`, which is a URL, a relative URL or a path with a Windows drive letter. */
export function resolveUrl(base: string, reference: string | URL): string {
  const text = String(reference);
  try {
    return new URL(/^[a-z]:[\\/]/i.test(text) ? `file:///${text}` : text, base).href;
  } catch {
    throw new FormatError(text, 'it is not a valid address.');
  }
}

/**
 * Resolves a `path` that is written in the file at `base`. `path` is a file name as tools write it, so backslashes
 * separate folders, and `#`, `?` and `%` are part of the name. A path with a Windows drive letter means the file of
 * that name beside `base`.
 *
 * @param base A URL or a path. The result is of the same kind.
 */
export function resolvePath(base: string, path: string): string {
  if (SCHEME.test(path)) return path;
  const name = path.replaceAll('\\', '/').replace(/^[a-z]:.*\//i, '');
  if (!SCHEME.test(base)) {
    const folder = name.startsWith('/')
      ? ''
      : base.slice(0, Math.max(base.lastIndexOf('/'), base.lastIndexOf('\\')) + 1);
    return normalizePath(folder.replaceAll('\\', '/') + name);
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

/** Replaces the extension of `address`, for example with `.png`, and drops the query. */
export function withExtension(address: string, extension: string): string {
  const path = SCHEME.test(address) ? address.replace(/[?#].*/, '') : address;
  return path.replace(/\.[^./\\]*$/, '') + extension;
}

/**
 * Resolves `.` and `..` in a plain path. `URL` cannot be used, because it escapes the path and drops a leading `..`.
 */
function normalizePath(path: string): string {
  const parts: string[] = [];
  for (const part of path.split('/')) {
    const last = parts.at(-1);
    if (part === '..' && last && last !== '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}
