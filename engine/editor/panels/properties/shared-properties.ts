// Works out what several nodes or components have in common.

import type { ExpandedNode, Item } from '../../../scene-files/scene-data.js';
import { ownValue } from '../../../schema/json.js';
import type { Properties, Property } from '../../../schema/property-types.js';
import type { Schema } from '../../../schema/schema.js';

/** What may differ between two properties that one field edits. */
const IGNORED_KEYS = ['default', 'description', 'readOnly', 'slider'];

/** The properties that all the schemas have, with the same type and range. A number may be optional in only some. */
export function sharedPropertiesOf(schemas: readonly Schema[]): Properties {
  const plainOf = (each: Property): Property =>
    each.kind === 'optional' && each.of.kind === 'number' ? each.of : each;
  const entries = Object.entries(schemas[0].properties).flatMap(([key, first]) => {
    const all = schemas.map((schema) => ownValue(schema.properties, key));
    if (!all.every((each) => each && isSameType(plainOf(each), plainOf(first)))) return [];
    return [[key, all.find((each) => each?.kind === 'optional') ?? first]];
  });
  return Object.fromEntries(entries);
}

/** For each component that all the nodes have, one from each node. The second of a type matches the others' second. */
export function sharedComponentsOf(nodes: readonly ExpandedNode[]): Item[][] {
  const ofType = (node: ExpandedNode, type: string): Item[] => node.components.filter((item) => item.type === type);
  return nodes[0].components.flatMap((first) => {
    const index = ofType(nodes[0], first.type).indexOf(first);
    const items = nodes.map((node) => ofType(node, first.type)[index]);
    return items.every(Boolean) ? [items] : [];
  });
}

function isSameType(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  if (!(first && second && typeof first === 'object' && typeof second === 'object')) return false;
  const ignored = typeof Reflect.get(first, 'kind') === 'string' ? IGNORED_KEYS : [];
  return Object.keys({ ...first, ...second }).every(
    (key) => ignored.includes(key) || isSameType(Reflect.get(first, key), Reflect.get(second, key)),
  );
}
