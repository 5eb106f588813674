// A class may make children and components of its own. They are not saved, because creating the node makes them again.

import type { Component } from '../scene/graph/component.js';
import { childAt } from '../scene/graph/node-access.js';
import { SceneNode } from '../scene/graph/scene-node.js';
import { isTransient } from '../scene/graph/transient-nodes.js';
import { construct, readValue } from '../schema/instances.js';
import { mapValues } from '../schema/json.js';
import type { Schema } from '../schema/schema.js';
import { identities } from './identity.js';

type Part = SceneNode | Component;

const ownParts = /* @__PURE__ */ new WeakSet<Part>();
/** The nodes whose own parts are known. */
const inspected = /* @__PURE__ */ new WeakSet<SceneNode>();

/** A node's children in the order of `childAt`, which ignores `ySort`. */
export function childrenOf(node: SceneNode): SceneNode[] {
  const children: SceneNode[] = [];
  for (let child = childAt(node, 0); child; child = childAt(node, children.length)) children.push(child);
  return children;
}

/** Call it on a node that the loader has just created. Its parts so far are its own, except those from the file. */
export function noteOwnParts(node: SceneNode, schema: Schema): void {
  inspected.add(node);
  const parts = [...childrenOf(node), ...listedChildrenOf(node, schema), ...lastingComponentsOf(node)];
  for (const part of parts) if (!identities.has(part)) ownParts.add(part);
}

/** A schema may list nodes from deeper down, as that of a tile map does. */
function listedChildrenOf(node: SceneNode, schema: Schema): readonly SceneNode[] {
  try {
    return schema.children?.(node as never) ?? [];
  } catch {
    return []; // A node that cannot be saved may still be loaded.
  }
}

/** The children and the components of a node that a file holds. */
export function savedPartsOf(node: SceneNode, schema: Schema): { children: SceneNode[]; components: Component[] } {
  const { children, components } = partsOf(node, schema);
  if (!inspected.has(node) && children.length + components.length > 0)
    findOwnParts(node, schema, [...children, ...components]);
  return { children: children.filter(isSaved), components: components.filter(isSaved) };
}

/** A component's `create` may return one that its node had made, as that of a theme does. The file then holds it. */
const isSaved = (part: Part): boolean => !ownParts.has(part) || (!(part instanceof SceneNode) && identities.has(part));

function partsOf(node: SceneNode, schema: Schema): { children: readonly SceneNode[]; components: Component[] } {
  const children = (schema.children?.(node as never) ?? childrenOf(node)).filter((child) => !isTransient(child));
  return { children, components: lastingComponentsOf(node) };
}

const lastingComponentsOf = (node: SceneNode): Component[] => node.components.filter(({ transient }) => !transient);

/** For a node that code has made, a second instance shows which parts the class makes. They match by class and name. */
function findOwnParts(node: SceneNode, schema: Schema, parts: Part[]): void {
  inspected.add(node);
  const values = mapValues(schema.properties, (_property, key) => readValue(schema, node, key));
  // A constructor that is given another node might take it away from its parent.
  const takesNodes = Object.entries(schema.properties).some(
    ([, { kind, readOnly }]) => kind === 'reference' && readOnly,
  );
  if (schema.class === SceneNode || takesNodes) return;
  const { children, components } = partsOf(construct(schema, values) as SceneNode, schema);
  const nameOf = (part: Part): string => (part instanceof SceneNode ? part.name : '');
  for (const made of [...children, ...components]) {
    const own = parts.find(
      (part) => isSaved(part) && part.constructor === made.constructor && nameOf(part) === nameOf(made),
    );
    if (own) ownParts.add(own);
  }
}
