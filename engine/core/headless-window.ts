import type { EngineEvent } from '../events/event.js';
import { WindowResizeEvent } from '../events/window-events.js';
import { checkNonNegative } from '../math/checks.js';
import type { Size } from '../math/vector.js';
import { AppWindow } from './app-window.js';

const FRAME_MILLISECONDS = 1000 / 60;

/** A window with no DOM and nothing to draw on, for tests and servers. Send a `WindowResizeEvent` to resize it. */
export class HeadlessWindow extends AppWindow {
  #size: Size;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** 800 by 600 view units unless told otherwise. */
  constructor({ width = 800, height = 600 }: Partial<Size> = {}) {
    super();
    this.#size = {
      width: checkNonNegative('HeadlessWindow: width', width),
      height: checkNonNegative('HeadlessWindow: height', height),
    };
  }

  get width(): number {
    return this.#size.width;
  }

  get height(): number {
    return this.#size.height;
  }

  /** @internal */
  override _willDispatch(event: EngineEvent): void {
    if (event instanceof WindowResizeEvent) this.#size = { width: event.width, height: event.height };
  }

  /** @internal */
  override _requestFrame(callback: (time: number) => void): void {
    this.#timer = setTimeout(() => callback(performance.now()), FRAME_MILLISECONDS);
  }

  /** @internal */
  override _cancelFrame(): void {
    clearTimeout(this.#timer);
  }
}
