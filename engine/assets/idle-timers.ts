/** The idle timeout of one open request. */
export interface IdleTimer {
  /** Reports that data has arrived. */
  reset(): void;
  stop(): void;
}

/** The longest delay in milliseconds. `setTimeout` fires at once for anything longer. */
export const MAX_DELAY = 0x7fffffff;

/**
 * Times out open requests that receive no data. A browser queues the requests to one host, so data for one request also
 * resets the timers of later requests, which may be waiting behind it.
 */
export class IdleTimers {
  readonly #open: { readonly host: string; readonly restart: () => void }[] = [];

  start(host: string, seconds: number, onTimeout: () => void): IdleTimer {
    let timeout: ReturnType<typeof setTimeout> | undefined;
    const restart = (): void => {
      clearTimeout(timeout);
      timeout = setTimeout(onTimeout, Math.min(seconds * 1000, MAX_DELAY));
    };
    const request = { host, restart };
    this.#open.push(request);
    restart();
    return {
      reset: () => {
        for (const later of this.#open.slice(this.#open.indexOf(request))) if (later.host === host) later.restart();
      },
      stop: () => {
        clearTimeout(timeout);
        this.#open.splice(this.#open.indexOf(request), 1);
      },
    };
  }
}
