// Which targets a drag by keys can move to.

import type { Rect } from '../../math/rect.js';
import type { Vector2 } from '../../math/vector.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import { hitTestInView } from '../../scene/graph/parallax-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import type { SceneLayer } from '../../scene/scene-layer.js';
import { ancestorsOf, isInSubtree } from '../base/node-utils.js';
import { seeingViewOf, seenBoxOf } from '../base/views.js';
import { rotatedBoxOf } from '../focus/edge-index.js';
import { type SceneSemantics, semanticsByScene } from '../focus/scene-semantics.js';
import { type Direction, scrolls, semanticsOf } from '../focus/semantics.js';
import { scrollViewsAmong } from './auto-scroll.js';
import type { DragSession } from './drag-session.js';
import type { DropTarget } from './drop-target.js';

const MIDDLE = { x: 0.5, y: 0.5 };
/** The places to test, best first, as shares of a node's width and height. */
const SAMPLES = /* @__PURE__ */ [0.5, 0.1, 0.9].flatMap((y) => [0.5, 0.1, 0.9].map((x) => ({ x, y })));
/** A search of a list gives up after this many screenfuls. */
const MAX_PAGES = 50;

/** The point at some shares of a rectangle's width and height. */
export const pointIn = ({ x, y, width, height }: Rect, shares: Readonly<Vector2>): Vector2 => ({
  x: x + shares.x * width,
  y: y + shares.y * height,
});

/**
 * A place where a pointer could reach a node, as shares of the part that is in sight, or undefined if there is none.
 * A node that is scrolled out of sight can be reached if its scroll view can.
 * @param known The answers for scroll views so far. Each test searches the whole scene.
 */
export function uncoveredSpotOf<Data>(
  session: DragSession<Data>,
  node: SceneNode,
  known = new Map<SceneNode, Vector2 | undefined>(),
): Vector2 | undefined {
  const view = seeingViewOf(node);
  if (!view?.shows(node)) return undefined;
  const box = seenBoxOf(node, view);
  const scrollView = scrollViewAround(node);
  const isHit = (spot: Vector2): boolean => hitTestInView(node, view, view.viewToWorld(pointIn(box, spot)));
  const inSight = box.width * box.height > 0 ? SAMPLES.filter(isHit) : [];
  if (inSight.length > 0) {
    const spot = inSight.find((each) => session.nodesUnder(pointIn(box, each)).includes(node));
    // What covers a node changes as it scrolls.
    return spot && scrollView ? MIDDLE : spot;
  }
  if (scrollView && !known.has(scrollView)) known.set(scrollView, uncoveredSpotOf(session, scrollView, known));
  return scrollView && known.get(scrollView) && MIDDLE;
}

export const scrollViewAround = (node: SceneNode): SceneNode | undefined => ancestorsOf(node).slice(1).find(scrolls);

/**
 * A `ListView` has rows only near its sight. If none of them ahead of a node accepts the drag, this scrolls on to the
 * first that does, and returns it. Otherwise it returns undefined, and the list is where it was.
 */
export function searchList<Data>(
  session: DragSession<Data>,
  from: SceneNode,
  direction: Direction,
): DropTarget<Data> | undefined {
  const list = scrollViewsAmong(ancestorsOf(from).slice(1)).find((each) => semanticsOf(each)?.role === 'list');
  if (!list) return undefined;
  const isAcross = direction === 'left' || direction === 'right';
  const key = isAcross ? 'scrollX' : 'scrollY';
  const page =
    localBoundsOf(list)[isAcross ? 'width' : 'height'] * (direction === 'left' || direction === 'up' ? -1 : 1);
  const edgeOf = ({ node }: DropTarget<Data>): number => rotatedBoxOf(node, direction).x;
  const firstPast = (edge: number): DropTarget<Data> | undefined =>
    [...session.accepting]
      .filter((target) => target.node !== list && isInSubtree(target.node, list) && edgeOf(target) >= edge)
      .sort((first, second) => edgeOf(first) - edgeOf(second))[0];
  if (firstPast(rotatedBoxOf(from, direction).center.x)) return undefined;
  const start = list[key];
  const { keptNodes } = semanticsByScene.get(list.scene as SceneLayer) as SceneSemantics;
  // The row that the search starts from must outlast a search that finds nothing.
  keptNodes.add(from);
  try {
    for (let pages = 0; pages < MAX_PAGES && list._axisOf(isAcross ? 'x' : 'y').canMove(page); pages++) {
      const [before, { x: near, width: length }] = [list[key], rotatedBoxOf(list, direction)];
      list[key] += page;
      if (!session.survey()) break;
      // The rows that were in sight before have been looked at.
      const found = firstPast(near + length * (1 - (list[key] - before) / page));
      if (found) return found;
    }
    list[key] = start;
    return undefined;
  } finally {
    if (!(from === session.source && session.isLive)) keptNodes.delete(from);
  }
}
