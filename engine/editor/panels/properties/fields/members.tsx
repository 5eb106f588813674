import { type ComponentType, createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { type JsonObject, ownValue } from '../../../../schema/json.js';
import { wordsOf } from '../../../../schema/node-sections.js';
import type { Properties, Property } from '../../../../schema/property-types.js';
import { type MemberChanges } from '../../../../schema/stored-values.js';
import { Checkbox } from './controls.js';
import type { FieldProps, Mark } from './field-props.js';
import { NumberPart } from './number-field.js';
import { type Pair, pairsOf } from './pairs.js';
import { JsonField } from './plain-fields.js';
import { passFocusOn, Row, SmallButton } from './row.js';
import { memberOf } from './values.js';

/** The field for any property. Fields hold members and members hold fields, so one of them cannot be imported. */
export const AnyField = createContext<ComponentType<FieldProps>>(JsonField);

export interface MembersProps {
  readonly properties: Properties;
  /** The keys to show, in order. One that `properties` lacks is shown as unknown. */
  readonly keys: readonly string[];
  /** One record for each item that is being edited. */
  readonly records: readonly JsonObject[];
  readonly change: (label: string, update: (record: JsonObject, index: number) => MemberChanges) => void;
  readonly markOf?: (key: string) => Mark | undefined;
  readonly liveValuesOf?: (key: string) => FieldProps['liveValues'];
}

/** The rows for the members of a record. Members that belong together, such as x and y, share a row. */
export function Members(props: MembersProps): JSX.Element {
  const Field = useContext(AnyField);
  const { properties } = props;
  const rows = pairsOf(props).map((each) => {
    if (typeof each !== 'string') return <PairRow key={each.keys[0]} pair={each} members={props} />;
    const field = fieldOf(props, each, wordsOf(each));
    if (Object.hasOwn(properties, each)) return <Field key={each} {...field} row={rowOf(props, [each], field.label)} />;
    const after = <ResetButton members={props} keys={[each]} icon="close" label={`Remove ${each}`} />;
    return <JsonField key={each} {...field} label={each} row={{ after }} fault="Unknown property." />;
  });
  return <>{rows}</>;
}

function PairRow({ pair, members }: { pair: Pair; members: MembersProps }): JSX.Element {
  return (
    <Row label={pair.label} row={rowOf(members, pair.keys, pair.label)}>
      <PairParts pair={pair} members={members} />
    </Row>
  );
}

/** The two controls of a pair. */
export function PairParts({ pair, members }: { pair: Pair; members: MembersProps }): JSX.Element {
  const parts = pair.keys.map((key, index) => {
    const field = fieldOf(members, key, pair.names[index]);
    const isOptional = field.property.kind === 'optional';
    const property = 'of' in field.property ? field.property.of : field.property;
    const letter = pair.letters[index];
    if (property.kind === 'number')
      return (
        <div class="hz-part">
          <NumberPart {...field} {...{ property, isOptional, letter }} />
        </div>
      );
    return (
      <label class="hz-part hz-switch">
        <Checkbox {...field} set={(isOn) => field.change(() => isOn)} />
        {letter}
      </label>
    );
  });
  return <>{parts}</>;
}

function fieldOf({ properties, records, change, liveValuesOf }: MembersProps, key: string, label: string): FieldProps {
  const property = ownValue(properties, key) as Property;
  return {
    label,
    property,
    values: records.map((record) => memberOf(properties, record, key)),
    liveValues: property?.kind === 'optional' ? liveValuesOf?.(key) : undefined,
    change: (update) =>
      change(`Change ${label}`, (record, index) => ({ [key]: update(memberOf(properties, record, key), index) })),
  };
}

function rowOf(members: MembersProps, keys: readonly string[], label: string): FieldProps['row'] {
  const marks = keys.map((key) => members.markOf?.(key));
  const mark = marks.includes('override') ? 'override' : marks.find(Boolean);
  const name = mark === 'override' ? `Reset ${label} to the prefab's value` : `Reset ${label}`;
  const after = mark && <ResetButton members={members} keys={keys} icon="reset" label={name} />;
  return { mark, after, description: members.properties[keys[0]].description };
}

function ResetButton(props: {
  members: MembersProps;
  keys: readonly string[];
  icon: 'reset' | 'close';
  label: string;
}): JSX.Element {
  const { members, keys, icon, label } = props;
  const onClick = (event: Event): void => {
    passFocusOn(event, icon === 'close' ? '.hz-field' : undefined);
    members.change(label, () => Object.fromEntries(keys.map((key) => [key, undefined])));
  };
  return <SmallButton {...{ icon, label, onClick }} />;
}
