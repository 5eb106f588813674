import { childrenOf } from '../scene/graph/node-access.js';
import type { SceneNode } from '../scene/graph/scene-node.js';
import { isTransient } from '../scene/graph/transient-nodes.js';
import { unsavedWarnings } from '../scene/graph/unsaved.js';
import type { Schema } from '../schema/schema.js';

/** Takes the warnings that concern a node, and the nodes that its schema stores in its place, such as a map's layers. */
export function takeWarningsOf(node: SceneNode, schema: Schema): string[] {
  const listed = schema.children && new Set(schema.children(node as never));
  const holders = [node];
  if (listed)
    for (const holder of holders)
      for (const child of childrenOf(holder)) if (!listed.has(child) && !isTransient(child)) holders.push(child);
  return holders
    .flatMap((holder) => [holder, ...holder.components])
    .flatMap((part) => {
      const warning = unsavedWarnings.get(part)?.();
      if (warning !== undefined) unsavedWarnings.delete(part);
      return warning ?? [];
    });
}
