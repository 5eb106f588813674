import { checkBoolean, checkKeys, describe } from '../../checks/checks.js';
import { SceneNode } from '../../scene/graph/scene-node.js';
import { checkString } from '../base/node-utils.js';

/** One of the choices of a `ChoiceList` or a `DropDown`. */
export interface Choice<Value> {
  /** What the user reads. */
  readonly text: string;
  /** What the widget's `value` becomes. No two choices may have the same. */
  readonly value: Value;
  /** Whether the user can choose it. True by default. */
  readonly enabled?: boolean;
}

/** A list of choices. A string is both the text and the value of its choice. */
export type Choices<Value> = readonly (Choice<Value> | Value)[] & readonly (Choice<unknown> | string)[];

/** Checks a list of choices, and returns a frozen copy in which each is an object. */
export function copyChoices<Value>(call: string, choices: Choices<Value>): readonly Choice<Value>[] {
  if (!Array.isArray(choices))
    throw new TypeError(`${call}: choices must be a list such as ['Easy', 'Hard'], but got ${describe(choices)}.`);
  const values = new Set<unknown>();
  const copies = Array.from(choices, (given: Choice<Value> | string) => {
    const choice = typeof given === 'string' ? { text: given, value: given as Value } : given;
    if (typeof choice !== 'object' || choice?.value === undefined || choice instanceof SceneNode)
      throw new TypeError(
        `${call}: a choice must be a string or have a value, as in { text: 'Slow', value: 1 }, but got ${describe(choice)}.`,
      );
    checkKeys(`${call}: a choice`, choice, ['text', 'value', 'enabled']);
    checkString(`${call}: a choice's text`, choice.text);
    checkBoolean(`${call}: a choice's enabled`, choice.enabled ?? true);
    if (values.has(choice.value))
      throw new RangeError(
        `${call}: "${choice.text}" repeats the value ${describe(choice.value)}. Give each choice its own.`,
      );
    values.add(choice.value);
    return Object.freeze({ ...choice });
  });
  return Object.freeze(copies);
}

/** The choice that has a value. Undefined stands for no choice, and any other value that none has throws. */
export function choiceWith<Value>(
  what: string,
  choices: readonly Choice<Value>[],
  value: Value | undefined,
): Choice<Value> | undefined {
  const choice = choices.find((each) => Object.is(each.value, value));
  if (choice || value === undefined) return choice;
  throw new RangeError(
    `${what}: no choice has the value ${describe(value)}. Use one that does, or undefined for none.`,
  );
}
