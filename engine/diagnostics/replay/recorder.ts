import type { AppObserver } from '../../core/app-observer.js';
import type { AppWindow } from '../../core/app-window.js';
import type { Application } from '../../core/application.js';
import type { EngineEvent } from '../../events/event.js';
import { WindowCloseEvent, WindowRedrawEvent, WindowResizeEvent } from '../../events/window-events.js';
import type { Size } from '../../math/vector.js';
import { textObservers } from '../../text/text-observers.js';
import { awaitApp, checkUnusedWindow } from '../common/observers.js';
import { checksumOf } from './checksum.js';
import { EventCodec } from './event-codec.js';
import { FORMAT, type Recording, type RecordingEntry, VERSION } from './recording.js';
import { StateHasher } from './state-hash.js';
import { TextRecorder } from './text-recorder.js';

/** Frames from one checksum that lists every item to the next. */
const DETAIL_INTERVAL = 60;

/** Records an app from its start. Create it before the Application. */
export class Recorder {
  readonly #codec = new EventCodec();
  readonly #hasher = new StateHasher(VERSION);
  readonly #entries: RecordingEntry[] = [];
  readonly #checksums: string[] = [];
  readonly #undo: (() => void)[] = [];
  /** The JSON of each key's latest value, and how often each has been read since the last entry. */
  readonly #values = new Map<string, string | undefined>();
  readonly #reads = new Map<string, number>();
  #start: Pick<Recording, 'seed' | 'width' | 'height'> | undefined;
  #text: TextRecorder | undefined;
  /** The size that a replay has at this point. */
  #size: Size = { width: 0, height: 0 };
  /** The frame's `dt`, in seconds, while that frame polls the window. Otherwise undefined. */
  #pollingDt: number | undefined;
  /** Whether no microtasks have run since the last entry, and the value of that flag that was last recorded. */
  #isTogether = false;
  #wasTogether = false;
  #isStopped = false;

  /** @param window The app's window, or the canvas that its window will use. */
  constructor(window: AppWindow | HTMLCanvasElement) {
    this.#undo.push(awaitApp(checkUnusedWindow('Recorder', window), (app) => this.#attach(app)));
  }

  /** True from the creation of the app until `stop()`, or until the app closes. */
  get isRecording(): boolean {
    return this.#start !== undefined && !this.#isStopped;
  }

  /** A copy of the run so far. Recording continues. */
  get recording(): Recording {
    if (!this.#start) throw new Error('Recorder: its window has had no Application yet. Create one on it first.');
    const entries = this.#entries.filter(
      (entry) => typeof entry === 'number' || entry[0] !== 'read' || !this.#text?.isForeign(entry[1]),
    );
    return { format: FORMAT, version: VERSION, ...this.#start, entries, checksums: [...this.#checksums] };
  }

  /** Stops for good, and returns the recording. */
  stop(): Recording {
    this.#isStopped = true;
    for (const undo of this.#undo.splice(0)) undo();
    return this.recording;
  }

  #attach(app: Application): void {
    const { width, height } = app.window;
    this.#start = { seed: app.random.seed, width, height };
    this.#size = { width, height };
    const observer: AppObserver = {
      batchAccepted: (batch) => this.#recordBatch(app, batch),
      valueRead: (key, value) => this.#recordValue(key, value),
      asyncCompleted: (key) => this.#recordArrival(app, key),
      dispatch: (event) => {
        if (event instanceof WindowResizeEvent) this.#size = event;
      },
      beginFrame: (dt) => void (this.#pollingDt = dt),
      beginPhase: () => {
        if (this.#pollingDt !== undefined) this.#record(app, this.#pollingDt);
        this.#pollingDt = undefined;
      },
      endFrame: () =>
        void this.#checksums.push(checksumOf(this.#hasher.itemsOf(app), app.frameCount % DETAIL_INTERVAL === 0)),
    };
    const removeSystem = app._systems.add({ _observer: observer, onClose: () => void this.stop() });
    const text = new TextRecorder(
      app,
      (key, value) => this.#recordValue(key, value),
      () => this.#recordArrival(app, 'fonts'),
    );
    this.#text = text;
    textObservers.add(text);
    this.#undo.push(removeSystem, () => textObservers.delete(text));
  }

  #recordArrival(app: Application, key: string): void {
    app.window.send(); // The events that the window has gathered happened first.
    this.#record(app, ['arrive', key]);
  }

  /** Events that callbacks send are left out, because the callbacks will send them again in a replay. */
  #recordBatch(app: Application, batch: readonly EngineEvent[]): void {
    const isPolled = this.#pollingDt !== undefined;
    if (app._queue.busy && !isPolled) return;
    const events = batch.filter((event) => !(event instanceof WindowCloseEvent || event instanceof WindowRedrawEvent));
    if (events.length > 0)
      this.#record(app, [isPolled ? 'poll' : 'send', ...events.map((each) => this.#codec.encode(each))]);
  }

  #record({ window: { width, height } }: Application, entry: RecordingEntry): void {
    if (this.#isStopped) return;
    if (width !== this.#size.width || height !== this.#size.height) this.#entries.push(['size', width, height]);
    this.#size = { width, height };
    // What a poll sends is part of its frame.
    if (typeof entry === 'number' || entry[0] !== 'poll') this.#recordMicrotaskGap();
    this.#entries.push(entry);
    this.#reads.clear();
  }

  /** Code after an `await` runs between a browser's events, but not between the calls of one function. */
  #recordMicrotaskGap(): void {
    if (this.#isTogether !== this.#wasTogether) this.#entries.push(['together', this.#isTogether]);
    this.#wasTogether = this.#isTogether;
    if (!this.#isTogether) queueMicrotask(() => (this.#isTogether = false));
    this.#isTogether = true;
  }

  #recordValue(key: string, value: unknown): void {
    if (this.#isStopped) return;
    const json: string | undefined = JSON.stringify(value);
    const earlier = this.#reads.get(key) ?? 0;
    this.#reads.set(key, earlier + 1);
    if (this.#values.has(key) && this.#values.get(key) === json) return;
    this.#values.set(key, json);
    this.#entries.push(json === undefined ? ['read', key, earlier] : ['read', key, earlier, JSON.parse(json)]);
  }
}
