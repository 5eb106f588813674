// Questions about a document. None of them changes it.

import { Affine } from '../../math/affine.js';
import type { Pose } from '../../math/pose.js';
import { copyLocalTransform } from '../../scene/graph/node-access.js';
import { SceneNode } from '../../scene/graph/scene-node.js';
import { SETTINGS_ID } from '../../scene-files/parsed-file.js';
import { type ExpandedNode, type Item, inTreeOrder, SEPARATOR } from '../../scene-files/scene-data.js';
import { settingsSchema } from '../../scene-files/settings-schema.js';
import { type Json, ownValue } from '../../schema/json.js';
import type { Schema } from '../../schema/schema.js';
import { EditError } from './edit-error.js';
import type { SceneDocument } from './scene-document.js';

/** Whether a node or a component comes from inside a prefab. Only its properties can be edited here. */
export const isInner = (id: string): boolean => id.includes(SEPARATOR);

/** A node, a component, or for `SETTINGS_ID` the scene's settings. */
export function itemOf(document: SceneDocument, id: string): Item | undefined {
  if (id !== SETTINGS_ID) return document.tree.item(id);
  return { id, type: settingsSchema.type, properties: document.records.settings };
}

/** Undefined for a kind that the project does not describe. */
export function schemaOf(document: SceneDocument, item: Item): Schema | undefined {
  return item.id === SETTINGS_ID ? settingsSchema : document.schemas.byType.get(item.type);
}

/** A property's stored value, or else its default. */
export function valueOf(document: SceneDocument, item: Item, key: string): Json | undefined {
  if (Object.hasOwn(item.properties, key)) return item.properties[key];
  return ownValue(schemaOf(document, item)?.properties, key)?.default;
}

export function checkedNode(document: SceneDocument, id: string): ExpandedNode {
  const node = document.tree.node(id);
  if (node) return node;
  throw new EditError(`The scene has no node with the id "${id}".`);
}

/** What the editor calls a node: its name, or else its prefab or its type. A plain node at the top is "Root". */
export function labelOf({ properties, prefab, type, parent }: ExpandedNode): string {
  if (typeof properties.name === 'string' && properties.name !== '') return properties.name;
  return prefab?.replace(/^.*\/|(\.scene)?\.json$/g, '') ?? (type === 'Node' && parent === undefined ? 'Root' : type);
}

/** A node's ancestors, nearest first. */
export function ancestorsOf(document: SceneDocument, id: string): string[] {
  const ancestors: string[] = [];
  for (let each = document.tree.parentOf(id); each !== undefined; each = document.tree.parentOf(each))
    ancestors.push(each);
  return ancestors;
}

/** Those of some nodes that have no ancestor among them. */
export function topmostOf(document: SceneDocument, ids: readonly string[]): string[] {
  const all = new Set(ids);
  return [...all].filter((id) => !ancestorsOf(document, id).some((ancestor) => all.has(ancestor)));
}

/** A node and its descendants, each before its children. */
export function subtreeOf(document: SceneDocument, id: string): string[] {
  return inTreeOrder(id, (each) => document.tree.childrenOf(each));
}

/** Some nodes in the order of the hierarchy. With more than one, it walks the whole scene. */
export function inDocumentOrder(document: SceneDocument, ids: readonly string[]): string[] {
  const wanted = new Set(ids);
  return wanted.size > 1 ? subtreeOf(document, document.rootId).filter((id) => wanted.has(id)) : [...wanted];
}

export function poseOfNode(document: SceneDocument, node: Item): Pose {
  const read = (key: keyof Pose, fallback = 0): number => {
    const value = valueOf(document, node, key);
    return typeof value === 'number' ? value : fallback;
  };
  const [scaleX, scaleY] = [read('scaleX', 1), read('scaleY', 1)];
  return {
    x: read('x'),
    y: read('y'),
    rotation: read('rotation'),
    scaleX,
    scaleY,
    skewX: read('skewX'),
    skewY: read('skewY'),
  };
}

/** From a node's own space to the world, by the stored values. A layout or a pin may show the node elsewhere. */
export function worldTransformOf(document: SceneDocument, id: string | undefined): Affine {
  const [world, local] = [new Affine(), new Affine()];
  for (const each of id === undefined ? [] : [id, ...ancestorsOf(document, id)]) {
    const node = checkedNode(document, each);
    const [flipX, flipY] = ['flipX', 'flipY'].map((key) => valueOf(document, node, key) === true);
    world.multiply(copyLocalTransform(new SceneNode({ ...poseOfNode(document, node), flipX, flipY }), local), world);
  }
  return world;
}
