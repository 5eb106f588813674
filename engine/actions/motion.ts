import { checkFinite, checkInteger, checkNonNegative } from '../checks/checks.js';
import { copyPath } from '../math/geometry.js';
import { clamp, lerp } from '../math/scalar.js';
import type { Vector2 } from '../math/vector.js';
import type { Action } from './action.js';
import type { ActionState } from './action-state.js';
import { timed } from './timed.js';
import { MOVE } from './track.js';

type Point = Readonly<Vector2>;

/** Records a motion's starting position in `a` and `b`. */
function begin(state: ActionState): void {
  state.a = state.lastX = state.target.placed.x;
  state.b = state.lastY = state.target.y;
}

/** Moves in a straight line to a position in the parent's space. Motions that run together add up. */
export function moveTo(seconds: number, to: Point): Action {
  return move('moveTo', seconds, to);
}

/** Moves in a straight line by an offset in the parent's space. */
export function moveBy(seconds: number, by: Point): Action {
  return move('moveBy', seconds, by);
}

function move(name: 'moveTo' | 'moveBy', seconds: number, end: Point): Action {
  const [{ x, y }] = copyPath(name, [end], 1);
  const origin = name === 'moveBy' ? 1 : 0;
  return timed(name, seconds, {
    begin(state) {
      begin(state);
      state.c = state.a * origin + x;
      state.d = state.b * origin + y;
    },
    seek: seekLine,
    track: MOVE,
    reverse: origin ? () => moveBy(seconds, { x: -x, y: -y }) : undefined,
  });
}

/** Seeks along the line from (a, b) to (c, d). */
function seekLine(state: ActionState): void {
  const { a, b, c, d, progress } = state;
  state.nextX = progress === 1 ? c : a + (c - a) * progress;
  state.nextY = progress === 1 ? d : b + (d - b) * progress;
  state.applyMotion();
}

/**
 * Jumps to a position, in arcs of the given height. The height is in the parent's units, and there is one jump by
 * default.
 */
export function jumpTo(seconds: number, to: Point, height: number, jumps = 1): Action {
  return jump('jumpTo', seconds, to, height, checkInteger('jumpTo: jumps', jumps, 0));
}

/**
 * Jumps by an offset, in arcs of the given height. The height is in the parent's units, and there is one jump by
 * default.
 */
export function jumpBy(seconds: number, by: Point, height: number, jumps = 1): Action {
  return jump('jumpBy', seconds, by, height, jumps);
}

function jump(name: 'jumpTo' | 'jumpBy', seconds: number, end: Point, height: number, jumps: number): Action {
  const [{ x, y }] = copyPath(name, [end], 1);
  checkFinite(`${name}: height`, height);
  checkNonNegative(`${name}: jumps`, jumps);
  const origin = name === 'jumpBy' ? 1 : 0;
  const seek = (state: ActionState): void => {
    const { a, b } = state;
    const progress = state.progress;
    const arc = progress * jumps - Math.floor(progress * jumps);
    state.nextX = lerp(a, a * origin + x, progress);
    state.nextY = lerp(b, b * origin + y, progress) + 4 * height * arc * (1 - arc);
    state.applyMotion();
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
  const seek = (state: ActionState): void => {
    const t = state.progress;
    const rest = 1 - t;
    const w0 = isRelative ? 1 : rest * rest * rest;
    const w1 = 3 * rest * rest * t;
    const w2 = 3 * rest * t * t;
    const w3 = t * t * t;
    state.nextX = w0 * state.a + w1 * first.x + w2 * second.x + w3 * end.x;
    state.nextY = w0 * state.b + w1 * first.y + w2 * second.y + w3 * end.y;
    state.applyMotion();
  };
  return timed(name, seconds, {
    begin,
    seek,
    reverse: isRelative ? () => bezier(name, seconds, reversePath(path)) : undefined,
  });
}

/** Passes smoothly through each position in turn. Every segment takes the same time. */
export function splineTo(seconds: number, points: readonly Point[]): Action {
  return spline('splineTo', seconds, points);
}

/** Like `splineTo`, but the points are offsets from the start. */
export function splineBy(seconds: number, points: readonly Point[]): Action {
  return spline('splineBy', seconds, points);
}

function spline(name: 'splineTo' | 'splineBy', seconds: number, points: readonly Point[]): Action {
  const path = copyPath(name, points, 1);
  const origin = name === 'splineBy' ? 1 : 0;
  const xs = Float64Array.from(path, ({ x }) => x);
  const ys = Float64Array.from(path, ({ y }) => y);
  const seek = (state: ActionState): void => {
    const along = state.progress * path.length;
    state.nextX = catmullRom(xs, state.a, origin, along);
    state.nextY = catmullRom(ys, state.b, origin, along);
    state.applyMotion();
  };
  return timed(name, seconds, {
    begin,
    seek,
    reverse: origin ? () => splineBy(seconds, reversePath(path)) : undefined,
  });
}

/** Evaluates one coordinate of the spline through `start` and the knots. `along` is measured in segments. */
function catmullRom(knots: Float64Array, start: number, origin: number, along: number): number {
  const segment = clamp(Math.floor(along), 0, knots.length - 1);
  const shift = start * origin;
  const before = segment < 2 ? start : shift + knots[segment - 2];
  const from = segment < 1 ? start : shift + knots[segment - 1];
  const to = shift + knots[segment];
  const after = shift + knots[Math.min(segment + 1, knots.length - 1)];
  const t = along - segment;
  const bulge = ((to - before) / 2 - (to - from)) * (1 - t) - ((after - from) / 2 - (to - from)) * t;
  return lerp(from, to, t) + t * (1 - t) * bulge;
}

/** Reverses a path of offsets, making the offsets relative to the path's end. */
function reversePath(path: readonly Point[]): Vector2[] {
  const [end, ...rest] = path.toReversed();
  return [...rest, { x: 0, y: 0 }].map(({ x, y }) => ({ x: x - end.x, y: y - end.y }));
}
