// Collects the controls of an `onInspect` with no page, so that a replay can work them.

import { describe } from '../../checks/checks.js';
import { messageOf } from '../common/describe.js';
import { assign, restoreValue } from './edit-members.js';
import type { ControlKind, RecordedEdit } from './edit-types.js';

/** What one call on the panel asked for. */
export interface Control {
  readonly kind: ControlKind | 'readout';
  /** The member's name, or the label. */
  readonly key: string;
  /** How many earlier controls have the same kind and key. */
  readonly nth: number;
  readonly owner?: object;
  /** A number's `min`, `max` and `step`. */
  readonly range?: readonly (number | undefined)[];
  readonly choices?: readonly (string | number)[];
  /** What a button runs, or what a readout reads. */
  readonly call?: () => unknown;
}

const TYPES: Record<string, string> = { number: 'number', checkbox: 'boolean', text: 'string', color: 'number' };

/** The controls that the edits on a layer or a node work. They are kept, as they may share local variables. */
const workedControls = /* @__PURE__ */ new WeakMap<object, readonly Control[]>();

/** Calls an item's `onInspect`, and passes on each control as it is added. */
export function collectControls(item: object, onControl: (control: Control) => void): void {
  const counts = new Map<string, number>();
  const add = (kind: Control['kind'], label: string, rest: Partial<Control>): void => {
    const key = String(label as unknown);
    const nth = counts.get(`${kind} ${key}`) ?? 0;
    if (rest.owner) checkType(kind, key, Reflect.get(rest.owner, key), 'is');
    counts.set(`${kind} ${key}`, nth + 1);
    onControl({ kind, key, nth, ...rest });
  };
  (item as { onInspect?(panel: object): void }).onInspect?.({
    number: (owner: object, key: string, ...range: number[]) => add('number', key, { owner, range }),
    checkbox: (owner: object, key: string) => add('checkbox', key, { owner }),
    text: (owner: object, key: string) => add('text', key, { owner }),
    color: (owner: object, key: string) => add('color', key, { owner }),
    choice: (owner: object, key: string, choices: string[]) => add('choice', key, { owner, choices: [...choices] }),
    button: (label: string, call: () => void) => add('button', label, { call }),
    readout: (label: string, call: () => unknown) => add('readout', label, { call }),
    machine: (label: string, machine: { state: string }) => add('readout', label, { call: () => machine.state }),
  });
}

/** The twin of a control among those that the edits on an item work. */
export function workedControlOf(item: object, control: Control): Control | undefined {
  return findControl(workedControls.get(item) ?? [], control);
}

/** The error for a control that `onInspect` does not add any more. */
export class MissingControlError extends Error {}

/** Gives a control its value, or presses a button. */
export function workControl(item: object, edit: RecordedEdit): void {
  const { control: kind, key, nth = 0, fresh } = edit;
  const kept = fresh ? undefined : workedControls.get(item);
  const controls = [...(kept ?? [])];
  let cause = '';
  try {
    if (!kept) collectControls(item, (control) => controls.push(control));
  } catch (error) {
    // The panel, too, shows the controls that came before an error.
    cause = `, because it threw: ${messageOf(error)}`;
  }
  const control = kind && findControl(controls, { kind, key, nth });
  if (!control) throw new MissingControlError(`onInspect adds no such ${kind === 'button' ? kind : 'control'}${cause}`);
  const { owner, choices, call } = control;
  const value = restoreValue(edit);
  checkType(control.kind, key, value, 'the edit has');
  if (choices && !choices.some((choice) => choice === value))
    throw new Error(`${describe(value)} is none of its choices`);
  if (owner) assign(owner, key, value);
  else call?.();
  workedControls.set(item, controls);
}

function findControl(controls: readonly Control[], { kind, key, nth }: Control): Control | undefined {
  return controls.find((each) => each.kind === kind && each.key === key && each.nth === nth);
}

function checkType(kind: string, key: string, value: unknown, verb: string): void {
  if (kind in TYPES && typeof value !== TYPES[kind])
    throw new TypeError(`onInspect: "${key}" must be a ${TYPES[kind]}, but ${verb} ${describe(value)}.`);
}
