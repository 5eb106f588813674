import type { Application } from '../../core/application.js';
import type { Layer } from '../../core/layer.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { subtreeOf } from '../../scene/graph/traversal.js';
import { SceneLayer } from '../../scene/scene-layer.js';
import { toolLayers } from './tool-layers.js';

declare module '../../core/layer.js' {
  interface Layer {
    /** Override it to add your own state, as plain data, to snapshots and to a recording's checksums. */
    onSnapshot?(): unknown;
  }
}

declare module '../../scene/graph/scene-node.js' {
  interface SceneNode {
    /** Override it to add your own state, as plain data, to snapshots and to a recording's checksums. */
    onSnapshot?(): unknown;
  }
}

/** The app's own layers, bottom first. */
export function layersOf(app: Application): Layer[] {
  return app.layers._layers.filter((layer) => !toolLayers.has(layer));
}

/** A layer's nodes from the root on, each before its children. */
export function nodesOf(layer: Layer): SceneNode[] {
  return layer instanceof SceneLayer ? subtreeOf(layer.root._data).map(({ node }) => node) : [];
}

/** How many layers and nodes an app has, with the slots that removed nodes have left free. It visits no node. */
export function countItems(app: Application): number {
  let count = 0;
  for (const layer of app.layers._layers)
    count += 1 + (layer instanceof SceneLayer ? (layer.root._data.store?.slots.nodes.length ?? 0) : 0);
  return count;
}
