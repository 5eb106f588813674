import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { expectedOf } from '../../../../schema/check-value.js';
import { alternativeOf } from '../../../../schema/decode.js';
import { isJsonObject } from '../../../../schema/json.js';
import { type FieldProps, type Stored, useHost } from './field-props.js';
import { AssetField, ReferenceField } from './link-fields.js';
import { ListField } from './list-field.js';
import { NestedMembers, nestedMembersOf, PairParts } from './members.js';
import { NumberField } from './number-field.js';
import { pairsOf } from './pairs.js';
import { BooleanField, Checkbox, ChoiceField, ColorField, JsonField, Select, TextField } from './plain-fields.js';
import { Row } from './row.js';
import { commonOf, hasShape, initialOf, schemasFor, switchedTo, wordsOf } from './values.js';

/** The kinds whose own controls cannot show "unset". Where they are optional, they get a checkbox. */
const SWITCHED_KINDS = ['color', 'list', 'record'];

/** The editor of one property, for one item or several. A value of the wrong shape is shown as JSON. */
export function Field(props: FieldProps): JSX.Element {
  const { property, values, isOptional } = props;
  if (values.some((value) => value !== undefined && !(isOptional && value === null) && !hasShape(property, value)))
    return <JsonField {...props} fault={`Must be ${expectedOf(property)}.`} />;
  if (isOptional && SWITCHED_KINDS.includes(property.kind)) return <SwitchedField {...props} />;
  switch (property.kind) {
    case 'number':
      return <NumberField {...props} property={property} />;
    case 'boolean':
      return <BooleanField {...props} />;
    case 'text':
      return <TextField {...props} property={property} />;
    case 'color':
      return <ColorField {...props} />;
    case 'choice':
      return <ChoiceField {...props} property={property} />;
    case 'json':
      return <JsonField {...props} />;
    case 'optional':
      return <Field {...props} property={property.of} isOptional />;
    case 'converted':
      return <Field {...props} property={property.of} />;
    case 'list':
      return <ListField {...props} property={property} />;
    case 'record':
      return <RecordField {...props} property={property} />;
    case 'oneOf':
      return <OneOfField {...props} property={property} />;
    case 'reference':
      return <ReferenceField {...props} kind={property.class} />;
    case 'asset':
      return <AssetField {...props} property={property} />;
    case 'object':
    case 'filter':
      return <ObjectField {...props} />;
  }
}

/** An optional value with a checkbox that sets and unsets it. */
function SwitchedField(props: FieldProps): JSX.Element {
  const { label, property, values, change, row } = props;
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

function RecordField({ label, property: { properties }, values, change, row }: FieldProps<'record'>): JSX.Element {
  // A member with one choice only tells alternatives apart.
  const hidden = Object.keys(properties).filter((key) => {
    const member = properties[key];
    return member.kind === 'choice' && member.choices.length === 1;
  });
  const nested = { properties, values, change, hidden, isComplete: true };
  const members = nestedMembersOf(nested);
  const [pair, ...others] = pairsOf(members);
  if (typeof pair === 'object' && others.length === 0 && !row?.isInner) {
    const names = pair.names.map((name) => `${label} ${name}`);
    return (
      <Row label={label} row={row}>
        <PairParts pair={{ ...pair, names }} members={members} />
      </Row>
    );
  }
  return row?.isInner ? (
    <NestedMembers {...nested} />
  ) : (
    <Row label={label} row={row} body={<NestedMembers {...nested} />} />
  );
}

function OneOfField({
  label,
  property: { alternatives },
  values,
  change,
  isOptional,
  row,
}: FieldProps<'oneOf'>): JSX.Element {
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
        options={names.map((each) => (each === null ? 'Unset' : wordsOf(each)))}
        indices={chosen.map((each) => names.indexOf(each as string))}
        choose={(index) => choose(names[index])}
      />
    </Row>
  );
}

/** An object or a filter: a choice of schemas, and the chosen one's members. */
function ObjectField(props: FieldProps): JSX.Element {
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
        options={types.map((type) => (type === null ? 'Unset' : wordsOf(type)))}
        indices={chosen.map((type) => types.indexOf(type as string))}
        choose={(index) => choose(types[index])}
      />
    </Row>
  );
}
