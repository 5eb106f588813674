import type { EngineEvent } from '../events/event.js';
import { checkEvent } from './check-event.js';
import { readValue } from './external-inputs.js';
import type { Surface } from './surface.js';
import type { SystemList } from './system-list.js';

/** Receives a window's events one at a time. `endsBatch` is true for the last of those sent together. */
export type EventCallback = (event: EngineEvent, endsBatch: boolean) => void;

/**
 * Gives a window with no page its `pixelRatio` and `cursor`. A user's subclass may define either name as a field or
 * as an accessor, or assign it in a constructor, so both are on the prototype and both have a setter.
 */
abstract class WindowDefaults {
  /** @internal The systems of the app that uses this window. A replay supplies the size and pixel ratio through them. */
  _systems: SystemList | undefined;
  #pixelRatio = 1;
  #cursor = '';

  /** @internal */
  get pixelRatio(): number {
    return this._recordedRatio(this.#pixelRatio);
  }

  /** @internal */
  set pixelRatio(ratio: number) {
    this.#pixelRatio = ratio;
  }

  /** @internal */
  get cursor(): string {
    return this.#cursor;
  }

  /** @internal */
  set cursor(cursor: string) {
    this.#cursor = cursor;
  }

  /** @internal A recording notes the ratio, and a replay answers with the recorded one. */
  _recordedRatio(ratio: number): number {
    return readValue(this, 'pixelRatio', () => ratio);
  }
}

// oxlint-disable typescript/no-unsafe-declaration-merging -- `WindowDefaults` implements the interface.
// TypeScript lets a subclass override a member of an interface with either a field or an accessor.
export interface AppWindow {
  /** Pixels of the drawing buffer for each CSS pixel. It is 1 where there is no page. */
  // @ts-expect-error The accessor is internal, so the published types hold only this member.
  readonly pixelRatio: number;
  /** A CSS cursor, such as `'pointer'` or `'none'`. A window with no page only remembers it. */
  // @ts-expect-error As for `pixelRatio`.
  cursor: string;
  /** The canvas that the window draws on. Undefined where there is no page. */
  readonly canvas?: HTMLCanvasElement;
}

/** Where an Application's events, frames and pixels come from. It sends its events to one callback. */
export abstract class AppWindow extends WindowDefaults {
  #callback: EventCallback | undefined;

  /** The view's width, in view units. */
  abstract get width(): number;

  /** The view's height, in view units. */
  abstract get height(): number;

  /** Replaces the receiver of this window's events. The Application calls it. */
  setEventCallback(callback: EventCallback | undefined): void {
    this.#callback = callback;
  }

  /** Sends events as one batch. If any is malformed, it throws and none is sent. */
  send(...events: EngineEvent[]): void {
    for (let index = 0; index < events.length; index++) checkEvent('send', events[index]);
    for (let index = 0; index < events.length; index++) this.#callback?.(events[index], index === events.length - 1);
  }

  /** Releases everything that the window holds. Call `app.close()` instead, which calls this. */
  dispose(): void {
    this.#callback = undefined;
  }

  /** @internal */
  _gamepads: readonly number[] = [];

  /** @internal */
  get _isHidden(): boolean {
    return false;
  }

  /** @internal The seed for an app that names none. */
  _createSeed(): number {
    return 1;
  }

  /** @internal Runs at the start of each frame, to send what the window has gathered. */
  _poll(): void {}

  /** @internal Runs just before an event is handed down the stack. */
  _willDispatch(event: EngineEvent): void {
    this._gamepads = event._gamepadsAfter(this._gamepads);
  }

  /** @internal Undefined when there is nothing to draw on. */
  _surface(): Surface | undefined {
    return undefined;
  }

  /** @internal Calls back once, with a time in milliseconds. */
  _requestFrame(_callback: (time: number) => void): void {}

  /** @internal */
  _cancelFrame(): void {}
}
