import type { EngineEvent } from '../events/event.js';
import type { Application } from './application.js';
import type { Layer } from './layer.js';

/** The phases of a frame. `input` dispatches the events that the window had gathered. */
export type FramePhase = 'input' | 'fixedUpdate' | 'update' | 'render';

/** The hooks through which a tool watches an app. A system carries them as its `_observer`. */
export interface AppObserver {
  /** A batch has passed every system's filter, and is queued for dispatch. */
  batchAccepted?(batch: readonly EngineEvent[]): void;
  /** The Application is about to see an event. */
  dispatch?(event: EngineEvent): void;
  beforeLayer?(event: EngineEvent, layer: Layer): void;
  afterLayer?(event: EngineEvent, layer: Layer, isConsumable: boolean): void;
  /** A push, a pop or a switch of `modal` has taken effect, and the presses of covered layers have been cancelled. */
  coverChanged?(): void;
  /** A frame has begun. Events that are sent before its first phase come from the window's poll. */
  beginFrame?(dt: number): void;
  /** Names the work that runs from now until the next call. With no layer, the work is the engine's own. */
  beginPhase?(phase: FramePhase, layer?: Layer): void;
  endFrame?(): void;
  /** A callback threw. */
  reportError?(error: unknown, layer: Layer | undefined): void;
  /** A layer asked its `input` about a control. */
  controlPolled?(control: string): void;
  /** The app has read a value from the platform. */
  valueRead?(key: string, value: unknown): void;
  /** The app is about to learn that asynchronous work has finished. */
  asyncCompleted?(key: string): void;
  /** The inspector is about to change the app. `edit` describes the change as plain data. */
  beginEdit?(edit: object): void;
  /** The change has been made, or has thrown. */
  endEdit?(isMade: boolean): void;
}

/**
 * Tools that wait for the app of a window or a canvas. Each is called before a subclass's constructor continues. The
 * hook whose key is the `Application` class gets every app, and runs first.
 */
export const appCreatedHooks: WeakMap<object, (app: Application) => void> = /* @__PURE__ */ new WeakMap();
