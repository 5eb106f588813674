// What Node and the page send each other. The two may run different builds of the engine, so no key here may be renamed.
import type { Recording } from '../../diagnostics/replay/recording.js';
import type { Insets } from '../../math/rect.js';
import type { Size } from '../../math/vector.js';
import type { AppState } from './app-state.js';

/** The page logs this about once a second while frames go by. */
export const HEARTBEAT = 'hazel-web: still replaying';

/** What the page needs to know of a driver's run, beyond its recording. */
export interface DriverRun {
  readonly windowOptions: { readonly reducedMotion: boolean; readonly safeInsets: Partial<Insets> };
  readonly pixelRatio: number;
  /** True if no load was in progress when the driver was made. Any that the game had begun had arrived unrecorded. */
  readonly wasIdle: boolean;
  /** The messages of the errors that the driver threw, and that the test went on from. */
  readonly errors: readonly string[];
}

export interface PageJob {
  readonly recording: Recording;
  /** The module's path, for messages. */
  readonly moduleName: string;
  readonly exportName: string;
  /** Whether the recording's own checksums are checked. */
  readonly verify: boolean;
  /** How many frames at the end are drawn. All are by default. */
  readonly drawnFrames?: number;
  /** True if what earlier frames draw on the canvas is needed, because the game reads it back. */
  readonly fillsCanvas: boolean;
  readonly driverRun?: DriverRun;
}

export type PageResult =
  | { readonly kind: 'readsCanvas' }
  | { readonly kind: 'failed'; readonly reason: string; readonly stack?: string }
  | {
      readonly kind: 'drawn';
      readonly view: Size;
      readonly size: Size;
      /** RGBA bytes in base 64, top row first. */
      readonly base64: string;
      readonly state: AppState;
      /** True if WebGL refused a call. Only the console tells which. */
      readonly hasGlError: boolean;
    };
