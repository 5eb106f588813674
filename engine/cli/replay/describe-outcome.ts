import { inspect } from 'node:util';
import { countFrames } from '../../diagnostics/replay/recording.js';
import type { Recording } from '../../index.js';
import type { Outcome } from './play.js';

/** Says how the replay ended. A replay counts as the same only for the frames that were compared. */
export function describeOutcome(outcome: Outcome, recording: Recording, verify: boolean): string {
  const { kind, frame, cause } = outcome;
  if (kind === 'threw') return `The game threw ${describeMoment(outcome)}:\n${inspect(cause)}`;
  if (kind === 'differs')
    return `${(cause as Error).message}${outcome.isInFrame ? ' To play past it, add --no-verify.' : ''}`;

  const played = `Played ${frame} of ${countFrames(recording)} frames`;
  if (!verify) return `${played}, unchecked.`;
  const checked = recording.checksums.slice(0, frame).filter(Boolean).length;
  if (checked === frame) return `${played}, the same as recorded.`;
  if (checked === 0) return `${played}, unchecked: the recording has no checksums for them.`;
  return `${played}, the same as recorded in the ${checked} with a checksum.`;
}

function describeMoment({ frame, isInFrame }: Outcome): string {
  if (isInFrame) return `at frame ${frame}`;
  return frame === 0 ? 'before the first frame' : `after frame ${frame}, in an event or other work between frames`;
}
