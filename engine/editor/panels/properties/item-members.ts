import { type Item, topIdOf } from '../../../scene-files/scene-data.js';
import { isSameJson, type JsonObject, mapValues, ownValue } from '../../../schema/json.js';
import type { Schema } from '../../../schema/schema.js';
import { storedPropertiesOf } from '../../model/property-edits.js';
import { isInner, itemOf, schemaOf } from '../../model/queries.js';
import { fitShape } from '../../viewport/fit-shape.js';
import type { DocumentHost } from './field-host.js';
import type { Mark } from './fields/field-props.js';
import type { MembersProps } from './fields/members.js';
import { sharedPropertiesOf } from './shared-properties.js';

/** The properties of some nodes or components, for `Members`. */
export interface ItemMembers extends MembersProps {
  /** The first item's schema. */
  readonly schema: Schema;
  /** The keys that an item holds and its schema lacks. */
  readonly unknownKeys: readonly string[];
}

/** `fallback` stands in for the schema of an unknown kind. */
export function membersOfItems(host: DocumentHost, items: readonly Item[], fallback: Schema): ItemMembers {
  const { document, editor } = host;
  const schemas = items.map((item) => {
    const schema = schemaOf(document, item);
    return schema?.role === fallback.role ? schema : fallback;
  });
  const distinct = [...new Set(schemas)];
  const properties = sharedPropertiesOf(distinct);
  const defaults = new Map(distinct.map((each) => [each, mapValues(each.properties, (one) => one.default)]));
  // Kinds may differ in their defaults, so each record then has its own filled in.
  const recordOf = (item: Item, index: number): JsonObject =>
    distinct.length === 1 ? item.properties : ({ ...defaults.get(schemas[index]), ...item.properties } as JsonObject);
  const records = items.map(recordOf);
  const unknown = items.flatMap((item, index) =>
    Object.keys(item.properties).filter((key) => !Object.hasOwn(schemas[index].properties, key)),
  );
  // Editing an unknown key must not touch a kind that knows it.
  const unknownKeys = [...new Set(unknown)].filter((key) =>
    distinct.every((each) => !Object.hasOwn(each.properties, key)),
  );

  const stored = items.map(({ id }) => storedPropertiesOf(document, id));
  const markAt = (key: string, index: number): Mark | undefined => {
    const { id } = items[index];
    if (!Object.hasOwn(stored[index], key)) return undefined;
    if (isInner(id) || document.records.record(topIdOf(id))?.prefab !== undefined) return 'override';
    const initial = schemas[index].properties[key].default;
    return initial === undefined || isSameJson(stored[index][key], initial) ? undefined : 'changed';
  };

  return {
    schema: schemas[0],
    properties,
    keys: [...Object.keys(properties), ...unknownKeys],
    unknownKeys,
    records,
    markOf(key) {
      const marks = items.map((_, index) => markAt(key, index));
      return marks.includes('override') ? 'override' : marks.find(Boolean);
    },
    liveValuesOf: (key) =>
      items.map(({ id }) => {
        const value: unknown = Reflect.get(editor.viewport.nodeOf(id) ?? {}, key);
        return typeof value === 'number' ? value : undefined;
      }),
    change(label, update) {
      // The items may have changed or gone since they were rendered.
      const changes = items.flatMap(({ id }, index) => {
        const item = itemOf(document, id);
        if (!item) return [];
        const isNumber = (key: string): boolean => ownValue(schemas[index].properties, key)?.kind === 'number';
        const own = mapValues(update(recordOf(item, index), index), (value, key) =>
          value === null && isNumber(key) ? undefined : value,
        );
        const node = editor.viewport.nodeOf(document.tree.ownerOf(id)?.id ?? id);
        return [[id, own.shape && node ? { ...own, shape: fitShape(document, item, node, own.shape) } : own]];
      });
      host.execute('setProperties', { label, changes });
    },
  };
}
