import type { OwnEventClass } from '../diagnostics/replay/event-codec.js';
import { Recorder } from '../diagnostics/replay/recorder.js';
import { parseRecording } from '../diagnostics/replay/recording.js';
import { Replay } from '../diagnostics/replay/replay.js';

/** Holds the word `record`, or the text of a recording to play, across one reload. */
const KEY = 'hazel-web:inspector';

/** A recording covers an app from its start, so the inspector reloads the page to begin one or to play one. */
export class Session {
  readonly recorder: Recorder | undefined;
  readonly replay: Replay | undefined;
  readonly #key: string;

  /** Starts the recording or replay that was requested before the reload. The canvas must not have its app yet. */
  constructor(canvas: HTMLCanvasElement, events: readonly OwnEventClass[] | undefined) {
    this.#key = `${KEY}#${canvas.id}`;
    const request = this.#takeRequest();
    if (request === 'record') this.recorder = new Recorder(canvas);
    else if (request) this.replay = new Replay(request, canvas, { events });
  }

  record(): void {
    this.#restart('record');
  }

  /** Throws, and leaves the app as it is, if the text is not a sound recording. */
  play(text: string): void {
    this.#restart(JSON.stringify(parseRecording(text)));
  }

  #restart(request: string): void {
    try {
      sessionStorage.setItem(this.#key, request);
    } catch (cause) {
      throw new Error('The browser has no room to keep this across a reload. Use Recorder or Replay in code.', {
        cause,
      });
    }
    location.reload();
  }

  #takeRequest(): string | null {
    try {
      const request = sessionStorage.getItem(this.#key);
      sessionStorage.removeItem(this.#key);
      return request;
    } catch {
      return null; // A sandboxed frame has no storage, and so has left no request.
    }
  }
}
