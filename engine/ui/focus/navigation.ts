import type { Rect } from '../../math/rect.js';
import { distance, type Vector2 } from '../../math/vector.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { ancestorsOf, isInSubtree, nodeInScene, weakRefTo } from '../base/node-utils.js';
import { viewBoxOf, withParallax } from '../base/views.js';
import { type EdgeIndex, edgeIndexOf, rotatedBoxOf } from './edge-index.js';
import type { SemanticOrder } from './semantic-order.js';
import { canFocus, type Direction, scrolls, semanticsOf } from './semantics.js';

/** A sideways gap counts this many times as much against a candidate as a gap straight ahead. */
const SIDEWAYS_COST = 4;
/** Costs are counted in whole parts of a view unit, so that rounding errors break no tie. */
const PRECISION = 1000;
/** An index's edges are trusted to within this many view units. */
const SLACK = 0.01;

interface Candidate {
  readonly node: SceneNode;
  readonly cost: number;
  /** With `rank`, the node's place in reading order. */
  readonly layer: number;
  readonly rank: number;
}

/** Where the focused node was, so that a neighbour can be found after the node is removed. */
export interface Place {
  /** In view coordinates. */
  readonly center: Vector2;
  /** Nearest first, without the root. */
  readonly ancestors: readonly WeakRef<SceneNode>[];
}

export function placeOf(node: SceneNode): Place {
  return { center: viewBoxOf(node).center, ancestors: ancestorsOf(node).slice(1, -1).map(weakRefTo) };
}

/** The node that takes over lost focus: the nearest candidate under the closest ancestor that still has any. */
export function fallbackFocus({ center, ancestors }: Place, all: readonly SceneNode[]): SceneNode | undefined {
  for (const ancestor of ancestors.map(nodeInScene)) {
    if (!ancestor) continue;
    const [nearest] = ranked(within(ancestor, all), (node) => distance(center, viewBoxOf(node).center));
    if (nearest) return nearest;
  }
  return undefined;
}

/** The node that focus moves to in a direction. Focus stays within each container while it can, and a menu wraps. */
export function neighbourOf(from: SceneNode, direction: Direction, orders: SemanticOrder[]): SceneNode | undefined {
  const own = orders.find(({ scene }) => scene === from.scene);
  const containers = ancestorsOf(from).filter(
    (node) => node !== from && (semanticsOf(node)?.role ?? 'none') !== 'none',
  );
  for (const container of containers) {
    // When focus enters a scroll view from outside, nodes in sight come before clipped nodes.
    const found = own && nearestAhead(from, direction, [edgeIndexOf(own, container, direction)], !scrolls(container));
    if (found) return found;
  }
  const indices = orders.map((order) => edgeIndexOf(order, order.scene.root, direction));
  const found = nearestAhead(from, direction, indices, true);
  const menu = containers.find((node) => semanticsOf(node)?.role === 'menu');
  if (found || !menu) return found;
  const items = own?.within(menu).filter(canFocus) ?? [];
  return direction === 'down' ? items[0] : direction === 'up' ? items.at(-1) : undefined;
}

/** The cheapest node to move to. A tie, as under a wide control, goes to the first in reading order. */
function nearestAhead(
  from: SceneNode,
  direction: Direction,
  indices: readonly EdgeIndex[],
  prefersInSight: boolean,
): SceneNode | undefined {
  const start = rotatedBoxOf(from, direction);
  const startsInGrid = isInGrid(from);
  let nearest: Candidate | undefined;
  let nearestInSight: Candidate | undefined;
  for (const [layer, index] of indices.entries()) {
    for (const { node, rank, edge } of index.from(start.center.x - SLACK)) {
      const rival = prefersInSight && edge <= index.sightLimit + SLACK ? nearestInSight : nearest;
      // The nodes come nearest first, and none costs less than the gap ahead.
      if (rival && edge - start.right > rival.cost / PRECISION + SLACK) break;
      if (node === from || !canFocus(node)) continue;
      const cost = costOf(start, rotatedBoxOf(node, direction), startsInGrid || isInGrid(node) ? SLACK : 0);
      const candidate = { node, layer, rank, cost: Math.round(cost * PRECISION) };
      if (!Number.isFinite(candidate.cost)) continue;
      if (isBetter(candidate, nearest)) nearest = candidate;
      if (
        prefersInSight &&
        isBetter(candidate, nearestInSight) &&
        node.hitTest(withParallax(node, node.boundingBox.center))
      )
        nearestInSight = candidate;
    }
  }
  return (nearestInSight ?? nearest)?.node;
}

const isInGrid = (node: SceneNode | undefined): boolean =>
  node !== undefined && (semanticsOf(node)?._isGrid ?? isInGrid(node.parent));

const isBetter = (first: Candidate, second: Candidate | undefined): boolean =>
  !second || (first.cost - second.cost || first.layer - second.layer || first.rank - second.rank) < 0;

function within(top: SceneNode, nodes: readonly SceneNode[]): SceneNode[] {
  return nodes.filter((node) => isInSubtree(node, top));
}

/** The nodes with a finite cost, cheapest first. A tie goes to the first in reading order. */
function ranked(nodes: readonly SceneNode[], cost: (node: SceneNode) => number): SceneNode[] {
  return nodes
    .map((node) => ({ node, cost: Math.round(cost(node) * PRECISION) }))
    .filter((each) => Number.isFinite(each.cost))
    .sort((first, second) => first.cost - second.cost)
    .map(({ node }) => node);
}

/**
 * The cost of a move in +x from one box to another. It is infinite if the second box does not lie ahead.
 * @param overlap How far the boxes must overlap sideways to count as in line. With 0, a touching corner is enough.
 */
function costOf(from: Rect, to: Rect, overlap: number): number {
  if (to.center.x <= from.right || to.x < from.center.x) return Infinity;
  const sideways = Math.max(0, to.y - from.top + overlap, from.y - to.top + overlap);
  return to.x - from.right + SIDEWAYS_COST * sideways;
}
