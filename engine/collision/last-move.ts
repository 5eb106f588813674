import type { Hull } from './hull.js';

/** Counts the calls of `moveAndSlide`. Only the order of its values matters, so worlds share the counter. */
let moveCount = 0;

/** Ends one call of `moveAndSlide`, and returns the new count. */
export const countMove = (): number => ++moveCount;

/** Where a solid was before it last moved. It tells which way the solid came into a walker. */
export class LastMove {
  fromX = 0.5;
  fromY = 0.5;
  /** The count of moves at that time. */
  moveCount = -1;

  /** The hull is about to move. All changes between two calls of `moveAndSlide` in its world count as one. */
  begin(hull: Hull, countOfWorld = moveCount): void {
    if (this.moveCount === countOfWorld) return;
    this.moveCount = countOfWorld;
    this.fromX = hull.x;
    this.fromY = hull.y;
  }
}
