import { existsSync, type FSWatcher, watch } from 'node:fs';
import { join } from 'node:path';
import { listFiles } from './list-files.js';
import { isUnlisted } from './project-paths.js';

/** Changes are gathered for this long, because a program often writes a file in several steps. */
const DELAY_MS = 60;

/**
 * Reports the listed files that are added, changed or removed. Each folder has a watcher of its own, because a
 * recursive one would follow links and walk node_modules.
 */
export function watchFiles(root: string, onChange: (paths: string[]) => void): void {
  const watchers = new Map<string, FSWatcher>();
  const named = new Set<string>();
  let hasWarned = false;
  let known = new Set(listFiles(root, watchFolder).paths);

  function watchFolder(folder: string): void {
    if (watchers.has(folder)) return;
    try {
      const watcher = watch(join(root, folder), (event, name) => {
        // Windows reports a folder as changed whenever a file in it is.
        if (name && !(event === 'change' && watchers.has(`${folder}${name}/`))) note(folder + name);
      });
      watchers.set(
        folder,
        watcher.on('error', () => note(folder.slice(0, -1))),
      );
    } catch (error) {
      if (hasWarned || !existsSync(join(root, folder))) return;
      hasWarned = true;
      console.error(`hazel-web: the editor will miss changes in some folders (${(error as Error).message}).`);
    }
  }

  function note(path: string): void {
    if (isUnlisted(path)) return;
    if (named.size === 0) setTimeout(report, DELAY_MS);
    named.add(path);
  }

  /** Whether an event has named the path, or a folder above it. */
  function isNamed(path: string): boolean {
    return named.has(path) || (path.includes('/') && isNamed(path.slice(0, path.lastIndexOf('/'))));
  }

  function report(): void {
    // A folder that an event names may have been replaced, and its watcher would stay with the old one.
    for (const [folder, watcher] of watchers) {
      if (!isNamed(folder)) continue;
      watcher.close();
      watchers.delete(folder);
    }
    const [before, now] = [known, new Set(listFiles(root, watchFolder).paths)];
    const changed = [...new Set([...before, ...now])].filter(
      (path) => before.has(path) !== now.has(path) || isNamed(path),
    );
    known = now;
    named.clear();
    if (changed.length > 0) onChange(changed);
  }
}
