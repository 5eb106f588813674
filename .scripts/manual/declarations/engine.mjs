import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { filesIn, root } from '../../install.mjs';

const CACHE_FILE = join(root, 'out/declarations.json');

/** The engine's declarations. Reading them takes seconds, so the last result is kept for as long as its sources stay. */
export async function readEngineDeclarations() {
  const key = hashOfSources();
  const cached = readCache();
  if (cached?.key === key) return cached.declarations;

  // In a thread of its own, the build or the dev server goes on meanwhile. Flags such as `--input-type` would break it.
  const [declarations] = await once(new Worker(new URL('worker.mjs', import.meta.url), { execArgv: [] }), 'message');
  if (hashOfSources() === key) writeCache({ key, declarations });
  return declarations;
}

function hashOfSources() {
  const sources = ['engine', '.scripts']
    .flatMap((folder) => filesIn(folder))
    .filter((file) => /\.(tsx?|mjs|json)$/.test(file));
  const hash = createHash('sha1');
  for (const file of ['package.json', 'package-lock.json', 'tsconfig.json', ...sources])
    hash.update(file).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

function readCache() {
  try {
    return JSON.parse(readFileSync(CACHE_FILE, 'utf8'));
  } catch {
    return undefined;
  }
}

/** Another build may be reading the file, so it is replaced in one step. */
function writeCache(contents) {
  const draft = `${CACHE_FILE}.${randomUUID()}`;
  mkdirSync(dirname(CACHE_FILE), { recursive: true });
  writeFileSync(draft, JSON.stringify(contents));
  renameSync(draft, CACHE_FILE);
}
