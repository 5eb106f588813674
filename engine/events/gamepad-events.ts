import { checkChoice, checkFraction, throwInvalidNumber } from '../checks/checks.js';
import { AnalogStep } from './analog-step.js';
import { EngineEvent, EventCategory, type PressPhase, type PressStep } from './event.js';
import { type GamepadControl, gamepadControls } from './gamepad-controls.js';
import { WindowEvent } from './window-events.js';

/** A layer's input keeps one bit for each pad. */
export const MAX_GAMEPADS = 16;

/** The base of the four phases of a press on a gamepad. A stick that is pushed one way is a press too. */
export abstract class GamepadInputEvent extends EngineEvent {
  constructor(
    /** The pad's index, from 0 to 15. */
    readonly pad: number,
    /** The button, the trigger or the direction of a stick. */
    readonly control: GamepadControl,
    /** How far the control is pressed, from 0 to 1, past the dead zone. */
    readonly value: number,
  ) {
    super();
  }

  /** @internal */
  override _check(call: string): void {
    checkPad(call, this.pad);
    checkChoice(`${call}: a gamepad's control`, this.control, gamepadControls());
    checkFraction(`${call}: a gamepad control's value`, this.value);
  }

  override get categories(): number {
    return EventCategory.Input | EventCategory.Gamepad;
  }

  /** @internal */
  abstract get _phase(): PressPhase;

  /** @internal */
  override get _step(): PressStep {
    const { pad, control, value } = this;
    const createCancel = (): EngineEvent => new GamepadCancelledEvent(pad, control);
    return { id: `${control} ${pad}`, phase: this._phase, analog: new AnalogStep(pad, control, value, createCancel) };
  }
}

/** A button went down, or a trigger or stick left its dead zone. */
export class GamepadPressedEvent extends GamepadInputEvent {
  constructor(pad: number, control: GamepadControl, value = 1) {
    super(pad, control, value);
  }

  override get type(): 'GamepadPressed' {
    return 'GamepadPressed';
  }

  /** @internal */
  get _phase(): PressPhase {
    return 'begin';
  }
}

/** A trigger or stick that is pressed has a new value. */
export class GamepadMovedEvent extends GamepadInputEvent {
  override get type(): 'GamepadMoved' {
    return 'GamepadMoved';
  }

  /** @internal */
  get _phase(): PressPhase {
    return 'continue';
  }
}

/** A button came up, or a trigger or stick went back to rest. */
export class GamepadReleasedEvent extends GamepadInputEvent {
  constructor(pad: number, control: GamepadControl) {
    super(pad, control, 0);
  }

  override get type(): 'GamepadReleased' {
    return 'GamepadReleased';
  }

  /** @internal */
  get _phase(): PressPhase {
    return 'release';
  }
}

/** A gamepad's press is over for this layer, and no release will follow. */
export class GamepadCancelledEvent extends GamepadInputEvent {
  constructor(pad: number, control: GamepadControl) {
    super(pad, control, 0);
  }

  override get type(): 'GamepadCancelled' {
    return 'GamepadCancelled';
  }

  /** @internal */
  get _phase(): PressPhase {
    return 'cancel';
  }
}

/** A gamepad was plugged in. Browsers report a pad only after its first button press. Every layer gets this event. */
export class GamepadConnectedEvent extends WindowEvent {
  constructor(
    /** The pad's index, from 0 to 15. */
    readonly pad: number,
    readonly name = '',
  ) {
    super();
  }

  /** @internal */
  override _check(call: string): void {
    checkPad(call, this.pad);
  }

  override get type(): 'GamepadConnected' {
    return 'GamepadConnected';
  }

  override get categories(): number {
    return EventCategory.Application | EventCategory.Gamepad;
  }

  /** @internal */
  override _gamepadsAfter(pads: readonly number[]): readonly number[] {
    return [...new Set([...pads, this.pad])].sort((first, second) => first - second);
  }
}

/** A gamepad was disconnected. Its presses are cancelled just before the layers get this event. */
export class GamepadDisconnectedEvent extends WindowEvent {
  constructor(
    /** The pad's index, from 0 to 15. */
    readonly pad: number,
  ) {
    super();
  }

  /** @internal */
  override _check(call: string): void {
    checkPad(call, this.pad);
  }

  override get type(): 'GamepadDisconnected' {
    return 'GamepadDisconnected';
  }

  override get categories(): number {
    return EventCategory.Application | EventCategory.Gamepad;
  }

  /** @internal */
  override _gamepadsAfter(pads: readonly number[]): readonly number[] {
    return pads.filter((pad) => pad !== this.pad);
  }

  /** @internal */
  override _interrupts(latest: EngineEvent): boolean {
    return latest instanceof GamepadInputEvent && latest.pad === this.pad;
  }
}

export function checkPad(call: string, pad: number): void {
  if (!(Number.isInteger(pad) && pad >= 0 && pad < MAX_GAMEPADS))
    throwInvalidNumber(`${call}: a gamepad's index`, `a whole number from 0 to ${MAX_GAMEPADS - 1}`, pad);
}
