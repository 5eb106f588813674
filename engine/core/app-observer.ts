import type { EngineEvent } from '../events/event.js';
import type { Layer, OwningApplication } from './layer.js';

/** The parts of a frame. `input` dispatches what the window had gathered. */
export type FramePart = 'input' | 'fixedUpdate' | 'update' | 'render';

/** Watches an app at work, for the tools. An app that nobody watches has none, and pays one test at each point. */
export interface AppObserver {
  /** A batch was sent. True drops it. */
  filterBatch(batch: readonly EngineEvent[]): boolean;
  /** The Application is about to see an event. */
  dispatch(event: EngineEvent): void;
  beforeLayer(event: EngineEvent, layer: Layer): void;
  afterLayer(event: EngineEvent, layer: Layer, isConsumable: boolean): void;
  /** What is sent between this and the first mark comes from the window's poll. */
  beginFrame(dt: number): void;
  /** What runs from now until the next mark. With no layer, it is the engine's own work. */
  beginPhase(part: FramePart, layer?: Layer): void;
  endFrame(): void;
  /** A callback threw. */
  reportError(error: unknown, layer: Layer | undefined): void;
}

/** Tools that wait for the app of a window or a canvas. Each is called before a subclass's constructor goes on. */
export const appCreatedHooks: WeakMap<object, (app: OwningApplication) => void> = /* @__PURE__ */ new WeakMap();
