import { expandInstance } from '../../scene-files/expand.js';
import { SETTINGS_ID } from '../../scene-files/parsed-file.js';
import { type Item, innerIdOf, type NodeRecord, topIdOf } from '../../scene-files/scene-data.js';
import { isSameJson, type Json, type JsonObject, mapValues, ownValue } from '../../schema/json.js';
import type { Schema } from '../../schema/schema.js';
import { EditError } from './edit-error.js';
import type { PatchBuilder } from './patch-builder.js';
import { isInner, itemOf, schemaOf } from './queries.js';
import type { SceneDocument } from './scene-document.js';

/** New stored values by key. Undefined resets a property to its prefab's value, or else to its default. */
export type PropertyChanges = Readonly<Record<string, Json | undefined>>;

/** Changes the properties of a node, a component or the scene's settings. Inside a prefab instance it writes overrides. */
export function setProperties(
  document: SceneDocument,
  patch: PatchBuilder,
  id: string,
  changes: PropertyChanges,
): void {
  const item = itemOf(document, id);
  if (!item) throw new EditError(`The scene has no node or component with the id "${id}".`);
  const given = prefabPropertiesOf(document, id);
  const isMissing = document.records.record(id)?.prefab !== undefined && !given;
  const implied = isMissing ? {} : impliedBy(schemaOf(document, item), given);
  updateStored(document, patch, id, (stored) => withChanges(stored, changes, implied));
}

/** A record with changed properties, which need not be in the document. */
export function withProperties(document: SceneDocument, record: NodeRecord, changes: PropertyChanges): NodeRecord {
  const given = record.prefab === undefined ? undefined : document.prefabOf(record.prefab)?.[0];
  const implied = impliedBy(document.schemas.byType.get(given?.type ?? record.type ?? ''), given?.properties);
  return { ...record, properties: withChanges(record.properties, changes, implied) };
}

/** The values that an item has where the file gives none: its prefab's, or else the defaults. */
function impliedBy(schema: Schema | undefined, given: JsonObject | undefined): PropertyChanges {
  return { ...mapValues(schema?.properties ?? {}, (property) => property.default), ...given };
}

/** A changed value that the item would have anyway is left out. */
function withChanges(stored: JsonObject, changes: PropertyChanges, implied: PropertyChanges): JsonObject {
  const isKept = ([key, value]: [string, Json | undefined]): boolean =>
    value !== undefined && !(Object.hasOwn(changes, key) && isSameJson(value, ownValue(implied, key)));
  return Object.fromEntries(Object.entries({ ...stored, ...changes }).filter(isKept)) as JsonObject;
}

/** What this file itself holds for an item. For a part of a prefab instance, these are its overrides. */
export function storedPropertiesOf(document: SceneDocument, id: string): JsonObject {
  const record = document.records.record(topIdOf(id));
  if (isInner(id)) return ownValue(record?.overrides, innerIdOf(id)) ?? {};
  return (record ?? itemOf(document, id))?.properties ?? {};
}

/** The properties that its prefab gives an item, or undefined if none does. */
export function prefabPropertiesOf(document: SceneDocument, id: string): JsonObject | undefined {
  const record = document.records.record(topIdOf(id));
  const prefab = record?.prefab === undefined ? undefined : document.prefabOf(record.prefab);
  if (!record || !prefab) return undefined;
  const nodeId = document.tree.ownerOf(id)?.id ?? id;
  const [root] = prefab;
  const inner = isInner(nodeId) ? prefab.filter((node) => node.id === innerIdOf(nodeId)) : [];
  const plain = expandInstance({ id: record.id, properties: {}, components: [] }, [root, ...inner]);
  return plain.flatMap((node): Item[] => [node, ...node.components]).find((item) => item.id === id)?.properties;
}

function updateStored(
  document: SceneDocument,
  patch: PatchBuilder,
  id: string,
  update: (stored: JsonObject) => JsonObject,
): void {
  if (id === SETTINGS_ID) return void (patch.settings = update(patch.settings));
  const record = patch.record(topIdOf(document.tree.ownerOf(id)?.id ?? id)) as NodeRecord;
  if (record.id === id) return patch.put({ ...record, properties: update(record.properties) });
  if (!isInner(id)) {
    const components = record.components.map((item) =>
      item.id === id ? { ...item, properties: update(item.properties) } : item,
    );
    return patch.put({ ...record, components });
  }
  const all = Object.entries({
    ...record.overrides,
    [innerIdOf(id)]: update(ownValue(record.overrides, innerIdOf(id)) ?? {}),
  });
  patch.put({ ...record, overrides: Object.fromEntries(all.filter(([, each]) => Object.keys(each).length > 0)) });
}
