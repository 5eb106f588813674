import { checkFinite, checkInteger, checkNonNegative } from '../checks/checks.js';
import { copyPath } from '../math/geometry.js';
import { clamp, lerp } from '../math/scalar.js';
import type { Vector2 } from '../math/vector.js';
import type { Action, ActionState } from './action.js';
import { timed } from './timed.js';

type Point = Readonly<Vector2>;

/** A motion keeps its start in a and b. */
function begin(playback: ActionState): void {
  playback.a = playback.lastX = playback.target.x;
  playback.b = playback.lastY = playback.target.y;
}

/** Moves in a straight line to a position. Motions that run together add up. */
export function moveTo(seconds: number, to: Point): Action {
  return move('moveTo', seconds, to);
}

/** Moves in a straight line by an offset. */
export function moveBy(seconds: number, by: Point): Action {
  return move('moveBy', seconds, by);
}

function move(name: 'moveTo' | 'moveBy', seconds: number, end: Point): Action {
  const [{ x, y }] = copyPath(name, [end], 1);
  const origin = name === 'moveBy' ? 1 : 0;
  return timed(name, seconds, {
    begin(playback) {
      begin(playback);
      playback.c = playback.a * origin + x;
      playback.d = playback.b * origin + y;
    },
    seek: seekLine,
    isLine: true,
    reverse: origin ? () => moveBy(seconds, { x: -x, y: -y }) : undefined,
  });
}

/** The end is in c and d. */
function seekLine(playback: ActionState): void {
  const { a, b, c, d, progress } = playback;
  playback.nextX = progress === 1 ? c : a + (c - a) * progress;
  playback.nextY = progress === 1 ? d : b + (d - b) * progress;
  playback.travel();
}

/** Hops to a position in arcs of that height. */
export function jumpTo(seconds: number, to: Point, height: number, jumps = 1): Action {
  return jump('jumpTo', seconds, to, height, checkInteger('jumpTo: jumps', jumps, 0));
}

/** Hops by an offset in arcs of that height. */
export function jumpBy(seconds: number, by: Point, height: number, jumps = 1): Action {
  return jump('jumpBy', seconds, by, height, jumps);
}

function jump(name: 'jumpTo' | 'jumpBy', seconds: number, end: Point, height: number, jumps: number): Action {
  const [{ x, y }] = copyPath(name, [end], 1);
  checkFinite(`${name}: height`, height);
  checkNonNegative(`${name}: jumps`, jumps);
  const origin = name === 'jumpBy' ? 1 : 0;
  const seek = (playback: ActionState): void => {
    const { a, b } = playback;
    const progress = playback.progress;
    const arc = progress * jumps - Math.floor(progress * jumps);
    playback.nextX = lerp(a, a * origin + x, progress);
    playback.nextY = lerp(b, b * origin + y, progress) + 4 * height * arc * (1 - arc);
    playback.travel();
  };
  return timed(name, seconds, {
    begin,
    seek,
    reverse: origin ? () => jumpBy(seconds, { x: -x, y: -y }, height, jumps) : undefined,
  });
}

/** Follows a cubic Bézier curve. All three points are positions. */
export function bezierTo(seconds: number, control1: Point, control2: Point, end: Point): Action {
  return bezier('bezierTo', seconds, [control1, control2, end]);
}

/** Follows a cubic Bézier curve. All three points are offsets from the start. */
export function bezierBy(seconds: number, control1: Point, control2: Point, end: Point): Action {
  return bezier('bezierBy', seconds, [control1, control2, end]);
}

function bezier(name: 'bezierTo' | 'bezierBy', seconds: number, points: readonly Point[]): Action {
  const path = copyPath(name, points, 3);
  const [first, second, end] = path;
  const isRelative = name === 'bezierBy';
  const seek = (playback: ActionState): void => {
    const t = playback.progress;
    const rest = 1 - t;
    const w0 = isRelative ? 1 : rest * rest * rest;
    const w1 = 3 * rest * rest * t;
    const w2 = 3 * rest * t * t;
    const w3 = t * t * t;
    playback.nextX = w0 * playback.a + w1 * first.x + w2 * second.x + w3 * end.x;
    playback.nextY = w0 * playback.b + w1 * first.y + w2 * second.y + w3 * end.y;
    playback.travel();
  };
  return timed(name, seconds, {
    begin,
    seek,
    reverse: isRelative ? () => bezier(name, seconds, backwards(path)) : undefined,
  });
}

/** Passes smoothly through each position in turn, taking as long for each stretch. */
export function splineTo(seconds: number, points: readonly Point[]): Action {
  return spline('splineTo', seconds, points);
}

/** The same, through offsets from the start. */
export function splineBy(seconds: number, points: readonly Point[]): Action {
  return spline('splineBy', seconds, points);
}

function spline(name: 'splineTo' | 'splineBy', seconds: number, points: readonly Point[]): Action {
  const path = copyPath(name, points, 1);
  const origin = name === 'splineBy' ? 1 : 0;
  const xs = Float64Array.from(path, ({ x }) => x);
  const ys = Float64Array.from(path, ({ y }) => y);
  const seek = (playback: ActionState): void => {
    const along = playback.progress * path.length;
    playback.nextX = catmullRom(xs, playback.a, origin, along);
    playback.nextY = catmullRom(ys, playback.b, origin, along);
    playback.travel();
  };
  return timed(name, seconds, { begin, seek, reverse: origin ? () => splineBy(seconds, backwards(path)) : undefined });
}

/** One coordinate of the curve through `start` and then the knots, `along` stretches from its beginning. */
function catmullRom(knots: Float64Array, start: number, origin: number, along: number): number {
  const stretch = clamp(Math.floor(along), 0, knots.length - 1);
  const shift = start * origin;
  const before = stretch < 2 ? start : shift + knots[stretch - 2];
  const from = stretch < 1 ? start : shift + knots[stretch - 1];
  const to = shift + knots[stretch];
  const after = shift + knots[Math.min(stretch + 1, knots.length - 1)];
  const t = along - stretch;
  const bulge = ((to - before) / 2 - (to - from)) * (1 - t) - ((after - from) / 2 - (to - from)) * t;
  return lerp(from, to, t) + t * (1 - t) * bulge;
}

/** The same offsets as seen from the far end, and in the other order. */
function backwards(path: readonly Point[]): Vector2[] {
  const [end, ...rest] = path.toReversed();
  return [...rest, { x: 0, y: 0 }].map(({ x, y }) => ({ x: x - end.x, y: y - end.y }));
}
