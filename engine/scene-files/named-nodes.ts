import { quote } from '../formats/common/format-error.js';
import type { SceneNode } from '../scene/graph/scene-node.js';
import { isKindOf } from '../schema/define-schema.js';
import type { ClassOf } from '../schema/property-types.js';
import type { LoadedFile } from './loaded-file.js';
import { SEPARATOR } from './scene-data.js';

/** The classes of the nodes that code needs, by the nodes' names. */
export type NodeClasses = Readonly<Record<string, ClassOf<SceneNode>>>;

/** Finds the id of each named node. The file's own nodes go before those inside its prefab instances. */
export function findNamedNodes({ file, schemas }: LoadedFile, classes: NodeClasses): Map<string, string> {
  const ids = new Map<string, string>();
  for (const [name, kind] of Object.entries(classes)) {
    const all = file.expanded.filter(({ properties }) => (properties.name as string)?.normalize() === name.normalize());
    const own = all.filter(({ id }) => !id.includes(SEPARATOR));
    const [node, twin] = own.length > 0 ? own : all;
    if (!node) throw file.source.error(['nodes'], `No node has the name ${quote(name)}, which the game needs.`);
    if (twin)
      throw file.errorIn(twin, new Error('Another node has this name too, and the game needs just one. Rename one.'));
    if (!isKindOf(schemas.named(node.type).class, kind))
      throw file.errorIn(node, new Error(`The game needs this node to be a ${kind.name}.`));
    ids.set(name, node.id);
  }
  return ids;
}
