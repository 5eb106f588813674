// The physics entry point is bundled with its own copy of this file, so it imports only types.

import type { SceneNode } from '../../scene/graph/scene-node.js';
import type { TileMapComponent } from '../../tilemap/tile-map-component.js';

/** Returns the component. A wrong node or layer name throws now, while the loader can still name the line. */
export function checkedOnMap<Kind extends TileMapComponent>(component: Kind, node: SceneNode): Kind {
  component.layersIn(node);
  return component;
}
