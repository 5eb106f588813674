import type { Shape } from '../collision/shape.js';
import { clamp } from '../math/scalar.js';
import { cos, sin } from '../math/trigonometry.js';
import { magnitude, type Vector2 } from '../math/vector.js';
import type { Outline } from './outline.js';

type Point = Readonly<Vector2>;

/** Lines and points that agree to this fraction of a unit are the same. */
const PRECISION = 1 << 12;

/** One end of an edge, on the line that the edge shares with others. */
interface EdgeEnd {
  readonly point: Point;
  /** The position along the line, in steps of `1 / PRECISION`. */
  readonly along: number;
  /** Whether the edge runs along the line's direction (0) or against it (1). */
  readonly way: number;
  /** 1 where the edge begins on a walk along the line, and -1 where it ends. */
  readonly change: number;
  readonly isOwn: boolean;
}

/**
 * The outline of some shapes. Where two shapes lie side by side, their shared stretch is left out, and edges that
 * continue each other become one.
 *
 * @param neighbours Shapes that only hide the stretches that they share. The outline is open there.
 */
export function mergeShapes(shapes: readonly Shape[], neighbours: readonly Shape[] = []): Outline {
  const lines = new Map<string, EdgeEnd[]>();
  for (const shape of shapes) addEdges(lines, cornersOf(shape), true);
  for (const shape of neighbours) addEdges(lines, cornersOf(shape), false);
  const outline: number[] = [];
  for (const ends of lines.values()) traceLine(ends, outline);
  return outline;
}

/** A circle becomes a polygon, whose sides lie within about a fifth of a unit of it. */
function cornersOf({ points, radius }: Shape): readonly Point[] {
  if (points.length > 1) return points;
  const count = clamp(4 * Math.ceil(1.25 * Math.sqrt(radius)), 16, 128);
  return Array.from({ length: count }, (_, index) => ({
    x: points[0].x + radius * cos((2 * Math.PI * index) / count),
    y: points[0].y + radius * sin((2 * Math.PI * index) / count),
  }));
}

function addEdges(lines: Map<string, EdgeEnd[]>, corners: readonly Point[], isOwn: boolean): void {
  const round = (value: number): number => Math.round(value * PRECISION);
  for (const [index, to] of corners.entries()) {
    const from = corners.at(index - 1) as Point;
    const length = magnitude(to.x - from.x, to.y - from.y);
    if (length === 0) continue;
    const way = (round((to.x - from.x) / length) || to.y - from.y) > 0 ? 0 : 1;
    const [first, last] = way === 0 ? [from, to] : [to, from];
    const [x, y] = [(last.x - first.x) / length, (last.y - first.y) / length];
    const key = `${round(x)} ${round(y)} ${round(x * from.y - y * from.x)}`;
    const ends = lines.get(key) ?? [];
    lines.set(key, ends);
    ends.push(
      { point: first, along: round(x * first.x + y * first.y), way, change: 1, isOwn },
      { point: last, along: round(x * last.x + y * last.y), way, change: -1, isOwn },
    );
  }
}

/** Walks along one line, and adds each stretch that has an own edge on it and no edge that runs the other way. */
function traceLine(ends: EdgeEnd[], outline: number[]): void {
  ends.sort((first, second) => first.along - second.along);
  const own = [0, 0];
  const all = [0, 0];
  const starts: (Point | undefined)[] = [undefined, undefined];
  for (const [index, end] of ends.entries()) {
    all[end.way] += end.change;
    if (end.isOwn) own[end.way] += end.change;
    if (ends[index + 1]?.along === end.along) continue;
    for (let way = 0; way < 2; way++) {
      const start = starts[way];
      const isExposed = own[way] > 0 && all[1 - way] === 0;
      starts[way] = isExposed ? (start ?? end.point) : undefined;
      if (!start || isExposed) continue;
      const [from, to] = way === 0 ? [start, end.point] : [end.point, start];
      outline.push(from.x, from.y, to.x, to.y);
    }
  }
}
