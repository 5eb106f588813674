import type { JSX } from 'preact';
import { isJsonObject, isSameJson } from '../../../../schema/json.js';
import type { Properties } from '../../../../schema/property-types.js';
import { withMembers } from '../../../../schema/stored-values.js';
import type { FieldProps } from './field-props.js';
import { Members, type MembersProps, PairParts } from './members.js';
import { pairsOf } from './pairs.js';
import { Row } from './row.js';
import { memberOf } from './values.js';

export function RecordField({
  label,
  property: { properties },
  values,
  change,
  row,
}: FieldProps<'record'>): JSX.Element {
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

interface NestedProps extends Pick<FieldProps, 'values' | 'change'> {
  readonly properties: Properties;
  readonly hidden?: readonly string[];
  /** Whether the value holds its defaults too, as a record does. */
  readonly isComplete?: boolean;
}

/** The members of a value inside a property. */
export const NestedMembers = (props: NestedProps): JSX.Element => <Members {...nestedMembersOf(props)} />;

function nestedMembersOf({ properties, values, change, hidden = [], isComplete = false }: NestedProps): MembersProps {
  const records = values.map((value) => (isJsonObject(value) ? value : {}));
  const keys = new Set([...Object.keys(properties), ...records.flatMap((record) => Object.keys(record))]);
  const isChanged = (key: string): boolean =>
    records.some((record) => !isSameJson(memberOf(properties, record, key), properties[key].default));
  return {
    properties,
    records,
    keys: [...keys].filter((key) => !hidden.includes(key)),
    markOf: (key) => (!isComplete && properties[key].default !== undefined && isChanged(key) ? 'changed' : undefined),
    change: (_label, update) =>
      change((value, index) => {
        const record = isJsonObject(value) ? value : {};
        return withMembers(properties, record, update(record, index), isComplete);
      }),
  };
}
