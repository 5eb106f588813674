import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ownFolder } from './own-package.js';
import { UsageError } from './usage-error.js';

const REMOTE = /^((git|git\+\w+|ssh|https?):\/\/|(github|gitlab|bitbucket):)\S/;
/** Matches a git URL such as git@example.com:owner/name.git. */
const SCP_STYLE = /^[\w.-]+@[\w.-]+:\S/;
const GZIP_MAGIC = '1f8b';
const REMEDY =
  'Pass a tarball made by "npm pack", a git URL such as git+https://… or github:owner/name, or a checkout.';

/** Converts a `--from` value to a dependency for package.json. A relative path starts from the working folder. */
export function dependencyOn(from: string, project: string): string {
  if (SCP_STYLE.test(from)) return `git+ssh://${from}`;
  // Without the prefix, npm mistakes a repository's URL for a tarball's.
  if (REMOTE.test(from)) return /^(ssh:|https?:.*\.git\/?(#|$))/.test(from) ? `git+${from}` : from;

  const path = resolve(pathOf(from));
  if (!existsSync(path)) throw new UsageError(`--from ${from}: there is nothing at ${path}. ${REMEDY}`);
  if (!isPackage(path))
    throw new UsageError(`--from ${from}: it is no tarball and no checkout of hazel-web. ${REMEDY}`);
  return `file:${relative(resolveLinks(project), resolveLinks(path)).replaceAll(sep, '/')}`;
}

/** Returns the tarball or git URL that npm installed this copy from, or undefined for a registry copy or a checkout. */
export function inheritedSource(): string | undefined {
  const owner = resolve(ownFolder(), '../..');
  const { packages } = readJson<{ packages: Record<string, { resolved?: string }> }>(
    join(owner, 'node_modules/.package-lock.json'),
  );
  const resolved = packages?.[`node_modules/${basename(ownFolder())}`]?.resolved ?? '';
  if (resolved.startsWith('git')) return resolved;
  const tarball = resolve(owner, resolved.slice('file:'.length));
  return resolved.startsWith('file:') && existsSync(tarball) ? tarball : undefined;
}

function pathOf(from: string): string {
  try {
    return from.startsWith('file://') ? fileURLToPath(from) : from.replace(/^file:/, '');
  } catch {
    throw new UsageError(`--from ${from}: it is not the URL of a file on this computer. ${REMEDY}`);
  }
}

function isPackage(path: string): boolean {
  const entry = statSync(path);
  if (entry.isDirectory()) return readJson<{ name: string }>(join(path, 'package.json')).name === 'hazel-web';
  // npm recognises a tarball by its file name.
  return entry.isFile() && /\.(tgz|tar\.gz)$/i.test(path) && readFileSync(path).toString('hex', 0, 2) === GZIP_MAGIC;
}

/** Returns an empty object for a file that is missing or damaged. */
function readJson<Contents>(file: string): Partial<Contents> {
  try {
    return { ...(JSON.parse(readFileSync(file, 'utf8')) as Contents) };
  } catch {
    return {};
  }
}

/** Resolves symbolic links, because npm follows `..` from a folder's real path. The end of the path need not exist. */
function resolveLinks(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  return dirname(path) === path ? path : join(resolveLinks(dirname(path)), basename(path));
}
