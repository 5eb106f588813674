/** What the maker of a shared value may do. */
export interface LoadContext {
  /** Aborted once nobody wants the value. */
  readonly signal: AbortSignal;
  /** Runs `release` when the value is let go, or at once if it has been. */
  readonly onRelease: (release: () => void) => void;
}

/** One user's share of a value. */
export interface CacheHandle<Value> {
  readonly value: Promise<Value>;
  readonly release: () => void;
}

interface Entry {
  readonly value: Promise<unknown>;
  readonly controller: AbortController;
  holds: number;
}

/** Makes each value once, however many ask, and keeps it for as long as any of them holds it. A failure is not kept. */
export class RefCountedCache {
  readonly #entries = new Map<string, Entry>();

  hold<Value>(key: string, make: (making: LoadContext) => Promise<Value>): CacheHandle<Value> {
    const entry = this.#entries.get(key) ?? this.#add(key, make);
    let isHeld = true;
    entry.holds++;
    return {
      value: entry.value as Promise<Value>,
      release: () => {
        if (isHeld && --entry.holds === 0) this.#drop(key, entry);
        isHeld = false;
      },
    };
  }

  #add(key: string, make: (making: LoadContext) => Promise<unknown>): Entry {
    const controller = new AbortController();
    const { signal } = controller;
    const releases: (() => void)[] = [];
    signal.onabort = () => {
      for (const release of releases.splice(0)) release();
    };
    const onRelease = (release: () => void): void => (signal.aborted ? release() : void releases.push(release));
    const entry: Entry = { value: (async () => make({ signal, onRelease }))(), controller, holds: 0 };
    entry.value.catch(() => this.#drop(key, entry));
    this.#entries.set(key, entry);
    return entry;
  }

  #drop(key: string, entry: Entry): void {
    if (this.#entries.get(key) === entry) this.#entries.delete(key);
    entry.controller.abort();
  }
}
