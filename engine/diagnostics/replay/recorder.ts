import { checkKeys } from '../../checks/checks.js';
import type { AppObserver } from '../../core/app-observer.js';
import type { AppWindow } from '../../core/app-window.js';
import type { Application } from '../../core/application.js';
import { HeadlessWindow } from '../../core/headless-window.js';
import type { EngineEvent } from '../../events/event.js';
import { WindowCloseEvent, WindowRedrawEvent, WindowResizeEvent } from '../../events/window-events.js';
import type { Size } from '../../math/vector.js';
import { textObservers } from '../../text/text-observers.js';
import { awaitApp, checkUnusedWindow } from '../common/observers.js';
import { countItems } from '../common/state-walk.js';
import { checksumOf, type HashedItem } from './checksum.js';
import { EventCodec } from './event-codec.js';
import { EDIT, FORMAT, isEdit, type Recording, type RecordingEntry, VERSION } from './recording.js';
import { StateHasher } from './state-hash.js';
import { TextRecorder } from './text-recorder.js';

/** Frames from one checksum that lists every item to the next. */
const DETAIL_INTERVAL = 60;

/** Options for a `Recorder`. */
export interface RecorderOptions {
  /** False leaves out the checksums. Recording then costs next to nothing, and a replay cannot tell if it differs. */
  checksums?: boolean;
}

/** Records an app from its start. Create it before the Application. */
export class Recorder {
  /** @internal A frame with more items than this gets no checksum. */
  _maxItems = Number.POSITIVE_INFINITY;
  /** @internal The items behind the latest frame's checksum, if it has one. */
  _latestItems: readonly HashedItem[] | undefined;
  readonly #hasChecksums: boolean;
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
  constructor(window: AppWindow | HTMLCanvasElement, options: RecorderOptions = {}) {
    checkKeys('Recorder', options, ['checksums']);
    this.#hasChecksums = options.checksums ?? true;
    this.#undo.push(awaitApp(checkUnusedWindow('Recorder', window), (app) => this.#attach(app)));
  }

  /** @internal Records an app that exists already. What the app has read or been sent so far is not in the recording. */
  static _startOn(app: Application, options?: RecorderOptions): Recorder {
    const recorder = new Recorder(new HeadlessWindow(), options);
    recorder.#attach(app);
    return recorder;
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

  /** @internal The entries so far. They are not a copy. */
  get _entries(): readonly RecordingEntry[] {
    return this.#entries;
  }

  /** Stops for good, and returns the recording. */
  stop(): Recording {
    this.#isStopped = true;
    this._latestItems = undefined;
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
      endFrame: () => this.#recordChecksum(app),
      beginEdit: (edit) => this.#record(app, ['send', { type: EDIT, data: edit }]),
      endEdit: (isMade) => isMade || this.#dropEdit(),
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

  #recordChecksum(app: Application): void {
    if (!this.#hasChecksums) return;
    const items = countItems(app) > this._maxItems ? undefined : this.#hasher.itemsOf(app);
    this._latestItems = items;
    this.#checksums.push(items ? checksumOf(items, app.frameCount % DETAIL_INTERVAL === 0) : '');
  }

  #dropEdit(): void {
    const index = this.#entries.findLastIndex(isEdit);
    if (index >= 0) this.#entries.splice(index, 1);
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
    // In a browser, a promise's callback costs a fraction of `queueMicrotask`.
    if (!this.#isTogether) void Promise.resolve().then(() => (this.#isTogether = false));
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
