import { resolveUrl } from '../../formats/common/paths.js';
import { checkItem } from '../../scene-files/check-item.js';
import type { ExpandedNode, Item } from '../../scene-files/scene-data.js';
import { decode } from '../../schema/decode.js';
import { isReference, mapLinks } from '../../schema/json.js';
import type { Schema } from '../../schema/schema.js';
import { atKey, messageOf } from '../../schema/value-error.js';
import { schemaOf } from '../model/queries.js';
import type { SceneDocument } from '../model/scene-document.js';
import type { AssetLibrary } from '../workspace/asset-library.js';
import { baseOf, PLAIN_DECODER } from './plain-values.js';
import { SHAPE_HOLDERS, SHAPE_KEYS } from './shapes.js';

export interface NodeCheck {
  /** What is wrong with the node and its components, by their ids. */
  readonly messages: Map<string, string>;
  /** The ids that they refer to, and the URLs of their assets. */
  readonly needs: Set<string>;
}

/** Checks a node and its components against their schemas, and starts to load their assets. It runs no game code. */
export function checkNode(document: SceneDocument, assets: AssetLibrary, node: ExpandedNode): NodeCheck {
  const { schemas, tree, url } = document;
  const check: NodeCheck = { messages: new Map(), needs: new Set() };
  const checkOne = (item: Item, role: Schema['role']): void => {
    try {
      mapLinks(item.properties, (link) => {
        check.needs.add(isReference(link) ? link.$ref : resolveUrl(url, link.address));
        return link;
      });
      checkItem(item, schemas.named(item.type, role), {
        schemas,
        typeOf: (id) => tree.item(id)?.type,
        onAsset(link) {
          const asset = assets.get(link, url);
          if (asset.state === 'failed') check.messages.set(item.id, `"${link.address}" did not load: ${asset.reason}`);
        },
      });
      checkShapes(document, item);
    } catch (error) {
      check.messages.set(item.id, messageOf(error));
    }
  };
  checkOne(node, 'node');
  for (const item of node.components) checkOne(item, 'component');
  if (document.records.record(node.id)?.prefab !== undefined && !document.prefabOf(node.prefab as string))
    check.messages.set(node.id, `The prefab "${node.prefab}" has not loaded.`);
  return check;
}

/** The engine's own converters find what the types allow, such as a collider's polygon that is not convex. */
function checkShapes(document: SceneDocument, item: Item): void {
  const builtIn = baseOf(document, item, ...SHAPE_HOLDERS);
  for (const key of SHAPE_KEYS) {
    const property = builtIn?.properties[key];
    if (property && property === schemaOf(document, item)?.properties[key])
      atKey(key, () => decode(property, item.properties[key], PLAIN_DECODER));
  }
}
