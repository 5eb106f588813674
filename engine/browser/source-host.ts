import type { EngineEvent } from '../events/event.js';
import type { Cleanup } from './cleanup.js';

/** What each DOM source needs of the window that it feeds. */
export interface SourceHost {
  readonly canvas: HTMLCanvasElement;
  /** The browser window that shows the canvas, which may be a frame's. */
  readonly page: Window;
  readonly cleanup: Cleanup;
  /** Plug-ins' steps for the start of each frame. */
  readonly polls: Set<() => void>;
  /** Holds the elements that stand in for nodes, once there are some. Focus within it is the window's own. */
  standIns?: HTMLElement;
  readonly embedded: boolean;
  readonly send: (...events: EngineEvent[]) => void;
}
