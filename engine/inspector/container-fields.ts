// The fields of records and lists.

import type { Json } from '../schema/json.js';
import { hasLinks } from '../schema/live-value.js';
import type { Properties, Property } from '../schema/property-types.js';
import { initialOf } from '../schema/stored-values.js';
import { button, element, setText } from './dom.js';
import { type Field, readField, type ShowField, writeField } from './field-row.js';
import type { Section } from './section.js';

/** How many more items each click on "More" lists. */
const PAGE = 20;

export function showRecord(section: Section, field: Field, properties: Properties, showField: ShowField): void {
  const folder = field.isInner ? section : section.section(field.label);
  for (const [key, property] of Object.entries(properties)) {
    // A member with one choice only tells alternatives apart.
    if (property.kind === 'choice' && property.choices.length === 1) continue;
    showField(folder, { ...partOf(field, key, property), isIndented: field.isInner });
  }
}

export function showList(section: Section, field: Field, of: Property, showField: ShowField): void {
  const folder = section.section(field.label, false);
  const items = (): readonly Json[] => readField(field) as readonly Json[];
  let limit = PAGE;
  folder.dynamic(
    () => Math.min(items().length, limit),
    (holder, count) => {
      for (let index = 0; index < count; index++) showField(holder, partOf(field, index, of));
    },
  );
  const change = (update: () => Json): void =>
    folder.act(() => {
      field.subject.forget();
      writeField(field, update());
    });
  const initial = initialOf(of);
  const more = button('More…', () => (limit += PAGE));
  const add = button('Add', () => change(() => [...items(), initial as Json]));
  const remove = button('Remove last', () => change(() => items().slice(0, -1)));
  const empty = element('p', 'hz-note');
  folder.append(empty, element('div', 'hz-row', more, add, remove));
  folder.onUpdate(() => {
    const isFixed = Boolean(field.isReadOnly) || initial === undefined || of.kind === 'reference' || hasLinks(items());
    more.hidden = items().length <= limit;
    add.hidden = remove.hidden = isFixed;
    remove.disabled = items().length === 0;
    setText(empty, items().length === 0 ? 'Empty.' : '');
  });
}

function partOf(field: Field, step: string | number, property: Property): Field {
  const { subject, key, path, name, isReadOnly } = field;
  const names = { label: String(step), name: `${name}.${step}`, description: property.description };
  return { subject, key, path: [...path, step], property, isReadOnly, ...names };
}
