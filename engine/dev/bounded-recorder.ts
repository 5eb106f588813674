import type { AppObserver } from '../core/app-observer.js';
import { Recorder } from '../diagnostics/replay/recorder.js';
import type { Recording, RecordingEntry } from '../diagnostics/replay/recording.js';

/** The most characters that a recording's JSON may have, roughly. Compressed, that fits in `sessionStorage`. */
const MAX_SIZE = 10_000_000;
/** The characters of a frame's `dt` and checksum. */
const FRAME_SIZE = 40;
/** An app with more layers and nodes than this gets no checksums, which would take too much of each frame. */
const MAX_CHECKED_ITEMS = 1000;

const sizeOf = (entry: RecordingEntry): number =>
  typeof entry === 'number' ? FRAME_SIZE : JSON.stringify(entry).length;

/** A recorder that can be left on: its time for each frame is bounded, and it stops at a size. */
export class BoundedRecorder implements AppObserver {
  readonly recorder: Recorder;
  isFull = false;
  #size = 0;
  #countedEntries = 0;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly onFull: () => void,
  ) {
    this.recorder = new Recorder(canvas);
    this.recorder._maxItems = MAX_CHECKED_ITEMS;
  }

  /** The run so far. A page is hidden as it unloads, which is no part of the run and would make most games pause. */
  get recording(): Recording {
    const { recording } = this.recorder;
    const last = recording.entries.at(-1);
    const endsHidden = typeof last === 'object' && last[0] === 'send' && last[1].type === 'WindowHidden';
    return endsHidden ? { ...recording, entries: recording.entries.slice(0, -1) } : recording;
  }

  /** Stops between frames, so that the recording ends with a whole frame. */
  beginFrame(): void {
    const entries = this.recorder._entries;
    while (this.#countedEntries < entries.length) this.#size += sizeOf(entries[this.#countedEntries++]);
    if (this.#size <= MAX_SIZE || this.isFull) return;
    this.isFull = true;
    this.recorder.stop();
    this.onFull();
  }
}
