import type { AnalogValues } from '../events/analog-step.js';
import type { EngineEvent } from '../events/event.js';
import type { GamepadControl } from '../events/gamepad-controls.js';
import type { KeyCode } from '../events/key-code.js';
import { HoverEndedEvent, MOUSE_ID, type MouseButton } from '../events/mouse-events.js';
import { PointerInputEvent, PointerMovedEvent, PointerPressedEvent } from '../events/pointer-events.js';
import type { ScreenControl } from '../events/screen-control.js';
import type { Vector2 } from '../math/vector.js';
import type { Layer } from './layer.js';
import { type PressStep, pressStepOf } from './press-phase.js';

/** Anything that can be polled by name. */
export type Control = KeyCode | MouseButton | GamepadControl | ScreenControl;

/**
 * One layer's view of the devices, fed only by the events that reached that layer.
 * A gamepad's control counts on whichever pad it is pressed, unless `pad` gives the index of one.
 */
export interface Input {
  /** Whether the control is held. */
  isDown(control: Control, pad?: number): boolean;
  /** Whether the control went down since the last update. True for one `onUpdate` and, separately, one `onFixedUpdate`. */
  wasPressed(control: Control, pad?: number): boolean;
  /** Whether the control came up since the last update, in the same way. A cancel is not a release. */
  wasReleased(control: Control, pad?: number): boolean;
  /** How far the control is pressed, from 0 to 1. Only triggers and sticks lie between. */
  value(control: Control, pad?: number): number;
  /** Where this layer last saw the mouse, in view coordinates. Undefined until then, and once hover has ended. */
  readonly mouse: Readonly<Vector2> | undefined;
  /** The fingers that are down, by id, in view coordinates. */
  readonly touches: ReadonlyMap<number, Readonly<Vector2>>;
  /** The indices of the gamepads that are plugged in, in ascending order. */
  readonly gamepads: readonly number[];
}

/** Maps each control to a bit mask of pads. A control that belongs to no pad, such as a key, sets every bit. */
class ControlSet extends Map<string, number> {
  holds(control: string, pad: number | undefined): boolean {
    return ((this.get(control) ?? 0) & bitsOf(pad)) !== 0;
  }

  setBits(control: string, pad: number | undefined, isSet: boolean): void {
    const bits = this.get(control) ?? 0;
    this.set(control, isSet ? bits | bitsOf(pad) : bits & ~bitsOf(pad));
  }
}

const bitsOf = (pad: number | undefined): number => (pad === undefined ? -1 : 1 << pad);

/** The controls that went down or came up since the last update, or the last fixed update. */
class ControlChanges {
  readonly wentDown = new ControlSet();
  readonly cameUp = new ControlSet();

  noteStep(control: string, pad: number | undefined, phase: PressStep['phase']): void {
    (phase === 'release' ? this.cameUp : this.wentDown).setBits(control, pad, phase !== 'cancel');
  }

  clear(): void {
    // Clearing a Map allocates, even an empty one.
    if (this.wentDown.size > 0) this.wentDown.clear();
    if (this.cameUp.size > 0) this.cameUp.clear();
  }
}

export class InputState implements Input {
  mouse: Vector2 | undefined;
  readonly touches = new Map<number, Vector2>();
  /** The held controls. Reading this does not count as a poll. */
  readonly heldControls = new ControlSet();
  /** Whether the event being fed begins a resumed press, which `wasPressed` leaves out. */
  declare isResuming?: boolean;
  #analogValues: AnalogValues | undefined;
  readonly #frameChanges = new ControlChanges();
  readonly #fixedChanges = new ControlChanges();
  #changes = this.#frameChanges;

  constructor(private readonly layer: Layer) {}

  get gamepads(): readonly number[] {
    return this.layer._host?.app.window._gamepads ?? [];
  }

  isDown(control: Control, pad?: number): boolean {
    return this.#poll(this.heldControls, control, pad);
  }

  wasPressed(control: Control, pad?: number): boolean {
    return this.#poll(this.#changes.wentDown, control, pad);
  }

  wasReleased(control: Control, pad?: number): boolean {
    return this.#poll(this.#changes.cameUp, control, pad);
  }

  value(control: Control, pad?: number): number {
    return this.isDown(control, pad) ? (this.#analogValues?.get(control, pad) ?? 1) : 0;
  }

  feed(event: EngineEvent): void {
    if (event instanceof PointerInputEvent) this.#track(event);
    else if (event instanceof HoverEndedEvent) this.mouse = undefined;

    const step = pressStepOf(event);
    if (!step || typeof step.id === 'number') return;
    const { phase, analog } = step;
    const control = analog?.control ?? step.id;
    const pad = analog?.pad;
    if (analog) this.#analogValues = analog.addTo(this.#analogValues);
    if (phase === 'continue') return;
    this.heldControls.setBits(control, pad, phase === 'begin');
    if (this.isResuming) return;
    this.#frameChanges.noteStep(control, pad, phase);
    this.#fixedChanges.noteStep(control, pad, phase);
  }

  beginFixedUpdate(): void {
    this.#changes = this.#fixedChanges;
  }

  /** Forgets the presses and releases that the finished update could read. */
  endUpdate(): void {
    this.#changes.clear();
    this.#changes = this.#frameChanges;
  }

  reset(): void {
    this.#frameChanges.clear();
    this.#fixedChanges.clear();
    this.mouse = undefined;
  }

  #poll(controls: ControlSet, control: Control, pad: number | undefined): boolean {
    this.layer._host?.app._systems.notifyObservers('controlPolled', control);
    return controls.holds(control, pad);
  }

  #track(event: PointerInputEvent): void {
    const position = { x: event.x, y: event.y };
    if (event.id === MOUSE_ID) this.mouse = position;
    else if (event instanceof PointerPressedEvent || event instanceof PointerMovedEvent)
      this.touches.set(event.id, position);
    else this.touches.delete(event.id);
  }
}
