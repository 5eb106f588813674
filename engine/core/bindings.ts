import { checkChoice, checkKeys, describe } from '../checks/checks.js';
import type { EngineEvent } from '../events/event.js';
import { gamepadControls } from '../events/gamepad-controls.js';
import { isKeyCode, looksLikeKeyCode } from '../events/key-code.js';
import { MOUSE_BUTTONS } from '../events/mouse-events.js';
import { isScreenControl, type ScreenControl } from '../events/screen-control.js';
import type { Control } from './input.js';
import { pressStepOf } from './press-phase.js';

/** The controls that press one button, or push in one direction. */
export type ControlList = readonly Control[];

/** The controls of an axis, which gives a number from -1 to 1. */
export interface AxisBinding {
  readonly negative: ControlList;
  readonly positive: ControlList;
}

/** The controls of a vector, which gives a direction in the plane. `directions` makes one from the usual sets. */
export interface VectorBinding {
  readonly left: ControlList;
  readonly right: ControlList;
  readonly up: ControlList;
  readonly down: ControlList;
}

/** What an `InputMap` starts with, by name. A list is a button. */
export type Bindings = Readonly<Record<string, ControlList | AxisBinding | VectorBinding>>;

/** Four controls that belong together. A screen name is that of a `ScreenStick`. */
export type DirectionSet = 'wasd' | 'arrows' | 'dpad' | 'leftStick' | 'rightStick' | ScreenControl;

const DIRECTIONS = ['left', 'right', 'up', 'down'] as const;
const SUFFIXES = ['Left', 'Right', 'Up', 'Down'];
const PREFIXES: Readonly<Record<string, string>> = {
  arrows: 'Arrow',
  dpad: 'Pad',
  leftStick: 'PadLeftStick',
  rightStick: 'PadRightStick',
};

/** A vector that each of the sets can push, as in `directions('wasd', 'leftStick')`. */
export function directions(...sets: DirectionSet[]): VectorBinding {
  const controlIn = (set: DirectionSet, direction: number): string => {
    if (isScreenControl(set)) return `${set}.${DIRECTIONS[direction]}`;
    checkChoice('directions: a set', set, ['wasd', ...Object.keys(PREFIXES), 'Screen:<name>']);
    return set === 'wasd' ? `Key${'ADWS'[direction]}` : PREFIXES[set] + SUFFIXES[direction];
  };
  const [left, right, up, down] = DIRECTIONS.map((_, direction) =>
    sets.map((set) => controlIn(set, direction) as Control),
  );
  return { left, right, up, down };
}

/** The control that an event presses, or undefined if it is not the start of such a press. For rebinding. */
export function controlOf(event: EngineEvent): Control | undefined {
  const step = pressStepOf(event);
  if (step?.phase !== 'begin' || typeof step.id === 'number') return undefined;
  return (step.analog?.control ?? step.id) as Control;
}

/** Every list of the bindings, under a name such as `jump` or `move.left`. */
export function flattenBindings(bindings: Bindings): Map<string, ControlList> {
  if (typeof bindings !== 'object' || bindings === null)
    throw new TypeError(`InputMap: expected an object of bindings, but got ${describe(bindings)}.`);
  const lists = new Map<string, ControlList>();
  for (const [name, binding] of Object.entries(bindings)) {
    if (name.includes('.')) throw new TypeError(`InputMap: the name "${name}" has a dot. Choose one without.`);
    if (typeof binding !== 'object' || binding === null || Array.isArray(binding)) {
      lists.set(name, checkControls(`InputMap: "${name}"`, binding));
      continue;
    }
    const parts = 'negative' in binding || 'positive' in binding ? ['negative', 'positive'] : DIRECTIONS;
    checkKeys(`InputMap: "${name}"`, binding, parts);
    for (const part of parts)
      lists.set(`${name}.${part}`, checkControls(`InputMap: "${name}.${part}"`, Reflect.get(binding, part)));
  }
  return lists;
}

/** Checks a list of controls, and returns a frozen copy. */
export function checkControls(what: string, controls: unknown): ControlList {
  if (!Array.isArray(controls))
    throw new TypeError(`${what} must be a list of controls, but got ${describe(controls)}.`);
  const wrong = controls.findIndex((control) => !isControl(control));
  if (wrong < 0) return Object.freeze([...controls]);
  throw new RangeError(
    `${what} holds ${describe(controls[wrong])}, which is no control. Use names such as "KeyW", "left", "PadSouth" or "Screen:jump".`,
  );
}

/** The controls that look like keys, but that no keyboard is known to send. */
export function unknownKeysIn(controls: ControlList): string[] {
  return controls.filter((control) => looksLikeKeyCode(control) && !isKeyCode(control));
}

/** Keyboards have more keys than `KeyCode` lists, and a player may bind one, so a key need only look like one. */
function isControl(name: unknown): boolean {
  if (typeof name !== 'string') return false;
  return (
    looksLikeKeyCode(name) ||
    isScreenControl(name) ||
    [...MOUSE_BUTTONS, ...gamepadControls()].some((each) => each === name)
  );
}
