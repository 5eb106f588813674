import type { Vector2 } from '../../math/vector.js';
import { listenersOf } from '../../scene/graph/listener.js';
import { pressHandlingOf } from '../../scene/graph/press-handling.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { SceneLayer } from '../../scene/scene-layer.js';
import type { SceneView } from '../../scene/scene-view.js';
import { viewsOf } from './views.js';

/** The front view whose viewport holds a point, given in view coordinates. */
export function frontViewAt(scene: SceneLayer, point: Readonly<Vector2>): SceneView | undefined {
  return viewsOf(scene).findLast((view) => view.visible && view.viewport.containsPoint(point));
}

/** Calls the base class's `nodesAt`, because a user's subclass may have an unrelated member of that name. */
export function nodesAt(scene: SceneLayer, point: Readonly<Vector2>): SceneNode[] {
  return SceneLayer.prototype.nodesAt.call(scene, point);
}

/** Whether a node keeps a press from the nodes behind it. A node that is only drawn in front covers nothing. */
export function swallowsPresses(node: SceneNode): boolean {
  return listenersOf(node).some((listener) => pressHandlingOf(listener) === 'swallows');
}
