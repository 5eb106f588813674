// A class may make children and components of its own. They are not saved, because creating the node makes them again.

import type { Component } from '../scene/graph/component.js';
import { childrenOf } from '../scene/graph/node-access.js';
import { SceneNode } from '../scene/graph/scene-node.js';
import { isTransient } from '../scene/graph/transient-nodes.js';
import { assignPlainValues, construct, readValue } from '../schema/instances.js';
import { mapValues } from '../schema/json.js';
import type { Schema } from '../schema/schema.js';
import type { ScrollView } from '../ui/widgets/scroll-view.js';
import type { Tabs } from '../ui/widgets/tabs.js';
import { identities } from './identity.js';
import { matchParts, type Part } from './match-parts.js';

/** The node whose class has made a part, which may lie within another of its parts. */
const makers = /* @__PURE__ */ new WeakMap<Part, SceneNode>();
/** The node that is known not to have made a part, from the file or from a second instance. */
const addedTo = /* @__PURE__ */ new WeakMap<Part, SceneNode>();

export const noteAdded = (part: Part, node: SceneNode): void => void addedTo.set(part, node);

export const makerOf = (part: Part): SceneNode | undefined => makers.get(part);

/** Call it on a node that the loader has just created. Its parts so far are its own, except those from the file. */
export function noteOwnParts(node: SceneNode, schema: Schema, fromFile: ReadonlySet<object>): void {
  const parts = [...partsOf(node), ...listedChildrenOf(node, schema)];
  for (const part of parts) {
    if (fromFile.has(part) || makers.get(part) === node) continue;
    makers.set(part, node);
    for (const inner of innerPartsOf(part)) parts.push(inner);
  }
}

/** A schema may list nodes from deeper down, as that of a tile map does. */
function listedChildrenOf(node: SceneNode, schema: Schema): readonly SceneNode[] {
  try {
    return schema.children?.(node as never).filter((child) => !isTransient(child)) ?? [];
  } catch {
    return []; // A node that cannot be saved may still be loaded.
  }
}

/** The children and the components of a node that a file holds, and the parts that it loses. */
export function savedPartsOf(
  node: SceneNode,
  schema: Schema,
): { children: SceneNode[]; components: Component[]; lost: Part[] } {
  const parts = partsOf(node, schema);
  const isOwn = (part: Part): boolean => makers.get(part) === node;
  const deeperParts = (): Part[] => {
    const inner = parts.filter(isOwn).flatMap(innerPartsOf);
    for (const part of inner) if (isOwn(part)) for (const each of innerPartsOf(part)) inner.push(each);
    return inner;
  };
  const isUnknown = (part: Part): boolean => !isOwn(part) && addedTo.get(part) !== node;
  if (parts.some(isUnknown) || deeperParts().some(isUnknown)) findOwnParts(node, schema, parts, isUnknown);
  return {
    children: parts.filter((part): part is SceneNode => part instanceof SceneNode && !isOwn(part)),
    // A component's `create` may return one that its node had made, as that of a theme does. The file then holds it.
    components: parts.filter(
      (part): part is Component => !(part instanceof SceneNode) && (!isOwn(part) || identities.has(part)),
    ),
    // A schema may list a deeper node among the children.
    lost: deeperParts().filter((part) => !isOwn(part) && !parts.includes(part)),
  };
}

/** The children and the components that are not transient. */
function partsOf(part: Part, schema?: Schema): Part[] {
  if (!(part instanceof SceneNode)) return [];
  const children = (schema?.children?.(part as never) ?? childrenOf(part)).filter((child) => !isTransient(child));
  return [...children, ...part.components.filter(({ transient }) => !transient)];
}

/** The parts of a part that a class has made. */
function innerPartsOf(part: Part): Part[] {
  const contents = part instanceof SceneNode ? contentsOf(part).filter((content) => !isTransient(content)) : [];
  return [...contents, ...partsOf(part)];
}

/**
 * What a `ScrollView` or a `Tabs` holds below transient nodes of its own. An inner part may have no schema among those
 * of the call, and importing the classes would add the widgets to every bundle, so their internal members tell them.
 */
function contentsOf(node: SceneNode): SceneNode[] {
  const { _scrollAxis: axis, _placeRows: placeRows, _panels: panels = [] } = node as Partial<ScrollView & Tabs>;
  // A list makes its rows again.
  const content = axis && !placeRows ? (node as ScrollView).content : undefined;
  if (content?.parent?.parent === node) return [content];
  return [...panels.flatMap(childrenOf), ...panels.map(({ tab }) => tab)];
}

/** A second instance with the same values shows which parts the class makes. */
function findOwnParts(node: SceneNode, schema: Schema, parts: Part[], isUnknown: (part: Part) => boolean): void {
  // A constructor that is given another node might take it away from its parent.
  const takesNodes = Object.values(schema.properties).some(({ kind, readOnly }) => kind === 'reference' && readOnly);
  if (schema.class === SceneNode || takesNodes) return;
  const values = mapValues(schema.properties, (_property, key) => readValue(schema, node, key));
  const second = construct(schema, values) as SceneNode;
  assignPlainValues(schema, second, values);

  const levels = [[parts, partsOf(second, schema)]];
  for (const [present, made] of levels) {
    const isOwn = (part: Part): boolean => makers.get(part) === node;
    for (const [part, twin] of matchParts(present.filter(isOwn), present.filter(isUnknown), made)) {
      makers.set(part, node);
      levels.push([innerPartsOf(part), innerPartsOf(twin)]);
    }
    for (const part of present) if (isUnknown(part)) noteAdded(part, node);
  }
}
