import type { Hull } from './hull.js';

/**
 * Iterates over the axes of the separating axis test for two convex hulls. The numbers are kept in fields,
 * because doubles that are passed between functions would be boxed.
 */
export class SatAxes {
  /** The current axis, of length 1. */
  x = 0;
  y = 0;
  /** How far the first hull must move backward, or forward, along the axis to be clear. One is negative if it is clear. */
  back = 0;
  forward = 0;
  #next = 0;

  restart(): void {
    this.#next = 0;
  }

  /** Moves to the next axis: y, x, each edge's normal, and the lines from a circle's centre to the other's corners. */
  next(first: Hull, second: Hull): boolean {
    const firstCount = first.isAxisAligned && second.radius === 0 ? 0 : first.corners.length / 2;
    const secondCount = second.isAxisAligned && first.radius === 0 ? 0 : second.corners.length / 2;
    const round = first.radius > 0 ? first : second.radius > 0 ? second : undefined;
    const other = round === first ? second : first;
    const count = 2 + firstCount + secondCount + (round ? other.corners.length / 2 : 0);

    while (this.#next < count) {
      const index = this.#next++ - 2;
      if (index < 0) {
        this.x = index + 2;
        this.y = -1 - index;
      } else if (index < firstCount) this.#useEdge(first, index);
      else if (index < firstCount + secondCount) this.#useEdge(second, index - firstCount);
      else if (round) this.#useCornerDirection(round, other, index - firstCount - secondCount);
      const length = Math.sqrt(this.x * this.x + this.y * this.y);
      if (length === 0) continue;
      this.x /= length;
      this.y /= length;
      this.#project(first, second);
      return true;
    }
    return false;
  }

  #useEdge({ corners }: Hull, index: number): void {
    const after = (index * 2 + 2) % corners.length;
    this.x = corners[after + 1] - corners[index * 2 + 1];
    this.y = corners[index * 2] - corners[after];
  }

  #useCornerDirection(round: Hull, other: Hull, index: number): void {
    this.x = other.x - round.x + other.corners[index * 2] - round.corners[0];
    this.y = other.y - round.y + other.corners[index * 2 + 1] - round.corners[1];
  }

  /** Works from the difference of the positions, so that being far from the origin costs no precision. */
  #project(first: Hull, second: Hull): void {
    const { x, y } = this;
    let firstLow = Infinity;
    let firstHigh = -Infinity;
    let secondLow = Infinity;
    let secondHigh = -Infinity;
    for (let at = 0; at < first.corners.length; at += 2) {
      const along = first.corners[at] * x + first.corners[at + 1] * y;
      firstLow = Math.min(firstLow, along);
      firstHigh = Math.max(firstHigh, along);
    }
    for (let at = 0; at < second.corners.length; at += 2) {
      const along = second.corners[at] * x + second.corners[at + 1] * y;
      secondLow = Math.min(secondLow, along);
      secondHigh = Math.max(secondHigh, along);
    }
    const apart = (second.x - first.x) * x + (second.y - first.y) * y;
    const reach = first.radius + second.radius;
    this.back = firstHigh - secondLow - apart + reach;
    this.forward = secondHigh - firstLow + apart + reach;
  }
}
