import { ParticleEmitter } from '../../particles/particle-emitter.js';
import type { Component } from '../../scene/graph/component.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import type { ExpandedNode } from '../../scene-files/scene-data.js';
import { assignStored } from '../../schema/instances.js';
import { isSameJson, type Json, ownValue } from '../../schema/json.js';
import type { Schema } from '../../schema/schema.js';
import { PLAIN_DECODER } from './plain-values.js';
import { type Preview, storedFor } from './preview-instances.js';

/** A node of the document, and the live node that shows it. */
export interface Mirror {
  data: ExpandedNode;
  preview: Preview;
  readonly node: SceneNode;
  /** The node's own schema. */
  readonly schema: Schema;
  /** Those of the document's components that have a preview, by their ids. */
  readonly components: Map<string, Component>;
  /** The mirror that this one has been linked to. */
  parent: Mirror | undefined;
  readonly children: Set<Mirror>;
  /** Whether `create` has asked for the children, so that a change to their list needs a new node. */
  readonly takesChildren: boolean;
  /** Whether the node or a component was given another instance. */
  holdsReference: boolean;
  /** The types of component that a `create` has asked for with `componentsOf`. */
  readonly askedTypes: Set<string>;
  /** What building the node and its components has thrown, by their ids. */
  readonly errors: Map<string, string>;
}

/** The properties that mean the same to every kind of node, and affect none of its others. */
const COMMON_KEYS = new Set([
  ...['x', 'y', 'rotation', 'scaleX', 'scaleY', 'skewX', 'skewY', 'flipX', 'flipY', 'anchorX', 'anchorY'],
  ...['name', 'tag', 'visible', 'opacity', 'tint', 'zOrder', 'globalZOrder', 'ySort', 'ySortOffset'],
]);

const isPlain = (json: Json | undefined): boolean => json !== undefined && typeof json !== 'object';

/** Assigns what has changed in a node's properties. Returns false if the node must be built again instead. */
export function assignChanges(mirror: Mirror, data: ExpandedNode): boolean {
  const { node, preview, data: before } = mirror;
  const { schema, isApproximate } = preview;
  const keys = [...new Set([...Object.keys(before.properties), ...Object.keys(data.properties)])]
    .filter((key) => !isSameJson(ownValue(before.properties, key), ownValue(data.properties, key)))
    .filter((key) => isApproximate || Object.hasOwn(schema.properties, key));
  const stored = storedFor(schema, mirror.schema, data.properties);
  const canAssign = (key: string): boolean => {
    const wasLeftOut = Object.hasOwn(before.properties, key) && !Object.hasOwn(preview.stored, key);
    if (wasLeftOut || ownValue(schema.properties, key)?.readOnly) return false;
    if (COMMON_KEYS.has(key)) return true;
    // A reset may not undo a value: a widget keeps a size once it has been given one.
    if (!isPlain(ownValue(stored, key)) || node instanceof ParticleEmitter) return false;
    return !isApproximate;
  };
  if (!keys.every(canAssign)) return false;

  // One value may limit another, as a slider's range does, so the others follow in the order that a loader has.
  const hasUncommon = keys.some((key) => !COMMON_KEYS.has(key));
  const isDue = (key: string): boolean =>
    keys.includes(key) ||
    (hasUncommon && !COMMON_KEYS.has(key) && isPlain(stored[key]) && !schema.properties[key].readOnly);
  try {
    for (const key in schema.properties) if (isDue(key)) assignStored(schema, node, key, stored[key], PLAIN_DECODER);
  } catch {
    return false; // Building the node finds the same fault, and reports it.
  }
  const kept = Object.entries(stored).filter(([key]) => keys.includes(key) || Object.hasOwn(preview.stored, key));
  mirror.preview = { ...preview, stored: Object.fromEntries(kept) };
  return true;
}
