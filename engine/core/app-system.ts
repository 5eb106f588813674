import type { EngineEvent } from '../events/event.js';
import type { Size } from '../math/vector.js';
import type { AppObserver } from './app-observer.js';
import type { ExternalInputs } from './external-inputs.js';
import type { Layer } from './layer.js';

/**
 * An add-on that works on a whole app and has no place in the stack, such as sound or an autosave. Every hook is
 * optional, and `app.addSystem` notes which ones the system has.
 */
export interface AppSystem {
  /** Runs once a frame, after input and before any layer's updates. No layer pauses it. `dt` is in seconds. */
  onUpdate?(dt: number): void;
  /**
   * Return false to keep a press that is beginning from a layer. The layer then gets none of that press. A `Driver`
   * also asks before it presses, so the answer should have no side effects.
   */
  filterPress?(event: EngineEvent, layer: Layer): boolean;
  /** Runs once as the app closes, after the layers have detached and before the window is disposed. */
  onClose?(): void;

  /** @internal Watches events and frames, for a tool such as the trace or the profiler. */
  readonly _observer?: AppObserver;
  /** @internal Returns false to drop a batch of events before the app sees it. The newest system is asked first. */
  readonly _filterBatch?: (batch: readonly EngineEvent[]) => boolean;
  /** @internal Returns the `dt` for a frame of `run()`, or undefined to skip the step. The newest system is asked first. */
  readonly _filterFrame?: (dt: number) => number | undefined;
  /** @internal True if a tool steps the app by itself, so that `run()` does nothing. */
  readonly _disablesRun?: boolean;
  /** @internal Supplies what the app would read from the platform. The newest source is used. */
  readonly _inputSource?: ExternalInputs;
  /** @internal The size that the window reports in place of its own. The newest is used. */
  readonly _viewSize?: Readonly<Size>;
}
