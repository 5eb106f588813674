import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { parseRecording, type Recording } from '../diagnostics/replay/recording.js';
import type { Mark } from './marks.js';

/** What one load of a page leaves for the next. It lasts for one reload, and is no stored format. */
export interface StoredRun {
  /** Absent when the next load only has to start a recording. */
  readonly recording?: Recording;
  /** The frame to pause at. Without it, the replay goes to the end, and then input is live. */
  readonly frame?: number;
  /** True to play the recording at its own pace, from the start. */
  readonly playsAtPace?: boolean;
  /** True if the game's code and files may have changed since the recording. */
  readonly mayHaveChanged?: boolean;
  /** True if a throw stops the replay. Going back on the timeline passes the errors that it marks. */
  readonly stopsOnError?: boolean;
  /** The messages of the errors that do not stop it. */
  readonly passedErrors?: readonly string[];
  readonly marks?: readonly Mark[];
  /** What the inspector was showing. */
  readonly toolState?: unknown;
  /** Why the run could not be stored. */
  readonly problem?: string;
}

const MAX_PLAIN_LENGTH = 2_500_000;
/** Starts a compressed run, in which each character holds one byte. */
const COMPRESSED = 'z';

const compress = (json: string): string => COMPRESSED + strFromU8(deflateSync(strToU8(json), { level: 1 }), true);
const decompress = (text: string): string => strFromU8(inflateSync(strToU8(text.slice(COMPRESSED.length), true)));

/** A hash may change within one run, so it does not count. */
const pageUrl = (): string => location.pathname + location.search;

/** Keeps one run for a canvas in `sessionStorage`. That storage belongs to the tab, and can be written as the page closes. */
export class RunStore {
  readonly key: string;

  constructor(canvas: HTMLCanvasElement) {
    this.key = `hazel-web:run#${canvas.id}`;
  }

  /** The run that this page stored before it was reloaded, if any. */
  read(): StoredRun | undefined {
    const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const text = entry?.type === 'reload' ? readItem(this.key) : null;
    if (text === null) return undefined;
    try {
      const { url, ...run } = JSON.parse(text.startsWith(COMPRESSED) ? decompress(text) : text) as StoredRun & {
        url: string;
      };
      if (run.recording) parseRecording(run.recording);
      return url === pageUrl() ? run : undefined;
    } catch {
      return { problem: 'The stored run is damaged, or from a newer hazel-web' };
    }
  }

  /** Throws if the browser has no room, even for the run compressed and without its checksums. */
  write(run: StoredRun): void {
    const jsonOf = (each: StoredRun): string => JSON.stringify({ ...each, url: pageUrl() });
    const json = jsonOf(run);
    const unchecked = { ...run, recording: run.recording && { ...run.recording, checksums: [] } };
    // Compressing five minutes of play adds a quarter of a second to a reload, so a short run is stored as it is.
    const forms = [() => json, () => compress(json), () => compress(jsonOf(unchecked))];
    let cause: unknown;
    for (const form of forms.slice(json.length > MAX_PLAIN_LENGTH ? 1 : 0)) {
      try {
        return sessionStorage.setItem(this.key, form());
      } catch (error) {
        cause = error;
      }
    }
    throw new Error('The browser has no room in sessionStorage to keep the run across a reload', { cause });
  }

  clear(): void {
    writeItem(this.key, undefined);
  }
}

/** A sandboxed frame has no storage, and so has stored nothing. */
export function readItem(key: string): string | null {
  try {
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Writes or removes a small item, if the browser allows it. */
export function writeItem(key: string, text: string | undefined): void {
  try {
    if (text === undefined) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, text);
  } catch {
    // The run itself cannot be stored either, and that is reported.
  }
}
