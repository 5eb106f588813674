import type { Application } from '../core/application.js';
import { readItem, writeItem } from './stored-run.js';

/** This many replays in a row, with no edit or press between them, count as a loop. */
const MAX_REPLAYS = 3;

/**
 * Tells when a reload must not be followed by a replay. A game that reloads its own page would do so again in each replay,
 * and a replay that hangs the page would do so again after each reload.
 */
export class ReloadGuard {
  readonly #key: string;
  /** Whether a script has begun a navigation. A browser without the Navigation API cannot tell, and so assumes it. */
  #isScripted = !('navigation' in window);
  #isFromGame = false;

  constructor(storeKey: string, app: Application, signal: AbortSignal) {
    this.#key = `${storeKey}:replays`;
    const { navigation } = window as { navigation?: EventTarget };
    const onNavigate = (event: Event): void => {
      if ((event as { navigationType?: string }).navigationType === 'reload') this.#isScripted = true;
    };
    navigation?.addEventListener('navigate', onNavigate, { signal });
    // `location.reload()` fires this event before it returns.
    window.addEventListener('beforeunload', () => (this.#isFromGame = app._queue.busy), { signal });
  }

  /** Counts a replay that is about to start. Returns false if it would continue a loop. */
  allowsReplay(): boolean {
    const count = Number(readItem(this.#key)) + 1;
    writeItem(this.#key, String(count));
    return count <= MAX_REPLAYS;
  }

  /** Notes something that no loop does: an edit, a press or a use of the timeline. */
  reset(): void {
    writeItem(this.#key, undefined);
  }

  /** Call it as the page unloads for another reason than an edit. */
  leave(): void {
    if (this.#isFromGame) writeItem(this.#key, String(MAX_REPLAYS));
    else if (!this.#isScripted) this.reset();
  }
}
