/** One open request's timer. */
export interface SilenceTimer {
  /** Reports that data has arrived. */
  reset(): void;
  stop(): void;
}

/** Milliseconds. `setTimeout` fires at once for a longer delay. */
const MAX_DELAY = 0x7fffffff;

/**
 * Times the silence of open requests. A browser queues the requests to one host, so data for one request also resets
 * the timers of the later ones, which may be waiting behind it.
 */
export class SilenceTimers {
  readonly #open: { readonly host: string; readonly restart: () => void }[] = [];

  start(host: string, seconds: number, onTimeout: () => void): SilenceTimer {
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
