// Fields in which the user first chooses what form the value has.

import type { JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { expectedOf } from '../../../../schema/check-value.js';
import { alternativeOf } from '../../../../schema/decode.js';
import { isJsonObject } from '../../../../schema/json.js';
import { wordsOf } from '../../../../schema/node-sections.js';
import { initialOf, switchedTo } from '../../../../schema/stored-values.js';
import { Checkbox, Select, UNSET } from './controls.js';
import { type FieldProps, type Stored, useHost } from './field-props.js';
import { AnyField } from './members.js';
import { JsonField } from './plain-fields.js';
import { NestedMembers } from './record-field.js';
import { Row } from './row.js';
import { commonOf, schemasFor } from './values.js';

/** An optional value with a checkbox that sets and unsets it. */
export function SwitchedField(props: FieldProps): JSX.Element {
  const { label, property, values, change, row } = props;
  const Field = useContext(AnyField);
  const areSet = values.map((value) => value !== null);
  const set = (isOn: boolean): void => change((value) => (isOn ? (value ?? initialOf(property)) : null));
  // The checkbox has a row of its own, so that it keeps the focus when the value's controls appear.
  const body = commonOf(areSet) && <Field {...props} isOptional={false} row={{ isInner: true, caption: '' }} />;
  return (
    <Row label={label} row={row} body={body}>
      <Checkbox label={`Use ${label}`} values={areSet} set={set} />
    </Row>
  );
}

export function OneOfField({
  label,
  property: { alternatives },
  values,
  change,
  isOptional,
  row,
}: FieldProps<'oneOf'>): JSX.Element {
  const Field = useContext(AnyField);
  /** An alternative that has no value until the user chooses a file or a type. */
  const [awaited, setAwaited] = useState<string | undefined>(undefined);
  const names = [...(isOptional ? [null] : []), ...Object.keys(alternatives)];
  const nameOf = (value: Stored): string | null | undefined =>
    value === undefined ? undefined : isOptional && value === null ? null : alternativeOf(alternatives, value);
  const chosen = values.map((value) => awaited ?? nameOf(value));
  const choose = (name: string | null): void => {
    const isAwaited = name !== null && (initialOf(alternatives[name]) ?? undefined) === undefined;
    setAwaited(isAwaited ? name : undefined);
    if (!isAwaited)
      change((value) =>
        nameOf(value) === name ? value : name === null ? null : switchedTo(alternatives[name], value),
      );
  };
  const name = commonOf(chosen);
  const body = typeof name === 'string' && (
    <Field
      key={name}
      label={`${label} ${wordsOf(name).toLowerCase()}`}
      property={alternatives[name]}
      values={values.map((value) => (nameOf(value) === name ? value : undefined))}
      row={{ isInner: true, caption: wordsOf(name) }}
      change={(update) => {
        setAwaited(undefined);
        change((value, index) => update(nameOf(value) === name ? value : undefined, index));
      }}
    />
  );
  return (
    <Row label={label} row={row} body={body}>
      <Select
        label={label}
        options={names.map((each) => (each === null ? UNSET : wordsOf(each)))}
        indices={chosen.map((each) => names.indexOf(each as string))}
        choose={(index) => choose(names[index])}
      />
      {name === null && row?.description?.startsWith(UNSET) && <div class="hz-field-hint">{row.description}</div>}
    </Row>
  );
}

/** An object or a filter: a choice of schemas, and the chosen one's members. */
export function ObjectField(props: FieldProps): JSX.Element {
  const { label, property, values, change, isOptional, row } = props;
  const schemas = schemasFor(property, useHost().schemas);
  const types = [...(isOptional ? [null] : []), ...schemas.map(({ type }) => type)];
  const typeOf = (value: Stored): Stored => (isJsonObject(value) ? value.$type : value);
  const chosen = values.map(typeOf);
  const unknown = chosen.find((type) => type !== undefined && !types.includes(type as string));
  if (unknown !== undefined)
    return (
      <JsonField
        {...props}
        fault={`Must be ${expectedOf(property)}, but the project has none of the type ${JSON.stringify(unknown)}.`}
      />
    );
  const schema = schemas.find(({ type }) => type === commonOf(chosen));
  const body = schema && (
    <NestedMembers key={schema.type} properties={schema.properties} hidden={['$type']} {...{ values, change }} />
  );
  const choose = (type: string | null): void =>
    change((value) => (typeOf(value) === type ? value : type === null ? null : { $type: type }));
  return (
    <Row label={label} row={row} body={body}>
      <Select
        label={label}
        options={types.map((type) => (type === null ? UNSET : wordsOf(type)))}
        indices={chosen.map((type) => types.indexOf(type as string))}
        choose={(index) => choose(types[index])}
      />
    </Row>
  );
}
