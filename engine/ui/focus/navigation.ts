import { Rect } from '../../math/rect.js';
import { distance, type Vector2 } from '../../math/vector.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { ancestorsOf, isInSubtree, nodeInScene, weakRefTo } from '../base/node-utils.js';
import { viewBoxOf } from '../base/views.js';
import { type Direction, semanticsOf } from './semantics.js';

/** A sideways gap counts this many times as much against a candidate as a gap straight ahead. */
const SIDEWAYS_COST = 4;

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
export function neighbourOf(from: SceneNode, direction: Direction, all: readonly SceneNode[]): SceneNode | undefined {
  const start = rotatedTo(viewBoxOf(from), direction);
  const ahead = ranked(all, (node) =>
    node === from ? Infinity : costOf(start, rotatedTo(viewBoxOf(node), direction)),
  );
  const containers = ancestorsOf(from).filter(
    (node) => node !== from && (semanticsOf(node)?.role ?? 'none') !== 'none',
  );
  for (const container of [...containers, undefined]) {
    const candidates = container ? within(container, ahead) : ahead;
    // When focus enters a scroll view from outside, nodes in sight come before clipped nodes.
    const scrolls = container !== undefined && semanticsOf(container)?._reveal !== undefined;
    const found = candidates.find((node) => scrolls || node.hitTest(node.boundingBox.center)) ?? candidates[0];
    if (found) return found;
  }
  const menu = containers.find((node) => semanticsOf(node)?.role === 'menu');
  const items = menu ? within(menu, all) : [];
  return direction === 'down' ? items[0] : direction === 'up' ? items.at(-1) : undefined;
}

function within(top: SceneNode, nodes: readonly SceneNode[]): SceneNode[] {
  return nodes.filter((node) => isInSubtree(node, top));
}

/** The nodes with a finite cost, cheapest first. A tie, as under a wide control, goes to the first in reading order. */
function ranked(nodes: readonly SceneNode[], cost: (node: SceneNode) => number): SceneNode[] {
  return nodes
    .map((node) => ({ node, cost: Math.round(cost(node) * 1000) }))
    .filter((each) => Number.isFinite(each.cost))
    .sort((first, second) => first.cost - second.cost)
    .map(({ node }) => node);
}

/** The cost of a move in +x from one box to another. It is infinite if the second box does not lie ahead. */
function costOf(from: Rect, to: Rect): number {
  if (to.center.x <= from.right || to.x < from.center.x) return Infinity;
  const sideways = Math.max(0, to.y - from.top, from.y - to.top);
  return to.x - from.right + SIDEWAYS_COST * sideways;
}

/** The box in a space where the direction is +x. */
function rotatedTo({ x, y, width, height, right, top }: Rect, direction: Direction): Rect {
  if (direction === 'left' || direction === 'right')
    return new Rect(direction === 'left' ? -right : x, y, width, height);
  return new Rect(direction === 'down' ? -top : y, x, height, width);
}
