import { checkChoice, checkFraction } from '../checks/checks.js';
import { AnalogStep } from './analog-step.js';
import { EngineEvent, EventCategory, type PressStep } from './event.js';
import { checkScreenControl, type ScreenControl } from './screen-control.js';

const PHASES = { pressed: 'begin', moved: 'continue', released: 'release', cancelled: 'cancel' } as const;

/** One step of a press of an on-screen control. `ScreenButton` and `ScreenStick` send these down the stack. */
export class ScreenControlEvent extends EngineEvent {
  constructor(
    readonly control: ScreenControl,
    readonly phase: 'pressed' | 'moved' | 'released' | 'cancelled',
    /** How far the control is pressed, from 0 to 1. */
    readonly value = phase === 'pressed' ? 1 : 0,
  ) {
    super();
  }

  /** @internal */
  override _check(call: string): void {
    checkScreenControl(call, this.control);
    checkChoice(`${call}: an on-screen control's phase`, this.phase, Object.keys(PHASES));
    checkFraction(`${call}: an on-screen control's value`, this.value);
  }

  override get type(): 'ScreenControl' {
    return 'ScreenControl';
  }

  override get categories(): number {
    return EventCategory.Input;
  }

  /** @internal */
  override get _step(): PressStep {
    const { control, value } = this;
    const createCancel = (): EngineEvent => new ScreenControlEvent(control, 'cancelled');
    return { id: control, phase: PHASES[this.phase], analog: new AnalogStep(undefined, control, value, createCancel) };
  }
}
