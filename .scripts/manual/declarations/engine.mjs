// Reads the engine's declarations in a thread of their own, so that the build or the dev server goes on meanwhile.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

export async function readEngineDeclarations() {
  // The flags of the main thread, such as `--input-type`, may not suit a file.
  const [declarations] = await once(new Worker(new URL('worker.mjs', import.meta.url), { execArgv: [] }), 'message');
  return declarations;
}
