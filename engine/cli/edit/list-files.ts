import { type Dirent, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isUnlisted } from './project-paths.js';

/** The most files and folders that are listed. Those nearest to the project's folder come first. */
export const MAX_ENTRIES = 20_000;

export interface FileList {
  readonly paths: readonly string[];
  readonly isComplete: boolean;
}

/** Lists the project's files, and follows no link. `onFolder` gets each folder's path before that folder is read. */
export function listFiles(root: string, onFolder?: (path: string) => void): FileList {
  const [paths, folders]: string[][] = [[], ['']];
  for (const folder of folders) {
    onFolder?.(folder);
    for (const entry of entriesOf(join(root, folder))) {
      const path = folder + entry.name;
      if (isUnlisted(path)) continue;
      if (paths.length + folders.length > MAX_ENTRIES) return { paths: paths.sort(), isComplete: false };
      if (entry.isDirectory()) folders.push(`${path}/`);
      else if (entry.isFile()) paths.push(path);
    }
  }
  return { paths: paths.sort(), isComplete: true };
}

/** A folder that has just gone, or may not be read, counts as empty. */
function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
