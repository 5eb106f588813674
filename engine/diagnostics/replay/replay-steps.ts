import type { Size } from '../../math/vector.js';
import type { RecordedEdit } from './edits.js';
import type { RecordedEvent } from './event-codec.js';
import { isEdit, type RecordingEntry } from './recording.js';

/** A change of a platform value. It applies after its key has been read `earlierReads` times within the step. */
export interface RecordedRead {
  readonly key: string;
  readonly earlierReads: number;
  readonly value: unknown;
}

/** One step to play, with the entries that set it up. It has one of `dt`, `events`, `arrival` and `edit`. */
export interface ReplayStep {
  readonly dt?: number;
  readonly events?: readonly RecordedEvent[];
  readonly arrival?: string;
  readonly edit?: RecordedEdit;
  /** The batches that the window sends at the start of this frame. */
  readonly polls?: readonly (readonly RecordedEvent[])[];
  readonly size?: Size;
  /** True if no microtasks run between the previous step and this one. */
  readonly isTogether?: boolean;
  readonly reads?: readonly RecordedRead[];
}

/** Groups a recording's entries into steps. `initialReads` holds what the app read before the first step. */
export function stepsOf(entries: readonly RecordingEntry[]): { initialReads: RecordedRead[]; steps: ReplayStep[] } {
  const initialReads: RecordedRead[] = [];
  const steps: ReplayStep[] = [];
  let reads = initialReads;
  let polls: RecordedEvent[][] = [];
  let size: Size | undefined;
  let isTogether = false;
  // All steps have one shape, which keeps the player's loop fast.
  const add = ({ dt, events, arrival, edit, polls }: ReplayStep): void => {
    reads = [];
    steps.push({ dt, events, arrival, edit, polls, size, isTogether, reads });
    size = undefined;
  };

  for (const entry of entries) {
    if (typeof entry === 'number') {
      add({ dt: entry, polls });
      polls = [];
    } else if (entry[0] === 'arrive') add({ arrival: entry[1] });
    else if (entry[0] === 'read') reads.push({ key: entry[1], earlierReads: entry[2], value: entry[3] });
    else if (entry[0] === 'size') size = { width: entry[1], height: entry[2] };
    else if (entry[0] === 'together') isTogether = entry[1];
    else {
      const [kind, ...events] = entry;
      if (kind === 'poll') polls.push(events);
      else add(isEdit(entry) ? { edit: events[0].data as RecordedEdit } : { events });
    }
  }
  return { initialReads, steps };
}
