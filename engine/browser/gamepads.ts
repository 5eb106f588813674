import { checkKeys, throwInvalidNumber } from '../checks/checks.js';
import type { AppWindow } from '../core/app-window.js';
import type { EngineEvent } from '../events/event.js';
import { type GamepadControl, gamepadControls, PAD_BUTTONS } from '../events/gamepad-controls.js';
import {
  GamepadConnectedEvent,
  GamepadDisconnectedEvent,
  GamepadMovedEvent,
  GamepadPressedEvent,
  GamepadReleasedEvent,
  MAX_GAMEPADS,
} from '../events/gamepad-events.js';
import { pastDeadZone, steadyStick } from '../math/dead-zone.js';
import { CanvasWindow } from './canvas-window.js';
import { ownsKeys } from './keyboard-focus.js';
import type { SourceHost } from './source-host.js';

/** Options for `enableGamepads`. */
export interface EnableGamepadsOptions {
  /** The share of a stick's or trigger's travel that counts as rest, from 0 up to 1. 0.2 by default. */
  deadZone?: number;
}

/** Values are rounded to this many steps, so that a jittery stick does not send an event on every frame. */
const STEPS = 128;

const stops = /* @__PURE__ */ new WeakMap<AppWindow, () => void>();

/**
 * Makes the window send gamepad events, by the standard mapping. Returns a function that turns it off. A second call
 * replaces the first. On a `HeadlessWindow`, send the events yourself.
 */
export function enableGamepads(window: AppWindow, options: EnableGamepadsOptions = {}): () => void {
  checkKeys('enableGamepads', options, ['deadZone']);
  const { deadZone = 0.2 } = options;
  if (!(deadZone >= 0 && deadZone < 1))
    throwInvalidNumber('enableGamepads: deadZone', 'at least 0 and below 1', deadZone);
  if (!(window instanceof CanvasWindow)) return () => undefined;

  stops.get(window)?.();
  const host = window._host;
  const { page, cleanup, polls } = host;
  const pads = new GamepadPoller(host, deadZone);
  let request = 0;
  const poll = (): void => {
    // Pads have no events of their own, and an idle on-demand app has no frames in which to poll them.
    page.cancelAnimationFrame(request);
    const found = readPads(page);
    if (found.some(Boolean)) request = page.requestAnimationFrame(poll);
    pads.compare(found);
  };
  // A replay that seeks makes thousands of frames a second, and uses none of the real input.
  const pollInFrame = (): void => {
    if (!window._systems?.inputSource?.isSeeking) poll();
  };
  polls.add(pollInFrame);
  request = page.requestAnimationFrame(poll);
  const steps = [
    cleanup.listenTo(page, 'gamepadconnected', poll),
    cleanup.add(() => {
      polls.delete(pollInFrame);
      page.cancelAnimationFrame(request);
    }),
  ];
  const stop = (): void => {
    for (const step of steps) step();
    pads.compare([]);
  };
  stops.set(window, stop);
  return stop;
}

function readPads({ navigator }: Window): readonly (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    return []; // An insecure page has no such function, and a frame's permissions policy can forbid it.
  }
}

/** Turns the differences between one poll of the pads and the next into events. */
class GamepadPoller {
  readonly #controls = gamepadControls();
  readonly #known = new Map<number, { readonly name: string; readonly values: Map<GamepadControl, number> }>();

  constructor(
    private readonly host: SourceHost,
    private readonly deadZone: number,
  ) {}

  compare(pads: readonly (Gamepad | null)[]): void {
    const events: EngineEvent[] = [];
    for (let index = 0; index < MAX_GAMEPADS; index++) {
      const pad = pads[index]?.connected === false ? undefined : pads[index];
      const known = this.#known.get(index);
      if (known && (!pad || known.name !== pad.id)) {
        this.#known.delete(index);
        events.push(new GamepadDisconnectedEvent(index));
      }
      if (pad) this.#comparePad(index, pad, events);
    }
    if (events.length > 0) this.host.send(...events);
  }

  #comparePad(index: number, pad: Gamepad, events: EngineEvent[]): void {
    let known = this.#known.get(index);
    if (!known) {
      known = { name: pad.id, values: new Map() };
      this.#known.set(index, known);
      events.push(new GamepadConnectedEvent(index, pad.id));
    }
    for (const [at, exact] of this.#valuesOf(pad).entries()) {
      const control = this.#controls[at];
      const value = Math.round(exact * STEPS) / STEPS;
      const before = known.values.get(control) ?? 0;
      if (value === before) continue;
      known.values.set(control, value);
      if (value === 0) events.push(new GamepadReleasedEvent(index, control));
      else if (before > 0) events.push(new GamepadMovedEvent(index, control, value));
      else if (ownsKeys(this.host) && this.host.page.document.hasFocus())
        events.push(new GamepadPressedEvent(index, control, value));
    }
  }

  /** The value of each control, in the order of `gamepadControls`. */
  #valuesOf({ buttons, axes }: Gamepad): number[] {
    const values = PAD_BUTTONS.map((_, at) => pastDeadZone(buttons[at]?.value || +buttons[at]?.pressed, this.deadZone));
    for (const first of [0, 2]) {
      const { x, y } = steadyStick(axes[first] || 0, axes[first + 1] || 0, this.deadZone);
      values.push(Math.max(0, -x), Math.max(0, x), Math.max(0, -y), Math.max(0, y));
    }
    return values;
  }
}
