import type { AnalogStep } from './analog-step.js';

/** Bit flags that sort events into kinds. Join them with `|`. */
export const EventCategory = {
  Application: 1,
  Input: 2,
  Keyboard: 4,
  Pointer: 8,
  Mouse: 16,
  MouseButton: 32,
  Touch: 64,
  Gamepad: 128,
} as const;

export type PressPhase = 'begin' | 'continue' | 'release' | 'cancel';

/** A control's name, or a finger's id. */
export type PressId = string | number;

/** The part that an event plays in a press. */
export interface PressStep {
  readonly id: PressId;
  readonly phase: PressPhase;
  /** For a gamepad's control, or one on the screen. */
  readonly analog?: AnalogStep;
}

/** The base of every event. Subclass it to send events of your own down the stack. */
export abstract class EngineEvent {
  /** Set it to stop the event from reaching lower layers. */
  handled = false;

  /** The class name without `Event`. Built-in events spell theirs out; override it if a minifier may rename yours. */
  get type(): string {
    return this.constructor.name.replace(/(.)Event$/, '$1');
  }

  /** `EventCategory` flags. Override it to put your own event in a category. */
  get categories(): number {
    return 0;
  }

  /** @internal The press step of a gamepad or on-screen event. Those classes supply it, so that the core need not import them. */
  get _step(): PressStep | undefined {
    return undefined;
  }

  /** @internal Throws if the event's fields are invalid. `call` names the call that sent the event. */
  _check(_call: string): void {}

  /** @internal The gamepads that are plugged in after this event. */
  _gamepadsAfter(pads: readonly number[]): readonly number[] {
    return pads;
  }

  /** Whether the event is in any of the given categories. */
  isInCategory(category: number): boolean {
    return (this.categories & category) !== 0;
  }

  /** The type and fields, such as `KeyPressed(code: "KeyW", shiftKey)`. Flags appear only when true. */
  toString(): string {
    const isFlag = ([, value]: [string, unknown]): number => Number(value === true);
    const fields = Object.entries(this)
      .sort((first, second) => isFlag(first) - isFlag(second))
      .filter(([name, value]) => !name.startsWith('_') && name !== 'type' && value !== false && value !== undefined)
      .map(([name, value]) => (value === true ? name : `${name}: ${format(value)}`));
    return `${this.type}(${fields.join(', ')})`;
  }
}

function format(value: unknown): string {
  if (typeof value === 'number') return String(Math.round(value * 1000) / 1000);
  if (typeof value === 'string') return JSON.stringify(value);
  return typeof value === 'object' && value !== null ? '{…}' : String(value);
}

/** Which modifier keys were down. A DOM event has this shape. */
export interface Modifiers {
  readonly shiftKey?: boolean;
  readonly ctrlKey?: boolean;
  readonly altKey?: boolean;
  readonly metaKey?: boolean;
}

/** An input event that carries the state of the modifier keys. */
export abstract class ModifiedEvent extends EngineEvent implements Modifiers {
  readonly shiftKey: boolean;
  readonly ctrlKey: boolean;
  readonly altKey: boolean;
  readonly metaKey: boolean;

  constructor(modifiers?: Modifiers) {
    super();
    this.shiftKey = modifiers?.shiftKey ?? false;
    this.ctrlKey = modifiers?.ctrlKey ?? false;
    this.altKey = modifiers?.altKey ?? false;
    this.metaKey = modifiers?.metaKey ?? false;
  }
}
