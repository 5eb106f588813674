import { checkFunction, checkKeys, describe } from '../checks/checks.js';
import { SceneNode } from '../scene/graph/scene-node.js';
import { checkAssetValue } from '../schema/asset-links.js';
import type { AssetLink } from '../schema/json.js';
import type { SchemaList } from '../schema/schema.js';
import { SchemaSet } from '../schema/schema-set.js';
import { messageOf } from '../schema/value-error.js';
import { type Identity, identities } from './identity.js';
import { type LiveItem, LiveTree, type LiveTreeOptions } from './live-tree.js';
import type { Item } from './scene-data.js';
import { TreeBuilder } from './tree-builder.js';

/** Options for `cloneNode`. */
export interface CloneNodeOptions extends LiveTreeOptions {
  /** The kinds that the subtree may hold. */
  readonly schemas?: SchemaList;
}

/**
 * Copies a node and its descendants, as saving and loading would. The copy has no parent. It shares the original's
 * assets, even those that no file gave. References within the subtree point to the copies, and others stay as they are.
 */
export function cloneNode<Kind extends SceneNode>(node: Kind, options: CloneNodeOptions = {}): Kind {
  if (!(node instanceof SceneNode)) throw new TypeError(`cloneNode: expected a SceneNode, but got ${describe(node)}.`);
  checkKeys('cloneNode', options, ['schemas', 'filter']);
  if (options.filter !== undefined) checkFunction('cloneNode: filter', options.filter);
  const schemas = new SchemaSet('cloneNode', options.schemas ?? []);
  const tree = new LiveTree('cloneNode', node, schemas, options);
  const originals = tree.items.map(({ instance }): object => instance);
  const ids = new Map(originals.map((instance, index) => [instance, String(index)]));
  const [assets, outside] = [new Map<AssetLink, unknown>(), new Map<string, object>()];

  const encoder = tree.encoderWith({
    asset(value) {
      checkAssetValue(value);
      const link = { $asset: '', address: '' };
      assets.set(link, value);
      return link;
    },
    isSaved: (target) => ids.has(target),
    reference(target) {
      const id = ids.get(target) ?? `outside ${outside.size}`;
      if (!ids.has(target)) outside.set(id, target);
      return id;
    },
  });
  const itemOf = (item: LiveItem): Item => ({
    id: ids.get(item.instance) as string,
    type: item.schema.type,
    properties: tree.propertiesOf(item, encoder),
  });
  const nodes = tree.nodes.map((each) => ({
    ...itemOf(each),
    parent: each.parent && ids.get(each.parent.instance),
    components: each.components.map(itemOf),
  }));
  // A copy of a prefab instance is an instance too, under ids of its own.
  const identityOf = ({ id }: Item): Identity => ({ ...identities.get(originals[Number(id)]), id: undefined });
  const errorIn = ({ type }: Item, cause: unknown): Error =>
    new Error(`cloneNode: in a ${type}: ${messageOf(cause)}`, { cause });
  return new TreeBuilder({ nodes, schemas, assets, identityOf, errorIn }, outside).build() as Kind;
}
