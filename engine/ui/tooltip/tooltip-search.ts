// Finds the tooltip that belongs to a node or a point.

import type { Vector2 } from '../../math/vector.js';
import { hitTestInView } from '../../scene/graph/parallax-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import type { SceneLayer } from '../../scene/scene-layer.js';
import { ancestorsOf, isPausedInTree, isShown } from '../base/node-utils.js';
import { frontViewAt, nodesAt, swallowsPresses } from '../base/pointer-hits.js';
import type { Tooltip } from './tooltip.js';

const tooltipsByScene = /* @__PURE__ */ new WeakMap<SceneLayer, Map<SceneNode, Tooltip>>();

/** A scene's tooltips by node. Of several on one node, the last to be added counts. */
export function tooltipsOf(scene: SceneLayer): Map<SceneNode, Tooltip> {
  if (!tooltipsByScene.has(scene)) tooltipsByScene.set(scene, new Map());
  return tooltipsByScene.get(scene) as Map<SceneNode, Tooltip>;
}

/** A disabled widget keeps its tooltip, which may say why it is disabled. */
export function canShow({ enabled, content, node }: Tooltip): boolean {
  const { scene } = node;
  if (!(enabled && content && scene?.isAttached)) return false;
  return isShown(node) && !isPausedInTree(node) && !scene.app.layers.isCovered(scene);
}

function ownTooltipOf(node: SceneNode): Tooltip | undefined {
  const tooltip = node.scene && tooltipsByScene.get(node.scene)?.get(node);
  return tooltip && canShow(tooltip) ? tooltip : undefined;
}

/** The tooltip of a node, or else of its nearest ancestor that has one. */
export function tooltipAround(node: SceneNode | undefined): Tooltip | undefined {
  return node && ancestorsOf(node).map(ownTooltipOf).find(Boolean);
}

/** The front tooltip at a point in view coordinates. A node that swallows presses hides the tooltips behind it. */
export function tooltipAt(scene: SceneLayer, point: Readonly<Vector2>): Tooltip | undefined {
  const view = frontViewAt(scene, point);
  if (!view) return undefined;
  const world = view.viewToWorld(point);
  // Few nodes have tooltips, so this spares most searches of the whole scene.
  if (![...tooltipsOf(scene).keys()].some((node) => hitTestInView(node, view, world))) return undefined;
  return tooltipAround(nodesAt(scene, point).find((node) => ownTooltipOf(node) || swallowsPresses(node)));
}
