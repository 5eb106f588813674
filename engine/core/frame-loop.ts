import type { AppWindow } from './app-window.js';

/** The largest `dt`, in seconds. A longer pause is cut to it, so that nothing jumps and fixed steps do not pile up. */
export const MAX_FRAME_SECONDS = 0.1;

/** Turns a window's frame callbacks into steps. */
export class FrameLoop {
  declare onDemand: boolean;
  #running = false;
  #hidden: boolean;
  #scheduled = false;
  /** The time of the last frame, in milliseconds. It is NaN while the loop is idle, which makes the next `dt` 0. */
  #lastTime = Number.NaN;

  constructor(
    private readonly window: AppWindow,
    private readonly step: (dt: number) => void,
  ) {
    this.#hidden = window._isHidden;
  }

  start(): void {
    this.#running = true;
    this.scheduleFrame();
  }

  stop(): void {
    this.#running = false;
    this.#suspend();
  }

  setHidden(hidden: boolean): void {
    this.#hidden = hidden;
    if (hidden) this.#suspend();
    else this.scheduleFrame();
  }

  scheduleFrame(): void {
    if (this.#scheduled || !this.#running || this.#hidden) return;
    this.#scheduled = true;
    this.window._requestFrame(this.#frame);
  }

  #suspend(): void {
    this.window._cancelFrame();
    this.#scheduled = false;
    this.#lastTime = Number.NaN;
  }

  readonly #frame = (time: number): void => {
    const elapsed = (time - this.#lastTime) / 1000;
    this.#lastTime = time;
    this.#scheduled = false;
    if (!this.onDemand) this.scheduleFrame();
    this.step(elapsed > 0 ? Math.min(elapsed, MAX_FRAME_SECONDS) : 0);
    if (!this.#scheduled) this.#lastTime = Number.NaN;
  };
}
