import { Rect } from '../../math/rect.js';
import { distance, type Vector2 } from '../../math/vector.js';
import { type NodeReference, referenceTo } from '../../scene/graph/node-reference.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { isWithin } from '../../scene/graph/traversal.js';
import { ancestorsOf, viewBoxOf } from '../base/node-utils.js';
import { type Direction, semanticsOf } from './semantics.js';

/** How much a sideways gap counts against a candidate, beside one straight ahead. */
const SIDEWAYS_COST = 4;

/** Where a node lay, kept for when it has gone. */
export interface Place {
  /** In view coordinates. */
  readonly center: Vector2;
  /** Nearest first, without the root. */
  readonly ancestors: readonly NodeReference[];
}

export function placeOf(node: SceneNode): Place {
  return { center: viewBoxOf(node).center, ancestors: ancestorsOf(node).slice(1, -1).map(referenceTo) };
}

/** Where focus goes when its node has gone: to the nearest within the closest ancestor that still has one. */
export function fallbackFocus({ center, ancestors }: Place, all: readonly SceneNode[]): SceneNode | undefined {
  for (const { node: ancestor } of ancestors) {
    if (!ancestor) continue;
    const [heir] = ranked(within(ancestor, all), (node) => distance(center, viewBoxOf(node).center));
    if (heir) return heir;
  }
  return undefined;
}

/** Where focus goes from a node in a direction. It stays within each container for as long as it can; a menu wraps. */
export function neighbourOf(from: SceneNode, direction: Direction, all: readonly SceneNode[]): SceneNode | undefined {
  const start = turned(viewBoxOf(from), direction);
  const ahead = ranked(all, (node) => (node === from ? Infinity : costOf(start, turned(viewBoxOf(node), direction))));
  const containers = ancestorsOf(from).filter(
    (node) => node !== from && (semanticsOf(node)?.role ?? 'none') !== 'none',
  );
  for (const container of [...containers, undefined]) {
    const candidates = container ? within(container, ahead) : ahead;
    // From outside a scroll view, what it shows comes before what it has clipped away.
    const scrolls = container !== undefined && semanticsOf(container)?._reveal !== undefined;
    const found = candidates.find((node) => scrolls || node.hitTest(node.boundingBox.center)) ?? candidates[0];
    if (found) return found;
  }
  const menu = containers.find((node) => semanticsOf(node)?.role === 'menu');
  const items = menu ? within(menu, all) : [];
  return direction === 'down' ? items[0] : direction === 'up' ? items.at(-1) : undefined;
}

function within(top: SceneNode, nodes: readonly SceneNode[]): SceneNode[] {
  return nodes.filter((node) => isWithin(node._data, top._data));
}

/** Those with a finite cost, cheapest first. Between equals, as under a wide control, the first in reading order wins. */
function ranked(nodes: readonly SceneNode[], cost: (node: SceneNode) => number): SceneNode[] {
  return nodes
    .map((node) => ({ node, cost: Math.round(cost(node) * 1000) }))
    .filter((each) => Number.isFinite(each.cost))
    .sort((first, second) => first.cost - second.cost)
    .map(({ node }) => node);
}

/** The cost of a move in +x from one box to another. Infinite if that does not lie ahead. */
function costOf(from: Rect, to: Rect): number {
  if (to.center.x <= from.right || to.x < from.center.x) return Infinity;
  const sideways = Math.max(0, to.y - from.top, from.y - to.top);
  return to.x - from.right + SIDEWAYS_COST * sideways;
}

/** The box in a space where the direction is +x. */
function turned({ x, y, width, height, right, top }: Rect, direction: Direction): Rect {
  if (direction === 'left' || direction === 'right')
    return new Rect(direction === 'left' ? -right : x, y, width, height);
  return new Rect(direction === 'down' ? -top : y, x, height, width);
}
