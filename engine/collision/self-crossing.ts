import type { Vector2 } from '../math/vector.js';
import { turnAt } from './outline.js';

interface Edge {
  readonly from: Readonly<Vector2>;
  readonly to: Readonly<Vector2>;
  readonly left: number;
  readonly right: number;
}

/** Whether a counter-clockwise outline passes through itself. One that only touches itself does not. */
export function crossesItself(outline: readonly Readonly<Vector2>[]): boolean {
  const edges = outline.map((from, at) => {
    const to = outline[(at + 1) % outline.length];
    return { from, to, left: Math.min(from.x, to.x), right: Math.max(from.x, to.x) };
  });
  edges.sort((first, second) => first.left - second.left);
  /** The x of each corner that lies on another edge. */
  const touches = new Set<number>();
  for (const [at, edge] of edges.entries()) {
    for (let next = at + 1; next < edges.length && edges[next].left <= edge.right; next++) {
      const other = edges[next];
      const sides = sidesOf(edge, other);
      if (sides > 0) continue;
      if (sides < 0 && sidesOf(other, edge) < 0) return true;
      if (isOn(other.from, edge)) touches.add(other.from.x);
      if (isOn(edge.from, other)) touches.add(edge.from.x);
    }
  }
  // An outline that crosses itself exactly at a corner winds twice or backward round some area beside that corner.
  const xs = [...new Set(outline.map(({ x }) => x))].sort((first, second) => first - second);
  return xs.slice(1).some((x, at) => (touches.has(x) || touches.has(xs[at])) && !windsOnceAt((x + xs[at]) / 2, edges));
}

/** Negative if the ends of `other` lie on opposite sides of an edge's line, and 0 if either lies on it. */
function sidesOf({ from, to }: Edge, other: Edge): number {
  return turnAt(from, to, other.from) * turnAt(from, to, other.to);
}

/** Whether a corner lies on an edge that is not one of its own two. */
function isOn(corner: Readonly<Vector2>, { from, to }: Edge): boolean {
  const isBetween = (corner.x - from.x) * (corner.x - to.x) + (corner.y - from.y) * (corner.y - to.y) <= 0;
  return isBetween && corner !== from && corner !== to && turnAt(from, to, corner) === 0;
}

/** Whether the outline winds once or not at all round each point of a vertical line. */
function windsOnceAt(x: number, edges: readonly Edge[]): boolean {
  const crossings = edges
    .filter(({ left, right }) => left < x && x < right)
    .map(({ from, to }) => ({
      y: from.y + ((to.y - from.y) * (x - from.x)) / (to.x - from.x),
      change: Math.sign(to.x - from.x),
    }))
    .sort((first, second) => first.y - second.y);
  let winding = 0;
  return crossings.every(({ y, change }, at) => {
    winding += change;
    // Edges that lie on each other have no area between them, and may come in either order.
    const isShared = at + 1 < crossings.length && crossings[at + 1].y - y <= 1e-9 * (1 + Math.abs(y));
    return isShared || winding === 0 || winding === 1;
  });
}
