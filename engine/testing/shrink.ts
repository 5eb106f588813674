import type { Application } from '../core/application.js';
import { messageOf } from '../diagnostics/common/describe.js';
import { type Move, retry, type Setup } from './fuzz-run.js';

/** The cost of creating an app, in moves of the budget. */
const START_COST = 50;

/** Two errors are the same fault if their first lines differ only in numbers. */
export const faultOf = (error: unknown): string =>
  messageOf(error)
    .split('\n')[0]
    .replace(/-?\d[\d.e+-]*/g, '#');

/** Takes out ever smaller stretches of moves while the same fault remains. `budget` is how many moves it may play. */
export async function shrink<App extends Application>(
  setup: Setup<App>,
  failing: readonly Move[],
  fault: string,
  budget: number,
): Promise<readonly Move[]> {
  let moves = failing;
  let left = budget;
  const startCost = START_COST + (setup.start?.recording.entries.length ?? 0);

  const attempt = async (candidate: readonly Move[]): Promise<boolean> => {
    const run = await retry(setup, candidate);
    left -= run.moves.length + startCost;
    const isSame = run.failure !== undefined && faultOf(run.failure.error) === fault;
    if (isSame) moves = run.moves;
    return isSame;
  };

  const sweep = async (size: number, isRemovable: (move: Move) => boolean): Promise<void> => {
    // From the end, so that what is taken out does not shift the stretches still to try.
    for (let end = moves.length; end > 0 && left > 0; end = Math.min(end - size, moves.length)) {
      const candidate = moves.filter((move, index) => index >= end || index < end - size || !isRemovable(move));
      if (candidate.length < moves.length) await attempt(candidate);
    }
  };

  for (let before = Infinity; moves.length < before && left > 0; ) {
    before = moves.length;
    for (let size = moves.length; size >= 1; size = size > 1 ? Math.ceil(size / 2) : 0) {
      // Arrivals stay at first, as most of an app waits on them. Taking out only events keeps the timing of the rest.
      await sweep(size, (move) => typeof move !== 'string');
      await sweep(size, (move) => typeof move === 'object');
    }
    await sweep(1, (move) => typeof move === 'string');
  }
  return moves;
}
