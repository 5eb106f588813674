import type { JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { isJsonList, type Json } from '../../../../schema/json.js';
import { wordsOf } from '../../../../schema/node-sections.js';
import type { Property } from '../../../../schema/property-types.js';
import { initialOf } from '../../../../schema/stored-values.js';
import { Icon } from '../../icons.js';
import { type FieldProps, type Option, type Stored, useHost } from './field-props.js';
import { AnyField } from './members.js';
import { PickerButton } from './picker-button.js';
import { passFocusOn, Row, SmallButton } from './row.js';
import { commonOf, schemasFor } from './values.js';

/** A long list shows this many more items at a time. */
const PAGE = 20;

const listOf = (value: Stored): readonly Json[] => (isJsonList(value) ? value : []);

export function ListField({
  label,
  property,
  values,
  change,
  row,
}: FieldProps & { property: { of: Property } }): JSX.Element {
  const Field = useContext(AnyField);
  const [limit, setLimit] = useState(PAGE);
  const lists = values.map(listOf);
  const length = commonOf(lists.map((list) => list.length));
  const edit = (update: (list: readonly Json[], index: number) => readonly Json[]): void =>
    change((value, index) => update(listOf(value), index));

  const itemAt = (at: number): JSX.Element => {
    const name = `${label} ${at + 1}`;
    const move = (step: number, { currentTarget }: Event): void => {
      edit((list) => list.toSpliced(at, 1).toSpliced(at + step, 0, list[at]));
      setLimit(Math.max(limit, at + step + 1));
      // The focus follows the item, so that the same key moves it further.
      const field = (currentTarget as Element).closest('.hz-item');
      const other = step < 0 ? field?.previousElementSibling : field?.nextElementSibling;
      other?.querySelector('.hz-field-buttons')?.querySelectorAll('button')[step < 0 ? 0 : 1]?.focus();
    };
    const remove = (event: Event): void => {
      if (at + 1 === length) passFocusOn(event, '.hz-item');
      edit((list) => list.toSpliced(at, 1));
    };
    const after = (
      <>
        <SmallButton icon="up" label={`Move ${name} up`} isIdle={at === 0} onClick={(event) => move(-1, event)} />
        <SmallButton
          icon="down"
          label={`Move ${name} down`}
          isIdle={at + 1 === length}
          onClick={(event) => move(1, event)}
        />
        <SmallButton icon="close" label={`Remove ${name}`} onClick={remove} />
      </>
    );
    return (
      <div class="hz-item" key={at}>
        <Field
          label={name}
          property={property.of}
          values={lists.map((list) => list[at])}
          row={{ after, caption: String(at + 1) }}
          change={(update) =>
            edit((list, index) => (at < list.length ? list.with(at, update(list[at], index) ?? null) : list))
          }
        />
      </div>
    );
  };
  const add = (item: Json): void => {
    edit((list) => [...list, item]);
    setLimit(Math.max(limit, (length ?? 0) + 1));
  };

  const body = length !== undefined && length > 0 && (
    <>
      {Array.from({ length: Math.min(length, limit) }, (_, at) => itemAt(at))}
      {length > limit && (
        <button type="button" class="hz-text-button" onClick={() => setLimit(limit * 2)}>
          Show more of {length}
        </button>
      )}
    </>
  );
  return (
    <Row label={label} row={row} body={body}>
      <span class="hz-summary">
        {length === undefined ? 'Mixed' : length === 0 ? 'None' : length === 1 ? '1 item' : `${length} items`}
      </span>
      <AddButton label={`Add to ${label}`} property={property.of} add={add} />
    </Row>
  );
}

/** An item that has no default starts with a choice. */
function AddButton({
  label,
  property,
  add,
}: {
  label: string;
  property: Property;
  add: (item: Json) => void;
}): JSX.Element {
  const host = useHost();
  const optionsOf = async (of: Property): Promise<Option<() => Json>[]> => {
    if (of.kind === 'converted') return optionsOf(of.of);
    if (of.kind === 'asset') return host.assets.optionsFor(of);
    if (of.kind === 'reference')
      return host.targetsOf(of.class).map((each) => ({ ...each, value: () => ({ $ref: each.value }) }));
    if (of.kind === 'object' || of.kind === 'filter')
      return schemasFor(of, host.schemas).map(({ type }) => ({
        label: wordsOf(type),
        keywords: type,
        value: () => ({ $type: type }),
      }));
    const all = Object.entries(of.kind === 'oneOf' ? of.alternatives : {}).map(async ([name, each]) => {
      const initial = initialOf(each);
      return initial === undefined ? optionsOf(each) : [{ label: wordsOf(name), value: () => initial }];
    });
    return (await Promise.all(all)).flat();
  };
  const initial = property.kind === 'reference' ? undefined : initialOf(property);
  if (initial !== undefined) return <SmallButton icon="add" label={label} onClick={() => add(initial)} />;
  return (
    <PickerButton
      class="hz-small-button"
      label={label}
      title={label}
      options={() => optionsOf(property)}
      choose={(make) => add(make())}
    >
      <Icon name="add" />
    </PickerButton>
  );
}
