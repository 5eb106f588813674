import type { Application } from '../../core/application.js';
import { versions } from '../../text/platform-metrics.js';
import type { MeasurementSink, TextObserver } from '../../text/text-observers.js';

/**
 * Picks out the text measurements that belong to one app, so that its recording holds no other app's strings.
 *
 * A label in a pushed scene belongs to that scene's app. Any other text belongs to the app whose callback is running,
 * or else to the app that ran last. That is a guess, which is undone if the label then joins another app.
 */
export class TextRecorder implements TextObserver {
  /** For each key, how many layouts that may be this app's have used it. */
  readonly #uses = new Map<string, number>();
  /** For each label that has no app yet, the keys that it has used. */
  readonly #guesses = new WeakMap<object, Set<string>>();
  /** The keys noted since the page's cache was last cleared. A replay reads each of them once in that time. */
  readonly #noted = new Set<string>();
  #cacheVersion = versions.cache;

  constructor(
    private readonly app: Application,
    private readonly note: MeasurementSink,
    readonly fontsArrived: () => void,
  ) {}

  /** Whether a key was noted for a label that turned out to be another app's, and for nothing else. */
  isForeign(key: string): boolean {
    return this.#uses.get(key) === 0;
  }

  beginLayout(label: object | undefined, app: Application | undefined): MeasurementSink | undefined {
    const { busy, isLatest } = this.app._queue;
    if (label && app) {
      if (app !== this.app) for (const key of this.#guesses.get(label) ?? []) this.#count(key, -1);
      this.#guesses.delete(label);
    }
    if (app ? app !== this.app : !busy && !isLatest) return undefined;
    if (app || !label) return this.#use;

    const guessed = this.#guesses.get(label) ?? new Set();
    this.#guesses.set(label, guessed);
    return (key, value) => {
      if (guessed.has(key)) this.#count(key, -1);
      guessed.add(key);
      this.#use(key, value);
    };
  }

  readonly #use: MeasurementSink = (key, value) => {
    this.#count(key, 1);
    if (this.#cacheVersion !== versions.cache) this.#noted.clear();
    this.#cacheVersion = versions.cache;
    if (!this.#noted.has(key)) this.note(key, value);
    this.#noted.add(key);
  };

  #count(key: string, change: number): void {
    this.#uses.set(key, (this.#uses.get(key) ?? 0) + change);
  }
}
