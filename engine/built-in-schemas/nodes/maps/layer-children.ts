// A map's layers are no nodes of a scene file. The file holds a layer's children as the map's, and the layer names them.

import { childrenOf } from '../../../scene/graph/node-access.js';
import type { SceneNode } from '../../../scene/graph/scene-node.js';
import { isTransient } from '../../../scene/graph/transient-nodes.js';
import { ValueError } from '../../../schema/value-error.js';
import type { MapLayer } from '../../../tilemap/map-layer.js';
import type { TileMap } from '../../../tilemap/tile-map.js';
import { restoreOrder } from '../../values/child-order.js';

const isLayerOf = (map: TileMap, node: SceneNode): boolean => map._allLayers.includes(node as MapLayer);

/** The children of a map, or of one of its layers, that code has added. */
export function addedChildrenOf(map: TileMap, parent: SceneNode): SceneNode[] {
  return childrenOf(parent).filter((child) => !isLayerOf(map, child) && !isTransient(child));
}

/** The layers that are still in the map. */
export function presentLayersOf(map: TileMap): MapLayer[] {
  const isPresent = (layer: MapLayer | undefined): boolean =>
    !layer || (layer.parent !== undefined && isPresent(layer._fileGroup));
  return map._allLayers.filter(isPresent);
}

/** What has been added to the map and to its layers, in the order that loading gives the map's children. */
export function savedChildrenOf(map: TileMap): SceneNode[] {
  return [map, ...presentLayersOf(map)]
    .flatMap((parent) => addedChildrenOf(map, parent))
    .sort((first, second) => first.zOrder - second.zOrder);
}

/** Puts a layer's children under it. A node that the file has elsewhere than under the map stays there. */
export function moveToLayer(map: TileMap, layer: MapLayer, children: readonly (SceneNode | undefined)[]): void {
  for (const child of children) {
    if (child?.parent !== map) continue;
    child.detach();
    layer.addChild(child);
  }
}

/** Where `zOrder`s tie, a loaded map has its layers in the file's order, and behind their other siblings. */
function loadedOrderOf(map: TileMap, parent: SceneNode): SceneNode[] {
  const layers = map._allLayers.filter((layer) => layer.parent === parent);
  return [...layers, ...addedChildrenOf(map, parent)].sort((first, second) => first.zOrder - second.zOrder);
}

export function restoreLayerOrder(map: TileMap): void {
  for (const parent of [map, ...map._allLayers]) restoreOrder(parent, loadedOrderOf(map, parent));
}

/** Throws if a layer is in a place that loading would not give it. */
export function checkLayerPlaces(map: TileMap): void {
  const moved = map._allLayers.find(({ parent, _fileGroup: group }) => parent && parent !== (group ?? map));
  if (moved)
    throw new ValueError(`cannot hold that the layer "${moved.name}" has another parent. Put it back before saving.`);
  for (const parent of [map, ...presentLayersOf(map)]) {
    const children = childrenOf(parent).filter((child) => !isTransient(child));
    const behind = loadedOrderOf(map, parent).find((child, index) => child !== children[index]);
    if (behind)
      throw new ValueError(
        `cannot hold that the layer "${behind.name}" is in front of a sibling with the same zOrder. Give it a higher one.`,
      );
  }
}
