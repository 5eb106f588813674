/** The context given to the function that loads a shared value. */
export interface LoadContext {
  /** Aborted when nothing holds the value any more. */
  readonly signal: AbortSignal;
  /** Runs `release` when the value is released, or at once if that has already happened. */
  readonly onRelease: (release: () => void) => void;
}

/** One counted reference to a cached value. */
export interface CacheHandle<Value> {
  readonly value: Promise<Value>;
  readonly release: () => void;
}

interface Entry {
  readonly value: Promise<unknown>;
  readonly controller: AbortController;
  refCount: number;
}

/**
 * Loads each value once, however many callers ask, and keeps it while any of them holds it. Failures are not cached.
 */
export class RefCountedCache {
  readonly #entries = new Map<string, Entry>();

  hold<Value>(key: string, load: (context: LoadContext) => Promise<Value>): CacheHandle<Value> {
    const entry = this.#entries.get(key) ?? this.#add(key, load);
    let isHeld = true;
    entry.refCount++;
    return {
      value: entry.value as Promise<Value>,
      release: () => {
        if (isHeld && --entry.refCount === 0) this.#drop(key, entry);
        isHeld = false;
      },
    };
  }

  #add(key: string, load: (context: LoadContext) => Promise<unknown>): Entry {
    const controller = new AbortController();
    const { signal } = controller;
    const releases: (() => void)[] = [];
    signal.onabort = () => {
      for (const release of releases.splice(0)) release();
    };
    const onRelease = (release: () => void): void => (signal.aborted ? release() : void releases.push(release));
    const entry: Entry = { value: (async () => load({ signal, onRelease }))(), controller, refCount: 0 };
    entry.value.catch(() => this.#drop(key, entry));
    this.#entries.set(key, entry);
    return entry;
  }

  #drop(key: string, entry: Entry): void {
    if (this.#entries.get(key) === entry) this.#entries.delete(key);
    entry.controller.abort();
  }
}
