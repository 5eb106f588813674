import { Affine } from '../math/affine.js';
import type { Vector2 } from '../math/vector.js';
import type { Collider } from './collider.js';
import type { Hull } from './hull.js';
import { GRAZE } from './overlap.js';

export const NO_IDS: readonly number[] = [];

/** A difference in height that is too small to make a walker fall: a quarter of its own height. */
export const smallStepOf = (hull: Hull): number => (hull.top - hull.bottom) / 4;

/** What `moveAndSlide` keeps about a collider from one move to the next. Solids are named by id, so none is kept alive. */
export class Footing {
  /** The floor that the last move ended on, or 0, and that floor's transform then. */
  floorId = 0;
  readonly floorTransform = new Affine();
  /** Whether that floor came from a `ColliderSource`. */
  isFloorSourced = false;
  /** The one-way solids that the collider is on its way through. */
  passing = NO_IDS;
  /** The one-way solids that it has asked to drop through. They are ignored until it lands or jumps. */
  dropping = NO_IDS;
  /** How far to the right a step up has taken the collider beyond its motion. The next moves go that much less. */
  overshoot = 0;
  /** Whether the last move found no way out from between solids. */
  isTrapped = false;
  /** Whether the collider is where the last move left it. It is not before the first move, nor after a teleport. */
  isUnmoved = false;
  #x = Number.NaN;
  #y = Number.NaN;

  /** @param moveCount The world's count of moves as the collider's last move ended, or its first began. */
  constructor(private moveCount: number) {}

  /** True until the first move has ended. */
  get isNew(): boolean {
    return Number.isNaN(this.#x);
  }

  /** Starts a move. A collider that something else has moved forgets its floor. */
  begin(hull: Hull): void {
    this.isUnmoved = this.isAt(hull);
    if (this.isUnmoved) return;
    this.floorId = 0;
    this.overshoot = 0;
    this.passing = NO_IDS;
    // A game that rounds its hero's position must not end a drop.
    if (!this.isAt(hull, smallStepOf(hull))) this.dropping = NO_IDS;
    this.isTrapped = false;
  }

  /** Whether the hull is where the last move left it, to within a distance. */
  isAt(hull: Hull, distance = GRAZE): boolean {
    return Math.abs(hull.x - this.#x) + Math.abs(hull.y - this.#y) <= distance;
  }

  /** Whether the last move left a crush, an overshoot or a drop for the next to go on with. */
  get isBusy(): boolean {
    return this.isTrapped || this.overshoot !== 0 || this.dropping.length > 0;
  }

  /** What is left of a walk by `x` once it has made up for the overshoot. */
  shorten(x: number): number {
    const rest = x - this.overshoot;
    const isSameWay = x * this.overshoot > 0;
    this.overshoot = isSameWay && rest * x < 0 ? -rest : 0;
    return !isSameWay ? x : rest * x > 0 ? rest : 0;
  }

  standOn(floor: Collider): void {
    const { a, b, c, d } = floor._matrix;
    this.floorId = floor._colliderId;
    this.isFloorSourced = floor._isSourced || floor._world === undefined;
    this.floorTransform.set(a, b, c, d, floor._hull.x, floor._hull.y);
  }

  end(hull: Readonly<Vector2>, floor: Collider | undefined, moveCount: number): void {
    if (!floor) this.floorId = 0;
    else if (floor._colliderId !== this.floorId || this.hasMoved(floor)) this.standOn(floor);
    this.#x = hull.x;
    this.#y = hull.y;
    this.moveCount = moveCount;
  }

  /** Whether a solid has moved or turned since the collider's last move. */
  hasMoved(solid: Collider): boolean {
    const lastMove = solid._lastMove;
    return lastMove !== undefined && lastMove.moveCount >= this.moveCount;
  }

  /** How far a solid has just moved. It is (0, 0) for one that went further than `limit`, which counts as a teleport. */
  travelOf(solid: Collider, limit: number): Vector2 {
    const from = this.hasMoved(solid) ? solid._lastMove : undefined;
    const travel = { x: from ? solid._hull.x - from.fromX : 0, y: from ? solid._hull.y - from.fromY : 0 };
    return Math.max(Math.abs(travel.x), Math.abs(travel.y)) <= limit ? travel : { x: 0, y: 0 };
  }
}
