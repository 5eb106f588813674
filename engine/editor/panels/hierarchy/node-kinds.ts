// What the hierarchy knows of the built-in kinds of node. A project's own kind is treated as its nearest base.

import type { JsonObject } from '../../../schema/json.js';
import type { Schema } from '../../../schema/schema.js';
import type { IconName } from '../icons.js';

const ICONS: Readonly<Record<string, IconName>> = {
  Node: 'node',
  DrawableNode: 'shape',
  Sprite: 'picture',
  Label: 'text',
  Caption: 'text',
  RichText: 'text',
  Widget: 'widget',
  TileMap: 'map',
  LdtkMap: 'map',
  WorldStreamer: 'map',
  ParticleEmitter: 'particles',
  Trail: 'particles',
  Light: 'light',
};

const SQUARE = { width: 100, height: 100 };
const FRAME = { width: 240, height: 160 };
const CHOICES = { choices: ['First', 'Second'].map((text) => ({ text })) };

/** Values for the kinds that would be invisible with their defaults. */
const FIRST_VALUES: Readonly<Record<string, JsonObject>> = {
  ColorNode: SQUARE,
  ClipNode: SQUARE,
  ShapeNode: { shapes: [{ type: 'box' }] },
  ScrollView: FRAME,
  ListView: FRAME,
  Tabs: FRAME,
  // A panel's height follows its children.
  Panel: { width: FRAME.width },
  DropDown: CHOICES,
  ChoiceList: CHOICES,
};

/** The entry of a schema's type, or else of its nearest base that has one. */
function lookUp<Value>(table: Readonly<Record<string, Value>>, schema: Schema | undefined): Value | undefined {
  return schema && (Object.hasOwn(table, schema.type) ? table[schema.type] : lookUp(table, schema.base));
}

/** A kind that the project does not describe has no schema. */
export const iconOf = (schema: Schema | undefined): IconName => lookUp(ICONS, schema) ?? 'file';

export const isWidget = (schema: Schema): boolean => lookUp({ Widget: true }, schema) ?? false;

export const isLight = (schema: Schema): boolean => lookUp({ Light: true }, schema) ?? false;

/** What a new node gets so that it can be seen. A default that its own schema has chosen is left alone. */
export function firstValuesOf(schema: Schema): JsonObject {
  const values = Object.entries({ text: schema.type, ...lookUp(FIRST_VALUES, schema) });
  const isBlank = (key: string): boolean => {
    const initial = schema.properties[key]?.default;
    if (key === 'text') return initial === '';
    return key in schema.properties && (Array.isArray(initial) ? initial.length === 0 : !initial);
  };
  return Object.fromEntries(values.filter(([key]) => isBlank(key)));
}
