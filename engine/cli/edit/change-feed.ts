import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import type { Cursor } from './protocol.js';

/**
 * A browser opens six connections to a server for all its tabs together. If each tab held one, as with server-sent
 * events, a save would wait for ever. So only this many requests wait for a change, and the other tabs poll.
 */
const MAX_WAITING = 2;

/** Counts the project's changes, so that a page can ask for those that it has not seen. */
export class ChangeFeed {
  cursor: Cursor = { run: randomUUID(), count: 0 };
  /** The count at each file's last change. */
  readonly #counts = new Map<string, number>();
  readonly #waiting = new Set<() => void>();

  /** With no `paths`, it is the built code that has changed. */
  add(paths: readonly string[] = []): void {
    const count = this.cursor.count + 1;
    this.cursor = { ...this.cursor, count };
    for (const path of paths) this.#counts.set(path, count);
    for (const wake of this.#waiting) wake();
  }

  /** Resolves to the files that have changed since a cursor. If nothing has, it may wait until something does. */
  async pathsSince({ run, count }: Cursor, response: ServerResponse): Promise<string[]> {
    if (run !== this.cursor.run) return [];
    if (count === this.cursor.count && this.#waiting.size < MAX_WAITING) await this.#nextChange(response);
    return [...this.#counts].flatMap(([path, changedAt]) => (changedAt > count ? path : []));
  }

  #nextChange(response: ServerResponse): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        this.#waiting.delete(wake);
        resolve();
      };
      this.#waiting.add(wake);
      response.once('close', wake);
    });
  }
}
