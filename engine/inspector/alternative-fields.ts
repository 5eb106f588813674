// Fields in which the user first chooses what form the value has.

import { alternativeOf } from '../schema/decode.js';
import type { Json } from '../schema/json.js';
import { hasLinks } from '../schema/live-value.js';
import type { Properties } from '../schema/property-types.js';
import { initialOf, switchedTo } from '../schema/stored-values.js';
import { type Field, readField, type ShowField, UNSET } from './field-row.js';
import { showCheckbox, showSelect } from './plain-fields.js';
import type { Section } from './section.js';

/** Replacing a value would drop the assets and references in it, and the panel could not put them back. */
const lockedIfLinked = (field: Field, isLinked: boolean): Field => ({
  ...field,
  isReadOnly: field.isReadOnly || isLinked,
});

/** An optional value, with a checkbox that sets and unsets it. */
export function showSwitched(section: Section, field: Field, showField: ShowField): void {
  const initial = initialOf(field.property);
  const isLocked = (): boolean => initial === undefined || hasLinks(readField(field));
  const isSet = (value: Json): boolean => value !== null;
  section.dynamic(isLocked, (holder, isLinked) => {
    const toggle = { ...lockedIfLinked(field, isLinked), name: `Use ${field.name}` };
    showCheckbox(holder, toggle, isSet, (isOn) => (isOn ? (initial as Json) : null));
  });
  section.dynamic(
    () => isSet(readField(field)),
    (holder, isOn) => isOn && showField(holder, { ...field, isOptional: false, isInner: true, isIndented: true }),
  );
}

export function showOneOf(section: Section, field: Field, alternatives: Properties, showField: ShowField): void {
  const names = [...(field.isOptional ? [null] : []), ...Object.keys(alternatives)];
  const nameOf = (value: Json): string | null => (value === null ? null : (alternativeOf(alternatives, value) ?? null));
  const valueFor = (index: number): Json => {
    const name = names[index];
    const value = name === null ? null : switchedTo(alternatives[name], readField(field));
    if (value !== undefined) return value;
    throw new Error(
      `"${name}" needs an asset, which cannot be chosen while the game runs. Set it in code or in the editor.`,
    );
  };
  const labels = names.map((name) => name ?? `(${UNSET})`);
  section.dynamic(
    () => hasLinks(readField(field)),
    (holder, isLinked) =>
      showSelect(holder, lockedIfLinked(field, isLinked), labels, (value) => names.indexOf(nameOf(value)), valueFor),
  );
  section.dynamic(
    () => nameOf(readField(field)),
    (holder, name) => {
      if (name === null) return;
      const inner = { property: alternatives[name], label: name, name: `${field.name} ${name}` };
      showField(holder, { ...field, ...inner, isOptional: false, isInner: true, isIndented: true });
    },
  );
}
