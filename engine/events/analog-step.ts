import type { EngineEvent } from './event.js';

/** The latest value of each analog control that has reached one layer. */
export class AnalogValues {
  /** A gamepad's control has a list, indexed by pad. An on-screen control has one number. */
  readonly #values = new Map<string, number[] | number>();

  set(control: string, pad: number | undefined, value: number): void {
    if (pad === undefined) return void this.#values.set(control, value);
    const byPad = (this.#values.get(control) ?? []) as number[];
    byPad[pad] = value;
    this.#values.set(control, byPad);
  }

  /** Without a `pad`, it returns the largest value on any pad. It returns undefined for a control that is not analog. */
  get(control: string, pad: number | undefined): number | undefined {
    const values = this.#values.get(control);
    if (!Array.isArray(values)) return values;
    return pad === undefined ? values.reduce(larger) : values[pad];
  }
}

const larger = (first: number, second: number): number => Math.max(first, second);

/** What a gamepad's control, or one on the screen, adds to a step of its press. */
export class AnalogStep {
  constructor(
    readonly pad: number | undefined,
    readonly control: string,
    readonly value: number,
    readonly createCancel: () => EngineEvent,
  ) {}

  /** Returns the values with this one noted. The first step creates them, so an app with no analog controls bundles none. */
  addTo(values = new AnalogValues()): AnalogValues {
    values.set(this.control, this.pad, this.value);
    return values;
  }
}
