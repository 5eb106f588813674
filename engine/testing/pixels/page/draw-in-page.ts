// This file and its folder run in the browser, in one bundle with the game.
import { messageOf } from '../../../diagnostics/common/describe.js';
import type { SchemaList } from '../../../schema/schema.js';
import type { PageJob, PageResult } from '../protocol.js';
import { findGame } from './find-game.js';
import { PageErrors } from './page-errors.js';
import { PageRun } from './page-run.js';
import { PageText } from './page-text.js';

/** Makes the game, replays the job's recording on it, and draws the state that this leaves. */
export async function drawInPage(
  job: PageJob,
  builtInSchemas: SchemaList,
  load: () => Promise<Record<string, unknown>>,
): Promise<PageResult> {
  const errors = new PageErrors(job.driverRun?.errors ?? []);
  const text = new PageText(job.recording);
  let stage = `${job.moduleName} threw as the browser imported it`;
  try {
    const game = findGame(await load(), job);
    if (typeof game === 'string') return { kind: 'failed', reason: game };
    stage = 'the game could not be made in the browser';
    const run = new PageRun(job, { ...game, schemas: builtInSchemas.concat(game.schemas ?? []) }, text, errors);
    stage = 'the browser could not repeat the run';
    const result = await run.finish();
    return result.kind === 'readsCanvas' ? result : (errors.failure ?? result);
  } catch (error) {
    errors.note(stage, error);
    return errors.failure ?? { kind: 'failed', reason: messageOf(error) };
  }
}
