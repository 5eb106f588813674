import { lerp, Rect, type Vector2 } from 'hazel-web';

/** The part of the world that the camera keeps to. A tall view also shows sky above it and depths below it. The road meets the bridge at y = 0. */
export const WORLD = new Rect(-400, -300, 3100, 900);
export const RIVER_LEVEL = -165;
export const START = { x: 220, y: 58 };
export const GOAL = { x: 2260, y: 30 };
/** The hinges at the ends of the bridge, half a plank's thickness below the road. */
export const BRIDGE_FROM = { x: 1000, y: -5 };
export const BRIDGE_TO = { x: 1520, y: -5 };

/** The surfaces of the two banks, from left to right. */
export const ROADS = [
  hills([50, 0], [380, 0], [580, 56], [740, 8], [850, 22], [970, 0], [1000, 0]),
  hills([1520, 0], [1580, 0], [1810, 78], [2000, 6], [2140, 30], [2480, 30], [2600, 0]),
];

/** A smooth line that is level at each of the given crests and dips. */
function hills(...turns: [x: number, y: number][]): Vector2[] {
  const points = [{ x: turns[0][0], y: turns[0][1] }];
  for (const [x, y] of turns.slice(1)) {
    const from = points[points.length - 1];
    const steps = Math.ceil((x - from.x) / 16);
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      points.push({ x: lerp(from.x, x, share), y: lerp(from.y, y, share * share * (3 - 2 * share)) });
    }
  }
  return points;
}
