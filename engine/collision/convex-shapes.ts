import earcut from 'earcut';
import { throwInvalidNumber } from '../checks/checks.js';
import { copyPath } from '../math/geometry.js';
import type { Vector2 } from '../math/vector.js';
import { areaOf, turnAt, withoutStraightCorners } from './outline.js';
import { crossesItself } from './self-crossing.js';
import { Shape } from './shape.js';

const MAX_POINTS = 10_000;

/**
 * Splits a polygon into a few convex shapes that cover it exactly. The polygon may be concave and wound either way,
 * and may have up to 10,000 points. It throws if the outline crosses itself or encloses no area.
 */
export function convexShapes(points: readonly Readonly<Vector2>[]): Shape[] {
  return splitPolygon('convexShapes', points);
}

/** `convexShapes` for another call, which the errors name. */
export function splitPolygon(call: string, points: readonly Readonly<Vector2>[]): Shape[] {
  if (points?.length > MAX_POINTS)
    throwInvalidNumber(`${call}: the number of points`, `at most ${MAX_POINTS}`, points.length);
  const outline = withoutStraightCorners(copyPath(call, points, 3));
  if (outline.length < 3) throw new RangeError(`${call}: the outline encloses no area. For a thin wall, use a box.`);
  const area = areaOf(outline);
  if (area < 0) outline.reverse();
  const cornersOf = (part: readonly number[]): Vector2[] => part.map((index) => outline[index]);
  const triangles = crossesItself(outline) ? [] : trianglesOf(outline);
  // Earcut may also fail on an outline that touches itself in many places, which shows in the area.
  const covered = triangles.reduce((sum, triangle) => sum + areaOf(cornersOf(triangle)), 0);
  if (!(Math.abs(covered / Math.abs(area) - 1) < 1e-6))
    throw new RangeError(`${call}: the outline crosses itself. Give its points in order round the edge.`);
  return mergeWhileConvex(outline, triangles)
    .map((part) => withoutStraightCorners(cornersOf(part)))
    .filter((corners) => corners.length >= 3)
    .map((corners) => new Shape(corners, 0, isUprightBox(corners)));
}

/** Each triangle is three indices into the outline, counter-clockwise. */
function trianglesOf(outline: readonly Vector2[]): number[][] {
  const indices = earcut(outline.flatMap(({ x, y }) => [x, y]));
  return Array.from({ length: indices.length / 3 }, (_, at) => {
    const [a, b, c] = indices.slice(3 * at, 3 * at + 3);
    return areaOf([outline[a], outline[b], outline[c]]) < 0 ? [c, b, a] : [a, b, c];
  });
}

/** An edge of a part, from the corner with index `from`. It is linked to its neighbours round the part. */
interface Edge {
  readonly from: number;
  previous: Edge;
  next: Edge;
}

/** Hertel and Mehlhorn's method: removes each diagonal whose two sides make a convex part together. */
function mergeWhileConvex(outline: readonly Vector2[], triangles: readonly number[][]): number[][] {
  const edges = new Set<Edge>();
  const edgesByEnds = new Map<number, Edge>();
  const keyOf = (from: number, to: number): number => from * outline.length + to;
  const staysConvex = (arriving: Edge, leaving: Edge): boolean =>
    turnAt(outline[arriving.from], outline[leaving.from], outline[leaving.next.from]) >= 0;

  for (const triangle of triangles) {
    const sides = triangle.map((from) => ({ from }) as Edge);
    for (const [at, side] of sides.entries()) link(side, sides[(at + 1) % 3]);
    for (const side of sides) edgesByEnds.set(keyOf(side.from, side.next.from), side);
    for (const side of sides) edges.add(side);
  }
  for (const edge of edges) {
    const twin = edgesByEnds.get(keyOf(edge.next.from, edge.from));
    if (!twin || !staysConvex(edge.previous, twin.next) || !staysConvex(twin.previous, edge.next)) continue;
    link(edge.previous, twin.next);
    link(twin.previous, edge.next);
    edges.delete(edge);
    edges.delete(twin);
  }
  const parts: number[][] = [];
  for (const first of edges) {
    const part: number[] = [];
    for (let edge = first; edges.delete(edge); edge = edge.next) part.push(edge.from);
    parts.push(part);
  }
  return parts;
}

function link(edge: Edge, next: Edge): void {
  edge.next = next;
  next.previous = edge;
}

function isUprightBox(corners: readonly Vector2[]): boolean {
  const isAlongAxis = ({ x, y }: Vector2, at: number): boolean =>
    x === corners[(at + 1) % 4].x || y === corners[(at + 1) % 4].y;
  return corners.length === 4 && corners.every(isAlongAxis);
}
