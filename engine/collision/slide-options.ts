import { checkKeys, checkNonNegative, throwInvalidNumber, warnOfUnknownKeys } from '../checks/checks.js';
import { cos } from '../math/trigonometry.js';

/** Options for `moveAndSlide`. Distances are in world units. */
export interface SlideOptions {
  /**
   * For a platformer. The collider stands still on a ramp, keeps to the floor on the way down, climbs nothing steeper
   * than a floor, and rises and sinks with the platform under it. A move with `y` above 0 is a jump, and leaves the floor.
   */
  gripFloors?: boolean;
  /** The steepest slope that is a floor, in radians. 45 degrees by default. */
  maxFloorAngle?: number;
  /**
   * How far the collider may drop in one move to stay on the floor. 0 turns that off. The default follows any ramp at
   * any speed, and steps down by `stepHeight` or a quarter of the collider's height. It needs `gripFloors`.
   */
  floorSnap?: number;
  /** The highest ledge that the collider walks onto. 0 by default. It needs `gripFloors`. */
  stepHeight?: number;
  /** Whether the platform under the collider also carries it sideways and round a turn. It needs `gripFloors`. */
  ridePlatforms?: boolean;
  /** Drops through the one-way platform under the collider. One move with this set is enough. */
  dropThrough?: boolean;
}

/** The y of a unit normal that is 45 degrees from straight up, rounded down. */
export const DIAGONAL_NORMAL = 0.707;

const KEYS = ['gripFloors', 'maxFloorAngle', 'floorSnap', 'stepHeight', 'ridePlatforms', 'dropThrough'];
/** Keeps a slope of exactly `maxFloorAngle` a floor, despite rounding. */
const NORMAL_SLACK = 1e-6;

/** The checked options of one move. */
export class SlideSettings {
  gripFloors = false;
  /** A surface is a floor if the y of its normal is at least this. */
  minFloorNormal = DIAGONAL_NORMAL;
  floorSnap: number | undefined = undefined;
  stepHeight = 0;
  ridePlatforms = false;
  dropThrough = false;

  read(options: SlideOptions): void {
    if (options === null) checkKeys('moveAndSlide', options, KEYS);
    const { gripFloors, maxFloorAngle, floorSnap, stepHeight, ridePlatforms, dropThrough } = options;
    warnOfUnknownKeys('moveAndSlide', options, KEYS);
    this.gripFloors = Boolean(gripFloors);
    this.minFloorNormal = maxFloorAngle === undefined ? DIAGONAL_NORMAL : minNormalOf(maxFloorAngle);
    this.floorSnap = floorSnap === undefined ? undefined : checkNonNegative('moveAndSlide: floorSnap', floorSnap);
    this.stepHeight = stepHeight === undefined ? 0 : checkNonNegative('moveAndSlide: stepHeight', stepHeight);
    this.ridePlatforms = Boolean(ridePlatforms);
    this.dropThrough = Boolean(dropThrough);
    if (gripFloors || !(floorSnap || stepHeight || ridePlatforms)) return;
    const name = floorSnap ? 'floorSnap' : stepHeight ? 'stepHeight' : 'ridePlatforms';
    throw new TypeError(`moveAndSlide: ${name} is for a collider that walks on floors. Add gripFloors: true.`);
  }
}

function minNormalOf(angle: number): number {
  if (!(Number.isFinite(angle) && angle >= 0 && angle < Math.PI / 2))
    throwInvalidNumber('moveAndSlide: maxFloorAngle', 'in radians, from 0 to below Math.PI / 2', angle);
  return Math.max(NORMAL_SLACK, cos(angle) - NORMAL_SLACK);
}
