import type { JSX } from 'preact';
import { expectedOf } from '../../../../schema/check-value.js';
import type { Json } from '../../../../schema/json.js';
import { wordsOf } from '../../../../schema/node-sections.js';
import { messageOf } from '../../../../schema/value-error.js';
import { Checkbox, Select, UNSET } from './controls.js';
import type { FieldProps, Stored } from './field-props.js';
import { Row } from './row.js';
import { TextInput } from './text-input.js';
import { useGesture } from './unfinished.js';
import { commonOf, isMixed } from './values.js';

export function BooleanField(props: FieldProps): JSX.Element {
  const { label, values, change, row } = props;
  if (props.isOptional) return <ChoiceField {...props} property={{ kind: 'choice', choices: [true, false] }} />;
  return (
    <Row label={label} row={row}>
      <Checkbox label={label} values={values} set={(isOn) => change(() => isOn)} />
    </Row>
  );
}

export function ChoiceField({ label, property, values, change, isOptional, row }: FieldProps<'choice'>): JSX.Element {
  const choices: Stored[] = [...(isOptional ? [null] : []), ...property.choices];
  const textOf = (choice: Stored): string =>
    typeof choice === 'boolean'
      ? choice
        ? 'On'
        : 'Off'
      : typeof choice === 'string'
        ? wordsOf(choice)
        : JSON.stringify(choice);
  return (
    <Row label={label} row={row}>
      <Select
        label={label}
        options={choices.map((choice) => (choice === null ? UNSET : textOf(choice)))}
        indices={values.map((value) => choices.indexOf(value))}
        choose={(index) => change(() => choices[index])}
      />
    </Row>
  );
}

export function TextField({ label, property, values, change, isOptional, row }: FieldProps<'text'>): JSX.Element {
  return (
    <Row label={label} row={row}>
      <TextInput
        label={label}
        text={(commonOf(values) as string | null | undefined) ?? ''}
        placeholder={isMixed(values) ? 'Mixed' : values[0] === null ? UNSET : undefined}
        minRows={property.multiline ? 2 : undefined}
        apply={(text) => change(() => (isOptional && text === '' ? null : text))}
      />
    </Row>
  );
}

export function ColorField({ label, values, change, row }: FieldProps): JSX.Element {
  const gesture = useGesture(label);
  const apply = (text: string): void => {
    const digits = /^(?:#|0x)?([\da-f]{3}|[\da-f]{6})$/.exec(text.trim().toLowerCase())?.[1];
    if (!digits) throw new Error(`Must be ${expectedOf({ kind: 'color' })}.`);
    change(() => `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`);
  };
  const onInput = ({ currentTarget: { value } }: { currentTarget: HTMLInputElement }): void => {
    gesture.begin();
    change(() => value);
  };
  return (
    <Row label={label} row={row}>
      <input
        type="color"
        class="hz-swatch"
        aria-label={`${label} picker`}
        value={values[0] as string}
        onInput={onInput}
        onChange={gesture.end}
        onBlur={gesture.end}
      />
      <TextInput
        label={label}
        text={(commonOf(values) as string | undefined) ?? ''}
        placeholder="Mixed"
        apply={apply}
      />
    </Row>
  );
}

/** Edits any value as JSON. `fault` says why it is shown in this way. */
export function JsonField(props: Omit<FieldProps, 'property'> & { readonly fault?: string }): JSX.Element {
  const { label, values, change, row, fault } = props;
  const common = commonOf(values);
  const line = JSON.stringify(common) ?? '';
  const apply = (text: string): void => {
    const value = parseJson(text);
    change(() => value);
  };
  return (
    <Row label={label} row={row}>
      <TextInput
        class="hz-code"
        minRows={1}
        text={line.length > 20 ? JSON.stringify(common, null, 1) : line}
        placeholder={isMixed(values) ? 'Mixed' : undefined}
        {...{ label, apply, fault }}
      />
    </Row>
  );
}

function parseJson(text: string): Json {
  try {
    return JSON.parse(text, (_key, value) => {
      if (typeof value === 'number' && !Number.isFinite(value)) throw new RangeError('a number is too large');
      return value;
    });
  } catch (error) {
    throw new Error(`Must be JSON: ${messageOf(error)}.`, { cause: error });
  }
}
