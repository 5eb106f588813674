import {
  type Application,
  type AppSystem,
  type SaveError,
  type SaveRequest,
  type SaveStorage,
  SaveStore,
} from 'hazel-web';
import { isProgress, type Progress } from './progress.js';

const SLOT = 'auto';

/** Says in the player's words why a load or a save failed. */
export function explain({ kind }: SaveError): string {
  if (kind === 'full') return 'Not saved: the storage is full.';
  if (kind === 'blocked' || kind === 'aborted') return 'This browser refuses to store a save.';
  if (kind === 'protected') return 'Not saved: an unreadable save is in the way.';
  return kind === 'newer' ? 'The save is from a newer version.' : 'The save is damaged.';
}

/** Keeps the game in one slot. It reads each result in a frame and awaits nothing, so it replays exactly. */
export class Autosave implements AppSystem {
  /** Why the last save failed, if it did. */
  problem: string | undefined;
  /** Set when the player agrees to lose the old save. Otherwise a save that cannot be read is kept. */
  mayOverwrite = false;
  readonly #store: SaveStore<Progress>;
  #request: SaveRequest<unknown> | undefined;

  constructor(
    app: Application,
    private readonly onProblem: (message: string) => void,
    storage?: SaveStorage,
  ) {
    this.#store = new SaveStore<Progress>(app, 'emberdeep', { check: isProgress, storage });
  }

  load(): SaveRequest<Progress | undefined> {
    return this.#store.load(SLOT);
  }

  save(progress: Progress): void {
    this.#request = this.#store.save(SLOT, progress, { overwrite: this.mayOverwrite });
  }

  onUpdate(): void {
    if (!this.#request || this.#request.state === 'pending') return;
    const problem = this.#request.error && explain(this.#request.error);
    if (problem && problem !== this.problem) this.onProblem(problem);
    if (!problem) this.mayOverwrite = false;
    this.problem = problem;
    this.#request = undefined;
  }
}
