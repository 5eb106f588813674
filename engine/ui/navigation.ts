import { Rect } from '../math/rect.js';
import type { SceneNode } from '../scene/scene-node.js';
import { lineageOf, viewBoxOf } from './nodes.js';
import { type Direction, semanticsOf } from './semantics.js';

/** How much a sideways gap counts against a candidate, beside one straight ahead. */
const SIDEWAYS_COST = 4;

/** Where focus goes from a node in a direction. It stays within each container for as long as it can; a menu wraps. */
export function neighbourOf(from: SceneNode, direction: Direction, all: readonly SceneNode[]): SceneNode | undefined {
  const others = all.filter((node) => node !== from);
  const containers = lineageOf(from).filter((node) => node !== from && (semanticsOf(node)?.role ?? 'none') !== 'none');
  for (const container of [...containers, undefined]) {
    const within = others.filter((node) => !container || lineageOf(node).includes(container));
    // From outside a scroll view, what it shows comes before what it has clipped away.
    const inSight =
      container && semanticsOf(container)?._reveal
        ? []
        : within.filter((node) => node.hitTest(node.boundingBox.center));
    const found = nearestAhead(from, direction, inSight) ?? nearestAhead(from, direction, within);
    if (found) return found;
  }
  const menu = containers.find((node) => semanticsOf(node)?.role === 'menu');
  const items = menu ? all.filter((node) => lineageOf(node).includes(menu)) : [];
  return direction === 'down' ? items[0] : direction === 'up' ? items.at(-1) : undefined;
}

function nearestAhead(from: SceneNode, direction: Direction, candidates: readonly SceneNode[]): SceneNode | undefined {
  const start = turned(viewBoxOf(from), direction);
  let best: SceneNode | undefined;
  let lowest = Infinity;
  for (const node of candidates) {
    const box = turned(viewBoxOf(node), direction);
    if (box.center.x <= start.right || box.x < start.center.x) continue;
    const sideways = Math.max(0, box.y - start.top, start.y - box.top);
    // Between equals, as under a wide control, the first in reading order wins.
    const cost = box.x - start.right + SIDEWAYS_COST * sideways;
    if (cost < lowest - 1e-6) [best, lowest] = [node, cost];
  }
  return best;
}

/** The box in a space where the direction is +x. */
function turned({ x, y, width, height, right, top }: Rect, direction: Direction): Rect {
  if (direction === 'left' || direction === 'right')
    return new Rect(direction === 'left' ? -right : x, y, width, height);
  return new Rect(direction === 'down' ? -top : y, x, height, width);
}
