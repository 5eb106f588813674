// Chooses the controls for each kind of property.

import { wordsOf } from '../schema/node-sections.js';
import { showOneOf, showSwitched } from './alternative-fields.js';
import { showList, showRecord } from './container-fields.js';
import type { Field } from './field-row.js';
import { showNumber } from './number-field.js';
import { showCheckbox, showChoice, showColor, showLink, showText } from './plain-fields.js';
import type { Section } from './section.js';
import type { Subject } from './subject.js';

/** The fields for some properties of a subject. */
export function showFields(section: Section, subject: Subject, keys: readonly string[], isReadOnly = false): void {
  section.onUpdate(() => subject.forget());
  for (const key of keys) {
    const property = subject.options.schema.properties[key];
    const { description } = property;
    const field = { subject, key, path: [], property, label: key, name: key, description };
    showField(section, { ...field, isReadOnly: isReadOnly || !subject.canWrite(key) });
  }
}

function showField(section: Section, field: Field): void {
  const { property, isOptional } = field;
  if (isOptional && ['color', 'text', 'list', 'record'].includes(property.kind))
    return showSwitched(section, field, showField);
  switch (property.kind) {
    case 'number':
      return showNumber(section, field, property);
    case 'boolean':
      return isOptional ? showChoice(section, field, [true, false]) : showCheckbox(section, field);
    case 'text':
      return showText(section, field, property.multiline ? 'lines' : 'line');
    case 'json':
      return showText(section, field, 'json');
    case 'color':
      return showColor(section, field);
    case 'choice':
      return showChoice(section, field, property.choices);
    case 'optional':
    case 'converted':
      return showField(section, {
        ...field,
        property: property.of,
        isOptional: isOptional || property.kind === 'optional',
      });
    case 'record':
      return showRecord(section, field, property.properties, showField);
    case 'list':
      return showList(section, field, property.of, showField);
    case 'oneOf':
      return showOneOf(section, field, property.alternatives, showField);
    case 'object':
    case 'filter':
      return showObject(section, field);
    case 'asset':
    case 'reference':
      return showLink(section, field);
  }
}

/** An object with a schema of its own, such as a filter, is edited in place. */
function showObject(section: Section, field: Field): void {
  const { subject, key, path } = field;
  section.dynamic(
    () => subject.read(key).objectAt(path),
    (holder, object) => {
      const inner = object && subject.inner(key, path, object);
      if (!inner) return showLink(holder, field);
      const { type, properties } = inner.options.schema;
      const folder = holder.section(`${field.label}: ${wordsOf(type)}`, subject.options.schema.role !== 'object');
      showFields(folder, inner, Object.keys(properties), field.isReadOnly);
    },
  );
}
