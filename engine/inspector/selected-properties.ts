// What the panel shows for the selected node or layer.

import type { Layer } from '../core/layer.js';
import { componentsOf, nameOfListener, namesOfComponents, textOf } from '../diagnostics/common/describe.js';
import { machinesOf } from '../diagnostics/common/find-state-machines.js';
import { type Editable, targetOf } from '../diagnostics/replay/edit-target.js';
import type { EditTarget } from '../diagnostics/replay/edit-types.js';
import type { Component } from '../scene/graph/component.js';
import { Listener } from '../scene/graph/listener.js';
import type { SceneNode } from '../scene/graph/scene-node.js';
import { SceneLayer } from '../scene/scene-layer.js';
import { deriveSchema } from '../schema/derive-schema.js';
import { nodeSchema } from '../schema/node-schema.js';
import { sectionsOf, wordsOf } from '../schema/node-sections.js';
import { property } from '../schema/property.js';
import type { Properties } from '../schema/property-types.js';
import type { Schema } from '../schema/schema.js';
import { element, setText } from './dom.js';
import { showFields } from './fields.js';
import type { KnownSchemas } from './known-schemas.js';
import { showOwnControls } from './own-controls.js';
import type { Section } from './section.js';
import { Subject } from './subject.js';

export function showNode(section: Section, node: SceneNode, schemas: KnownSchemas): void {
  const schema = schemas.of(node) ?? nodeSchema;
  const { properties } = schema;
  const subject = subjectOf(section, schemas, node, 'node', schema);
  if ('name' in properties) showFields(section, subject, ['name']);
  if (textOf(node) !== undefined && !('text' in properties))
    showAll(section, subjectOf(section, schemas, node, 'node', membersSchema({ text: property.text('') })));
  for (const [name, machine] of machinesOf(node)) section.machine(name, machine);
  showOwnControls(section.section(''), node, schemas.all);
  showNote(section, 'hz-components', () => namesOfComponents(node));

  const plans = sectionsOf({ schema, properties }, schemas);
  for (const { title, keys } of plans.filter(({ startsFolded }) => !startsFolded))
    showFields(section.section(title), subject, keys);
  const more = section.section('More', false);
  showFields(more, subject, plans.find(({ startsFolded }) => startsFolded)?.keys ?? []);
  more.readout('actions', () => node.runningActionCount);
  showNote(more, 'hz-listeners', () => {
    const all = node._data.copyAttachments().filter((each) => each instanceof Listener);
    return all.map((each) => nameOfListener(each) + (each.enabled ? '' : ' (disabled)'));
  });
  showComponents(section.section(''), node, schemas);
}

/** A folder for each component. The others stay as they are when one comes or goes. */
function showComponents(parent: Section, node: SceneNode, schemas: KnownSchemas): void {
  const sections = new Map<Component, Section>();
  parent.onUpdate(() => {
    const components = componentsOf(node).filter((each) => !each.transient || schemas.of(each));
    for (const [component, section] of sections)
      if (!components.includes(component) && sections.delete(component)) parent.remove(section);
    for (const component of components.filter((each) => !sections.has(each))) {
      const schema = schemas.of(component) ?? membersSchema({ enabled: property.boolean(true) });
      const kind = schema.class === component.constructor ? schema.type : component.constructor.name.replace(/^_+/, '');
      const section = parent.section(wordsOf(kind) || 'Component');
      sections.set(component, section);
      const keys = Object.keys(schema.properties).filter((key) => key !== 'persistent');
      showFields(section, subjectOf(section, schemas, component, 'component', schema), keys);
    }
  });
}

export function showLayer(section: Section, layer: Layer, schemas: KnownSchemas): void {
  const [isOff, zero] = [property.boolean(false), property.number(0)];
  const timeScale = property.number(1, { min: 0, slider: [0, 4] });
  const members = { modal: isOff, pausesBelow: isOff, ...(layer instanceof SceneLayer && { timeScale }) };
  const subject = subjectOf(section, schemas, layer, 'layer', membersSchema(members));
  showAll(section, subject);
  if (!(layer instanceof SceneLayer)) return;
  const schema = membersSchema({
    x: zero,
    y: zero,
    zoom: property.number(1, { min: 1e-6 }),
    rotation: property.number(0, { isAngle: true }),
  });
  const locate = (): EditTarget => ({ ...subject.options.locate(), camera: true });
  const camera = new Subject({ ...subject.options, schema, instance: layer.camera, noun: 'camera', locate });
  showAll(section.section('Camera'), camera);
}

/** Describes plain members that no schema of the user's or the engine's has. */
const membersSchema = (properties: Properties): Schema => deriveSchema('object', 'Object', Object, { properties });

function subjectOf({ app }: Section, schemas: KnownSchemas, instance: Editable, noun: string, schema: Schema): Subject {
  return new Subject({ app, schemas, schema, instance, noun, locate: () => targetOf(app, instance, schemas.all) });
}

function showAll(section: Section, subject: Subject): void {
  showFields(section, subject, Object.keys(subject.options.schema.properties));
}

function showNote(section: Section, className: string, linesOf: () => string[]): void {
  const note = element('p', `hz-note ${className}`);
  section.append(note);
  section.onUpdate(() => setText(note, linesOf().join('\n')));
}
