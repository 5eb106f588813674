import { checkChoice, checkKeys, describe } from '../checks/checks.js';
import type { GamepadControl } from '../events/gamepad-controls.js';
import { checkPad } from '../events/gamepad-events.js';
import { isScreenControl } from '../events/screen-control.js';
import type { Application } from './application.js';
import { type AxisBinding, type ControlList, checkControls, directions, type VectorBinding } from './bindings.js';
import { checkApp } from './check-app.js';
import { connectedPadStyleOf, keyLabelOf } from './device-labels.js';
import type { Control } from './input.js';
import { keyNameOf, PAD_STYLES, type PadStyle, padNameOf, screenNameOf } from './key-names.js';

/** The names of the sets of four directions, which stand for all four in the name of a vector. */
const SET_NAMES = { arrows: 'Arrows', dpad: 'D-pad', leftStick: 'Left Stick', rightStick: 'Right Stick' } as const;
const DEVICES = ['keyboard', 'mouse', 'gamepad', 'screen'] as const;
/** In the order of W, A, S and D. */
const VECTOR_PARTS = ['up', 'left', 'down', 'right'] as const;

/** Options for `controlName`. */
export interface ControlNameOptions {
  /** Names to use instead, such as translations. `none` names a binding that has no controls. */
  names?: { readonly [Name in Control | 'arrows' | 'dpad' | 'leftStick' | 'rightStick' | 'none']?: string };
  /** Names only the controls of this device. */
  device?: 'keyboard' | 'mouse' | 'gamepad' | 'screen';
  /** The index of the pad whose style to use. It is the first that is plugged in by default. */
  pad?: number;
  /** The style to use, whichever pad is plugged in. */
  padStyle?: PadStyle;
  /** What lies between alternatives. `', '` by default. */
  separator?: string;
}

/**
 * A short name to show for a control or a binding, such as `Left Shift`, `Space, A` or `W/A/S/D, Left Stick`. A key has
 * its label in the player's layout once the browser has told it. See `loadKeyboardLayout`.
 */
export function controlName(
  app: Application,
  binding: Control | ControlList | AxisBinding | VectorBinding,
  options: ControlNameOptions = {},
): string {
  checkApp('controlName', app);
  checkOptions(options);
  const { names = {}, device, separator = ', ' } = options;
  const lists = listsOf(binding).map((list) => list.filter((control) => !device || deviceOf(control) === device));
  const sets = lists.length === VECTOR_PARTS.length ? takeSets(lists, names) : [];
  const rows = Array.from({ length: Math.max(...lists.map(({ length }) => length)) }, (_, index) =>
    lists.flatMap((list) => (list[index] ? (names[list[index]] ?? nameOf(app, list[index], options)) : [])).join('/'),
  );
  const all = [...rows, ...sets];
  return all.length > 0 ? all.join(separator) : (names.none ?? 'None');
}

function nameOf(app: Application, control: Control, { pad, padStyle }: ControlNameOptions): string {
  if (isScreenControl(control)) return screenNameOf(control);
  if (deviceOf(control) !== 'gamepad') return keyLabelOf(app, control) || keyNameOf(control);
  return padNameOf(control as GamepadControl, padStyle ?? connectedPadStyleOf(app, pad));
}

function deviceOf(control: Control): ControlNameOptions['device'] {
  if (isScreenControl(control)) return 'screen';
  if (control.startsWith('Pad')) return 'gamepad';
  return /^[a-z]/.test(control) ? 'mouse' : 'keyboard';
}

/** A button's one list, an axis's two or a vector's four. */
function listsOf(binding: unknown): ControlList[] {
  if (typeof binding !== 'object' || binding === null || Array.isArray(binding))
    return [checkControls('controlName: the binding', Array.isArray(binding) ? binding : [binding])];
  const parts = 'negative' in binding || 'positive' in binding ? ['negative', 'positive'] : VECTOR_PARTS;
  return parts.map((part) => checkControls(`controlName: the binding's "${part}"`, Reflect.get(binding, part)));
}

/** Takes each whole set of directions out of a vector's lists, and returns the names of those sets. */
function takeSets(lists: Control[][], names: NonNullable<ControlNameOptions['names']>): string[] {
  const sticks = lists[0].filter(isScreenControl).map((control) => control.replace(/\.up$/, '') as typeof control);
  return [...(Object.keys(SET_NAMES) as (keyof typeof SET_NAMES)[]), ...sticks].flatMap((set) => {
    const vector = directions(set);
    const places = VECTOR_PARTS.map((part, index) => lists[index].indexOf(vector[part][0]));
    if (places.includes(-1)) return [];
    for (const [index, place] of places.entries()) lists[index].splice(place, 1);
    return names[set] ?? (isScreenControl(set) ? screenNameOf(set) : SET_NAMES[set]);
  });
}

function checkOptions(options: ControlNameOptions): void {
  checkKeys('controlName', options, ['names', 'device', 'pad', 'padStyle', 'separator']);
  const { names = {}, device = 'keyboard', pad = 0, padStyle = 'xbox', separator = '' } = options;
  checkChoice('controlName: device', device, DEVICES);
  checkChoice('controlName: padStyle', padStyle, PAD_STYLES);
  checkPad('controlName', pad);
  if (typeof names !== 'object' || names === null)
    throw new TypeError(
      `controlName: names must be an object such as { Space: 'Espace' }, but got ${describe(names)}.`,
    );
  for (const [what, text = ''] of [['separator', separator], ...Object.entries(names)])
    if (typeof text !== 'string')
      throw new TypeError(`controlName: "${what}" must be a string, but got ${describe(text)}.`);
}
