import type { Application } from '../core/application.js';
import { messageOf } from '../diagnostics/common/describe.js';
import { ReloadGuard } from './reload-guard.js';
import { RunStore, type StoredRun } from './stored-run.js';

/** For each store's key, the run that the reload left, until an app has played a frame of it. */
const unplayedRuns = /* @__PURE__ */ new Map<string, StoredRun | undefined>();

/** Carries a run from one load of a page to the next, unless its replay would loop. */
export class RunKeeper {
  /** A run that `take` held back, because its replay might have looped. */
  skippedRun: StoredRun | undefined;
  readonly #store: RunStore;
  readonly #guard: ReloadGuard;
  /** Why the page is about to unload, if that is known. After a `request`, the storage is ready. */
  #leavesFor: 'edit' | 'request' | undefined;

  constructor(app: Application, canvas: HTMLCanvasElement, signal: AbortSignal) {
    this.#store = new RunStore(canvas);
    this.#guard = new ReloadGuard(this.#store.key, app, signal);
  }

  /** The run that the last load left. With `staysStored`, a page that hangs in the replay does not lose it. */
  take(staysStored: boolean): StoredRun | undefined {
    const { key } = this.#store;
    // React's strict mode closes the first app at once, and then makes another.
    if (unplayedRuns.has(key)) return unplayedRuns.get(key);
    let run = this.#store.read();
    if (!run?.recording) this.#guard.reset();
    else if (!this.#guard.allowsReplay()) {
      this.skippedRun = run;
      run = { toolState: run.toolState };
    }
    if (!run?.recording || !staysStored) this.#store.clear();
    unplayedRuns.set(key, run);
    return run;
  }

  /** Notes that an app has played the run, so that a later app of this load starts afresh. */
  markPlayed(): void {
    unplayedRuns.set(this.#store.key, undefined);
  }

  /** Frees the storage, once the run's replay has ended. */
  release(): void {
    this.markPlayed();
    if (!this.#leavesFor) this.#store.clear();
  }

  /** Notes a live press, which no loop has. */
  notePress(): void {
    this.#guard.reset();
  }

  /** Notes that the coming reload is for an edit, and so is no loop. */
  expectEdit(): void {
    this.#leavesFor ??= 'edit';
  }

  /** Reloads the page with this run. It throws if the browser has no room for the run. */
  reloadWith(run: StoredRun): void {
    this.#store.write(run);
    this.#guard.reset();
    this.#leavesFor = 'request';
    location.reload();
  }

  /** Stores a run as the page unloads, unless `reloadWith` has stored one. */
  storeOnUnload(getRun: () => StoredRun): void {
    if (this.#leavesFor === 'request') return;
    if (this.#leavesFor === 'edit') this.#guard.reset();
    else this.#guard.leave();
    try {
      this.#store.write(getRun());
    } catch (error) {
      this.#store.clear();
      this.#store.write({ problem: messageOf(error) });
    }
  }
}
