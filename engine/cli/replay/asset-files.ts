import { existsSync, promises as files } from 'node:fs';
import { dirname, isAbsolute, join, parse, relative, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

/** Where the game's files are, as far as it has asked for them. */
export interface AssetFiles {
  /** The folders that a URL may start from, in the order that they are tried. */
  readonly folders: readonly string[];
  /** The folder that holds the game's files, itself or in its `public` folder. */
  base: string;
  /** The paths that are in none of the folders. */
  readonly missing: Set<string>;
}

/**
 * Makes the game's URLs start from the project's folder, or else from another likely one. The engine reads a `file:`
 * URL with `stat` and `readFile` of node:fs/promises, so those are wrapped for the rest of the process.
 */
export function findAssets(root: string, config: string): AssetFiles {
  const own = [root, join(root, 'public')];
  const folders = [...new Set([...own, dirname(config), process.cwd()])];
  const assets: AssetFiles = { folders, base: root, missing: new Set() };
  const locate = (url: URL): URL => {
    if (existsSync(url)) return url;
    const path = pathInProject(root, fileURLToPath(url));
    const folder = folders.find((each) => existsSync(join(each, path)));
    if (!folder) assets.missing.add(path.replaceAll(sep, '/'));
    else if (!own.includes(folder)) assets.base = folder;
    return folder ? pathToFileURL(join(folder, path)) : url;
  };
  for (const name of ['stat', 'readFile'] as const) {
    const original = files[name] as (...values: unknown[]) => Promise<unknown>;
    const wrapped = async (file: unknown, ...rest: unknown[]): Promise<unknown> =>
      original(file instanceof URL ? locate(file) : file, ...rest);
    Reflect.set(files, name, wrapped);
  }
  process.chdir(root);
  return assets;
}

export function describeMissing({ folders, missing }: AssetFiles): string {
  const list = (items: Iterable<string>): string => ['', ...items].join('\n  ');
  return `The game asked for these files:${list([...missing].sort())}
They are in none of these folders:${list(folders)}
If the game's URLs start from another folder, name it with --project.`;
}

/** A URL that starts with `/` has become a path from the root of the disk. */
function pathInProject(root: string, file: string): string {
  const path = relative(root, file);
  return isAbsolute(path) || path.startsWith(`..${sep}`) ? relative(parse(file).root, file) : path;
}
