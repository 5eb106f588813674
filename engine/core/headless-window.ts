import { checkNonNegative, warnOfUnknownKeys } from '../checks/checks.js';
import type { EngineEvent } from '../events/event.js';
import { WindowResizeEvent } from '../events/window-events.js';
import type { Insets } from '../math/rect.js';
import type { Size } from '../math/vector.js';
import { AppWindow } from './app-window.js';

const FRAME_MILLISECONDS = 1000 / 60;

/** Options for a `HeadlessWindow`. */
export interface HeadlessWindowOptions {
  /** In view units. 800 by 600 by default. */
  width?: number;
  height?: number;
  /** What `prefersReducedMotion` answers. False by default. */
  reducedMotion?: boolean;
  /** How far a notch or rounded corners reach in from each edge, in view units. None by default. */
  safeInsets?: Partial<Insets>;
}

/** A window with no DOM and nothing to draw on, for tests and servers. Send a `WindowResizeEvent` to resize it. */
export class HeadlessWindow extends AppWindow {
  /** @internal */
  readonly _safeInsets: Partial<Insets>;
  readonly #reducedMotion: boolean;
  #size: Size;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(options: HeadlessWindowOptions = {}) {
    super();
    const { width = 800, height = 600, reducedMotion = false, safeInsets = {} } = options;
    warnOfUnknownKeys('HeadlessWindow', options, ['width', 'height', 'reducedMotion', 'safeInsets']);
    this.#reducedMotion = reducedMotion;
    this._safeInsets = { ...safeInsets };
    this.#size = {
      width: checkNonNegative('HeadlessWindow: width', width),
      height: checkNonNegative('HeadlessWindow: height', height),
    };
  }

  get width(): number {
    return (this._systems?.viewSize ?? this.#size).width;
  }

  get height(): number {
    return (this._systems?.viewSize ?? this.#size).height;
  }

  /** @internal */
  get _reducedMotion(): boolean {
    return this.#reducedMotion;
  }

  /** @internal */
  override _willDispatch(event: EngineEvent): void {
    super._willDispatch(event);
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
