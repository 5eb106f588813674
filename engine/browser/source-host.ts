import type { EngineEvent } from '../events/event.js';
import type { Cleanup } from './cleanup.js';

/** What each source of DOM events needs from the window that it sends to. */
export interface SourceHost {
  readonly canvas: HTMLCanvasElement;
  /** The browser window that shows the canvas, which may be a frame's. */
  readonly page: Window;
  readonly cleanup: Cleanup;
  /** Sources whose device has no DOM events, such as gamepads. The window runs them at the start of each frame. */
  readonly polls: Set<() => void>;
  /** The elements of the window's `HtmlOverlay`s. Focus inside them counts as the window's own. */
  readonly overlays: Set<HTMLElement>;
  readonly embedded: boolean;
  readonly send: (...events: EngineEvent[]) => void;
}
