import type { AssetAddress } from '../assets/asset.js';
import { baseOf } from '../assets/urls.js';
import { checkFunction, checkKeys, describe } from '../checks/checks.js';
import { SceneNode } from '../scene/graph/scene-node.js';
import { SceneLayer } from '../scene/scene-layer.js';
import type { SchemaList } from '../schema/schema.js';
import { SchemaSet } from '../schema/schema-set.js';
import { formatScene } from './format-scene.js';
import { identities } from './identity.js';
import { LiveTree, type LiveTreeOptions } from './live-tree.js';
import { SceneWriter } from './scene-writer.js';

/** Options for `saveScene`. */
export interface SaveSceneOptions extends LiveTreeOptions {
  /** The kinds that the tree may hold. */
  readonly schemas?: SchemaList;
  /**
   * Where the file will lie, so that its addresses can be relative. The default is the file that the root was loaded
   * from, or else the page's folder, or in Node the working folder.
   */
  readonly address?: AssetAddress;
}

/**
 * Returns the text of a scene file for a scene or a subtree. It holds what the schemas describe, and no listeners,
 * callbacks, actions or timers. A class with no schema is an error, and so is an asset that no file gave.
 */
export function saveScene(top: SceneLayer | SceneNode, options: SaveSceneOptions = {}): string {
  const scene = top instanceof SceneLayer ? top : undefined;
  const root = scene ? scene.root : top;
  if (!(root instanceof SceneNode))
    throw new TypeError(`saveScene: expected a SceneLayer or a SceneNode, but got ${describe(top)}.`);
  checkKeys('saveScene', options, ['schemas', 'address', 'filter']);
  if (options.filter !== undefined) checkFunction('saveScene: filter', options.filter);
  const schemas = new SchemaSet('saveScene', options.schemas ?? []);
  const address = baseOf(undefined, options.address ?? identities.get(root)?.whole?.file.address);
  return formatScene(new SceneWriter(new LiveTree('saveScene', root, schemas, options), schemas, address).write(scene));
}
