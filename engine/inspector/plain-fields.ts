// The fields that take one row, other than numbers.

import type { StringController } from 'lil-gui';
import { originOf } from '../assets/asset-origin.js';
import { nameOfNode } from '../diagnostics/common/describe.js';
import { Component } from '../scene/graph/component.js';
import { SceneNode } from '../scene/graph/scene-node.js';
import type { Json } from '../schema/json.js';
import type { Choice } from '../schema/property-types.js';
import { element } from './dom.js';
import { type Field, FieldRow, UNSET } from './field-row.js';
import type { Section } from './section.js';
import { throttleChanges } from './throttle.js';

/** A checkbox for a boolean, or for whatever `isOn` and `valueFor` turn into one and back. */
export function showCheckbox(
  section: Section,
  field: Field,
  isOn = (value: Json): boolean => value === true,
  valueFor = (isChecked: boolean): Json => isChecked,
): void {
  const box = { value: false };
  const row = new FieldRow(section, field, (gui) => gui.add(box, 'value'));
  row.controller.onChange(() => row.write(() => valueFor(box.value)));
  row.follow((value) => show(row, box, isOn(value)));
}

/** A drop-down list. `indexOf` finds the entry for a value, and `valueFor` gives the value of an entry. */
export function showSelect(
  section: Section,
  field: Field,
  labels: readonly string[],
  indexOf: (value: Json) => number,
  valueFor: (index: number) => Json,
): void {
  const box = { value: labels[0] };
  const row = new FieldRow(section, field, (gui) => gui.add(box, 'value', [...labels]));
  row.controller.onChange(() => row.write(() => valueFor(labels.indexOf(box.value))));
  row.follow((value) => show(row, box, labels[indexOf(value)]));
}

export function showChoice(section: Section, field: Field, choices: readonly Choice[]): void {
  const values = field.isOptional ? [null, ...choices] : choices;
  const labels = values.map((value) => (value === null ? `(${UNSET})` : String(value)));
  const indexOf = (value: Json): number => values.findIndex((each) => each === value);
  showSelect(section, field, labels, indexOf, (index) => values[index]);
}

export function showColor(section: Section, field: Field): void {
  const box = { value: '#000000' };
  const row = new FieldRow(section, field, (gui) => gui.addColor(box, 'value'));
  const throttle = throttleChanges(row.controller, (color: string) => row.write(() => color));
  row.adopt(row.controller.$widget.querySelector('[type=color]') as Element, ' picker');
  row.follow((value) => throttle.isWaiting || show(row, box, value as string));
}

/** Text applies as it is typed. JSON applies when the field is left, since half of it is no JSON. */
export function showText(section: Section, field: Field, form: 'line' | 'lines' | 'json'): void {
  const box = { value: '' };
  const row = new FieldRow(section, field, (gui) => gui.add(box, 'value'));
  const { $input: line } = row.controller as StringController;
  const input = form === 'line' ? line : Object.assign(element('textarea', ''), { rows: 2, spellcheck: false });
  if (input !== line) line.replaceWith(input);
  row.adopt(input);
  if (form === 'json') input.addEventListener('change', () => row.write(() => JSON.parse(input.value) as Json));
  else input.addEventListener('input', () => row.writeTyped(() => input.value));
  row.follow((value) => (input.value = form === 'json' ? JSON.stringify(value) : (value as string)));
}

/** Names an asset, a referenced target or an object that has no schema. None of them can be changed here. */
export function showLink(section: Section, field: Field): void {
  const box = { value: '' };
  const row = new FieldRow(section, { ...field, isReadOnly: true }, (gui) => gui.add(box, 'value'));
  row.follow(() => show(row, box, nameOfLinked(field.subject.read(field.key).linkedAt(field.path))));
}

function nameOfLinked(value: unknown): string {
  if (value === undefined) return 'none';
  if (value instanceof SceneNode) return nameOfNode(value);
  const kind = (value as object).constructor?.name.replace(/^_+/, '') ?? 'Object';
  if (value instanceof Component && value.isAdded) return `${kind} of ${nameOfNode(value.node)}`;
  const { address, frame } = originOf(value) ?? {};
  const file = address?.startsWith('data:') ? undefined : address?.split('/').at(-1);
  return [file ?? kind, frame].filter(Boolean).join(' · ');
}

function show<Value>(row: FieldRow, box: { value: Value }, value: Value): void {
  if (box.value === value) return;
  box.value = value;
  row.controller.updateDisplay();
}
