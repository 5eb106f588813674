import { nameOfNode } from '../diagnostics/common/describe.js';
import { clamp } from '../math/scalar.js';
import type { Vector2 } from '../math/vector.js';
import type { SceneNode } from '../scene/graph/scene-node.js';
import { SceneLayer } from '../scene/scene-layer.js';
import type { SceneView } from '../scene/scene-view.js';
import { ancestorsOf } from '../ui/base/node-utils.js';
import { seeingViewOf, seenBoxOf, viewBoxOf } from '../ui/base/views.js';
import { ScrollView } from '../ui/widgets/scroll-view.js';
import { visiblePointOf, visiblePointsOf } from './target-point.js';

/** How many points of a scroll view to try the wheel at, before it counts as out of reach. */
const MAX_POINTS = 5;
/** The most turns at one point that may go to scroll views within the one that should move. */
const MAX_TURNS = 20;
/** Offsets that differ by less than this, in the scroll view's units, count as the same. */
const TOLERANCE = 0.01;

/** Turns the wheel at a point of the view. `by` is how far the content should move. */
export type Wheel = (at: Vector2, by: Vector2) => void;

export const offsetOf = (view: ScrollView): Vector2 => ({ x: view._axisOf('x').offset, y: view._axisOf('y').offset });

/** The scroll views whose content holds a node, innermost first. */
export function scrollViewsAround(node: SceneNode): ScrollView[] {
  const ancestors = ancestorsOf(node);
  const views: ScrollView[] = [];
  for (let each = node.parent; each; each = each.parent)
    if (each instanceof ScrollView && ancestors.includes(each.content)) views.push(each);
  return views;
}

/** Brings a node to the middle of each scroll view that hides it. Returns the reason if a scroll view does not move. */
export function scrollIntoView(node: SceneNode, wheel: Wheel): string | undefined {
  const sized = node.width * node.height > 0 ? node : (node.findAll((each) => each.width * each.height > 0)[0] ?? node);
  const views = scrollViewsAround(sized);
  // Moving an outer view changes which part of an inner one shows, so a second pass may be needed.
  for (const view of [...views, ...views]) {
    if (visiblePointOf(sized)) break;
    const failure = visiblePointOf(view) ? undefined : scrollIntoView(view, wheel);
    if (failure) return failure;
    if (!scrollTo(view, offsetThatShows(view, sized, views), wheel))
      return `it is scrolled out of view, and the wheel does not move ${nameOfNode(view)}`;
  }
  return undefined;
}

/** Scrolls to an offset, or as near as the range allows. Returns false if the wheel does not get there. */
export function scrollTo(view: ScrollView, offset: Vector2, wheel: Wheel): boolean {
  const rest = (axis: 'x' | 'y'): number => clamp(offset[axis], 0, view._axisOf(axis).limit) - offsetOf(view)[axis];
  const isThere = (): boolean => Math.abs(rest('x')) + Math.abs(rest('y')) < TOLERANCE;
  if (isThere()) return true;
  for (const [point, sceneView] of wheelPointsOf(view)) {
    // A scroll view within this one takes the wheel until it reaches its own end.
    for (let turns = 0, before = ''; turns < MAX_TURNS && before !== offsetsWithin(view); turns++) {
      before = offsetsWithin(view);
      const [from, to] = [
        { x: 0, y: 0 },
        { x: -rest('x'), y: rest('y') },
      ].map((local) => sceneView.worldToView(view.localToWorld(local)));
      wheel(point, { x: to.x - from.x, y: to.y - from.y });
      if (isThere()) return true;
    }
  }
  return false;
}

/** The offset that puts a node in the middle of the part of a scroll view that shows. It is the present one if the node is there. */
function offsetThatShows(view: ScrollView, node: SceneNode, views: readonly ScrollView[]): Vector2 {
  const sceneView = seeingViewOf(view) as SceneView;
  const aim = viewBoxOf(node, sceneView).center;
  for (const inner of views.slice(0, views.indexOf(view))) {
    const { x, y, right, top } = viewBoxOf(inner, sceneView);
    Object.assign(aim, { x: clamp(aim.x, x, right), y: clamp(aim.y, y, top) });
  }
  const [seen, offset] = [seenBoxOf(view, sceneView), offsetOf(view)];
  if (seen.containsPoint(aim)) return offset;
  const [from, to] = [aim, seen.center].map((point) => view.worldToLocal(sceneView.viewToWorld(point)));
  return { x: offset.x - (to.x - from.x), y: offset.y + (to.y - from.y) };
}

/** Where to turn the wheel. Points at which the scroll view is the front one come first. */
function* wheelPointsOf(view: ScrollView): Generator<[Vector2, SceneView]> {
  const others: [Vector2, SceneView][] = [];
  let left = MAX_POINTS;
  for (const each of visiblePointsOf(view)) {
    const [front] = SceneLayer.prototype.nodesAt.call(view.scene as SceneLayer, each[0]);
    let nearest: SceneNode | undefined = front;
    while (nearest && !(nearest instanceof ScrollView)) nearest = nearest.parent;
    if (nearest !== view) others.push(each);
    else if (left-- > 0) yield each;
  }
  yield* others.slice(0, MAX_POINTS);
}

function offsetsWithin(view: ScrollView): string {
  const inner = view.content.findAll((node) => node instanceof ScrollView) as ScrollView[];
  return JSON.stringify([view, view.content, ...inner].map((each) => each instanceof ScrollView && offsetOf(each)));
}
