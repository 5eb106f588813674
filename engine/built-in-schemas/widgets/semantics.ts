import type { Component } from '../../scene/graph/component.js';
import { defineSchema } from '../../schema/define-schema.js';
import { mapValues } from '../../schema/json.js';
import { property } from '../../schema/property.js';
import { type Property } from '../../schema/property-types.js';
import type { Schema } from '../../schema/schema.js';
import { INTERACTIVE_ROLES, PASSIVE_ROLES, type Semantics } from '../../ui/focus/semantics.js';
import { SemanticsComponent } from '../../ui/focus/semantics-component.js';
import { setSemantics } from '../../ui/focus/set-semantics.js';
import { componentOf } from './values/component-of.js';
import { withoutUnset } from './values/records.js';

/** An unset property leaves the node's own semantics as they are. */
const given = <Value>(of: Property<Value>, description: string): Property<Value | undefined> =>
  property.optional(of, { readOnly: true, description });

const [isOn, text, ordinal] = [
  property.boolean(true),
  property.text(''),
  property.number(1, { min: -1, integer: true }),
];

const properties = {
  role: given(property.choice([...INTERACTIVE_ROLES, ...PASSIVE_ROLES]), 'What the node is to its user.'),
  name: given(text, 'What a screen reader says, and what tests look for.'),
  description: given(text, 'What a screen reader says after the name.'),
  disabled: given(isOn, 'Neither the node nor its descendants can be operated.'),
  checked: given(isOn, 'Whether a checkbox, a switch or a radio button is on.'),
  selected: given(isOn, 'Whether a tab or an option is the current one.'),
  expanded: given(isOn, 'Whether what the node opens is open.'),
  value: given(property.oneOf({ number: property.number(0), text }), "A slider's number, or a text box's text."),
  min: given(property.number(0), 'The lowest that value can be.'),
  max: given(property.number(1), 'The highest that value can be.'),
  positionInSet: given(ordinal, "An item's place in its list, from 1."),
  setSize: given(ordinal, 'How many items that list has.'),
  focusable: given(isOn, 'Unset, it follows the role.'),
  autoFocus: given(isOn, 'Takes focus whenever it appears.'),
};

/** The schema of the plain values that `setSemantics` was given. */
export const semanticsSchema: Schema<Component, Partial<Semantics>> = defineSchema('Semantics', SemanticsComponent, {
  properties,
  omit: ['enabled', 'persistent'],
  get: mapValues(properties, (_, key) => (component: SemanticsComponent) => component.given?.[key]) as Record<
    keyof typeof properties,
    (component: SemanticsComponent) => unknown
  >,
  create(values, { node }) {
    setSemantics(node, withoutUnset(mapValues(properties, (_, key) => Reflect.get(values, key))));
    return Object.assign(componentOf(node, SemanticsComponent), { transient: false });
  },
});
