import { boundsOf } from '../../math/geometry.js';
import { Rect } from '../../math/rect.js';
import { clamp } from '../../math/scalar.js';
import type { Size, Vector2 } from '../../math/vector.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import { parallaxOffsetOf } from '../../scene/graph/parallax-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { ClipNode } from '../../scene/nodes/clip-node.js';
import { SceneLayer } from '../../scene/scene-layer.js';
import type { SceneView } from '../../scene/scene-view.js';

/** Reads the base class's `views`, because a user's subclass may have an unrelated member of that name. */
export function viewsOf(scene: SceneLayer): SceneLayer['views'] {
  return Reflect.get(SceneLayer.prototype, 'views', scene);
}

/** The first view that shows a node, or else its scene's first view. Undefined outside a scene. */
export function mainViewOf(node: SceneNode): SceneView | undefined {
  const views = node.scene && viewsOf(node.scene);
  return views && views.length > 1 ? (views.find((view) => view.shows(node)) ?? views[0]) : views?.[0];
}

/** The first view whose camera has the node's middle in sight, or else the main view. */
export function seeingViewOf(node: SceneNode): SceneView | undefined {
  const views = node.scene ? viewsOf(node.scene) : [];
  const sees = (view: SceneView): boolean =>
    view.shows(node) && view.viewport.containsPoint(viewBoxOf(node, view).center);
  return (views.length > 1 && views.find(sees)) || mainViewOf(node);
}

/** The part of an area that lies in a view's viewport. A view that fills the window cuts nothing off. */
export function cropToViewport(area: Rect, { viewport }: SceneView, window: Readonly<Size>): Rect {
  if (viewport.x === 0 && viewport.y === 0 && viewport.width === window.width && viewport.height === window.height)
    return area;
  const [x, y] = [Math.max(area.x, viewport.x), Math.max(area.y, viewport.y)];
  const [right, top] = [Math.min(area.right, viewport.right), Math.min(area.top, viewport.top)];
  return new Rect(x, y, Math.max(0, right - x), Math.max(0, top - y));
}

/** Where a view shows a point of a node, given in the world. The two differ only under parallax. */
export function withParallax(node: SceneNode, { x, y }: Readonly<Vector2>, view?: SceneView): Vector2 {
  const offset = parallaxOffsetOf(node, view);
  return { x: x + offset.x, y: y + offset.y };
}

/** The opposite of `withParallax`. The result suits the node's `worldToLocal`. */
export function withoutParallax(node: SceneNode, { x, y }: Readonly<Vector2>, view: SceneView): Vector2 {
  const offset = parallaxOffsetOf(node, view);
  return { x: x - offset.x, y: y - offset.y };
}

/** Converts a movement in view coordinates to a node's own space. */
export function viewMoveToLocal(node: SceneNode, view: SceneView, move: Readonly<Vector2>): Vector2 {
  const [from, to] = [{ x: 0, y: 0 }, move].map((point) => node.worldToLocal(view.viewToWorld(point)));
  return { x: to.x - from.x || 0, y: to.y - from.y || 0 };
}

/** The upright rectangle around a node as a view shows it, in view coordinates. */
export function viewBoxOf(node: SceneNode, view = mainViewOf(node)): Rect {
  const camera = node.scene?.camera;
  if (camera?.rotation === 0 && view === viewsOf(node.scene as SceneLayer)[0]) {
    const world = node.boundingBox;
    const corner = camera.worldToView(withParallax(node, world, view));
    return new Rect(corner.x, corner.y, world.width * camera.zoom, world.height * camera.zoom);
  }
  const { x, y, right, top } = localBoundsOf(node);
  const corners = [x, right].flatMap((across) => [y, top].map((up) => node.localToWorld({ x: across, y: up })));
  return boundsOf(view ? corners.map((corner) => view.worldToView(withParallax(node, corner, view))) : corners);
}

/** The part of a node's `viewBoxOf` that the rectangular clips around the node, and the view's viewport, leave in sight. */
export function seenBoxOf(node: SceneNode, view = seeingViewOf(node)): Rect {
  const frames = view ? [view.viewport] : [];
  for (let each = node.parent; each; each = each.parent)
    if (each instanceof ClipNode && !each.mask && !each.inverted) frames.push(viewBoxOf(each, view));
  const crop = (box: Rect, { x, y, right, top }: Readonly<Rect>): Rect =>
    boundsOf([
      { x: clamp(box.x, x, right), y: clamp(box.y, y, top) },
      { x: clamp(box.right, x, right), y: clamp(box.top, y, top) },
    ]);
  return frames.reduce<Rect>(crop, viewBoxOf(node, view));
}
