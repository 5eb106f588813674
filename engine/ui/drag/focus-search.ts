// Which targets a drag by keys can move to.

import { localBoundsOf } from '../../scene/graph/node-access.js';
import { hitTestInView } from '../../scene/graph/parallax-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import type { SceneLayer } from '../../scene/scene-layer.js';
import { ancestorsOf, isInSubtree } from '../base/node-utils.js';
import { seeingViewOf, viewBoxOf } from '../base/views.js';
import { rotatedBoxOf } from '../focus/edge-index.js';
import { type SceneSemantics, semanticsByScene } from '../focus/scene-semantics.js';
import { type Direction, semanticsOf } from '../focus/semantics.js';
import { scrollViewsAmong } from './auto-scroll.js';
import type { DragSession } from './drag-session.js';
import type { DropTarget } from './drop-target.js';

/** The places to test, as shares of a node's width and height. */
const SAMPLES = [0.5, 0.1, 0.9];
/** A search of a list gives up after this many screenfuls. */
const MAX_PAGES = 50;

/**
 * Whether a pointer could reach some part of a node, or, if that node is scrolled out of sight, of its scroll view.
 * @param known The answers for scroll views so far. Each test searches the whole scene.
 */
export function isUncovered<Data>(
  session: DragSession<Data>,
  node: SceneNode,
  known = new Map<SceneNode, boolean>(),
): boolean {
  const view = seeingViewOf(node);
  if (!view?.shows(node)) return false;
  const { x, y, width, height } = viewBoxOf(node, view);
  const points = SAMPLES.flatMap((across) => SAMPLES.map((up) => ({ x: x + across * width, y: y + up * height })));
  const inSight = points.filter(
    (point) => view.viewport.containsPoint(point) && hitTestInView(node, view, view.viewToWorld(point)),
  );
  if (inSight.length > 0) return inSight.some((point) => session.nodesUnder(point).includes(node));
  const [scrollView] = scrollViewsAmong(ancestorsOf(node).slice(1));
  if (scrollView && !known.has(scrollView)) known.set(scrollView, isUncovered(session, scrollView, known));
  return known.get(scrollView) === true;
}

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
