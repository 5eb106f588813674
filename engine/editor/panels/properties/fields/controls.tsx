import type { JSX } from 'preact';
import type { Stored } from './field-props.js';
import { commonOf, isMixed } from './values.js';

/** What a control shows for an optional value that is null. */
export const UNSET = 'Unset';

interface CheckboxProps {
  readonly label: string;
  readonly values: readonly Stored[];
  readonly set: (isOn: boolean) => void;
}

export function Checkbox({ label, values, set }: CheckboxProps): JSX.Element {
  const checked = commonOf(values) === true;
  return (
    <input
      type="checkbox"
      class="hz-checkbox"
      aria-label={label}
      checked={checked}
      indeterminate={isMixed(values)}
      onChange={() => set(!checked)}
    />
  );
}

interface SelectProps {
  readonly label: string;
  readonly options: readonly string[];
  /** The index of each edited item's option, or -1. */
  readonly indices: readonly number[];
  readonly choose: (index: number) => void;
}

export function Select({ label, options, indices, choose }: SelectProps): JSX.Element {
  const index = commonOf(indices) ?? -1;
  return (
    <select
      class={index < 0 || options[index] === UNSET ? 'hz-unset' : undefined}
      aria-label={label}
      value={index}
      onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
    >
      <option value={-1} hidden disabled>
        {isMixed(indices) ? 'Mixed' : 'Choose…'}
      </option>
      {options.map((text, value) => (
        <option value={value}>{text}</option>
      ))}
    </select>
  );
}
