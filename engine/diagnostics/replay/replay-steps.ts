import type { Size } from '../../math/vector.js';
import type { RecordedEvent } from './event-codec.js';
import type { RecordingEntry } from './recording.js';

/** A platform value that changed, on the read that followed `earlierReads` others of its key. */
export interface RecordedRead {
  readonly key: string;
  readonly earlierReads: number;
  readonly value: unknown;
}

/** One thing to do to an app, with the entries around it that set it up. It has one of `dt`, `events` and `arrival`. */
export interface ReplayStep {
  readonly dt?: number;
  readonly events?: readonly RecordedEvent[];
  readonly arrival?: string;
  /** The batches that the window sends at the start of this frame. */
  readonly polls?: readonly (readonly RecordedEvent[])[];
  readonly size?: Size;
  /** Whether promises get no turn before it. */
  readonly isTogether?: boolean;
  readonly readings?: readonly RecordedRead[];
}

/** Groups a recording's entries. `opening` is what the app read before anything happened to it. */
export function cuesOf(entries: readonly RecordingEntry[]): { opening: RecordedRead[]; cues: ReplayStep[] } {
  const opening: RecordedRead[] = [];
  const cues: ReplayStep[] = [];
  let readings = opening;
  let polls: RecordedEvent[][] = [];
  let size: Size | undefined;
  let isTogether = false;
  const add = (cue: ReplayStep): void => {
    readings = [];
    cues.push({ ...cue, size, isTogether, readings });
    size = undefined;
  };

  for (const entry of entries) {
    if (typeof entry === 'number') {
      add({ dt: entry, polls });
      polls = [];
    } else if (entry[0] === 'arrive') add({ arrival: entry[1] });
    else if (entry[0] === 'read') readings.push({ key: entry[1], earlierReads: entry[2], value: entry[3] });
    else if (entry[0] === 'size') size = { width: entry[1], height: entry[2] };
    else if (entry[0] === 'together') isTogether = entry[1];
    else {
      const [kind, ...events] = entry;
      if (kind === 'poll') polls.push(events);
      else add({ events });
    }
  }
  return { opening, cues };
}
