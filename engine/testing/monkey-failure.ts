import { messageOf } from '../diagnostics/common/describe.js';
import type { Recording } from '../diagnostics/replay/recording.js';
import type { Move } from './fuzz-run.js';

const SHOWN_STEPS = 20;

/** The error for a fault that the monkey found. `cause` is what was thrown. */
export class MonkeyFailure extends Error {
  override readonly name = 'MonkeyFailure';
  /** The shortest input that the monkey found to cause the fault, ready for `replay`. */
  readonly recording: Recording;

  /** @internal */
  constructor(cause: unknown, recording: Recording, moves: readonly Move[], circumstances: string) {
    super(`${messageOf(cause)}\n\n${circumstances}\n${listMoves(moves)}`, { cause });
    this.recording = recording;
    // Test runners print an error's fields, and this one may be long.
    Object.defineProperty(this, 'recording', { enumerable: false });
  }
}

/** A line for each batch and arrival, and one for each stretch of frames. */
function listMoves(moves: readonly Move[]): string {
  const lines: string[] = [];
  let frames = 0;
  for (const move of moves) {
    frames = typeof move === 'number' ? frames + 1 : 0;
    if (frames > 1) lines.pop();
    if (typeof move === 'number') lines.push(frames === 1 ? '1 frame' : `${frames} frames`);
    else lines.push(typeof move === 'string' ? `"${move}" arrives` : move.map(describeEvent).join(', '));
  }
  const skipped = lines.length - SHOWN_STEPS;
  if (skipped > 0) lines.splice(0, skipped, `(${skipped} earlier steps)`);
  return lines.map((line) => `  ${line}`).join('\n') || '  (nothing at all)';
}

function describeEvent(event: Exclude<Move, number | string>[number]): string {
  event.handled = false;
  return event.toString();
}
