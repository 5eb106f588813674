import { clamp } from '../index.js';

/** Radians. A hinge that falls further behind than this is slipping, and does not make the distance up. */
const MAX_LAG = 0.02;
/** The share of the lag to make up in each step. */
const LAG_GAIN = 0.5;
/** Radians. Rapier turns toward a target by the shorter way round, so it is given one that is less than half a turn off. */
const MAX_REACH = 2.5;
/** Radians, or radians a second. A smaller change of the motor is passed on only for `SETTLING_STEPS` after a larger one. */
const MIN_CHANGE = 1e-3;
const SETTLING_STEPS = 20;

/** Works out what to ask of Rapier's hinge motor in each step, so that the hinge does what the game asked. */
export class HingeDrive {
  /** Radians by which the hinge is behind its motor. */
  #lag = 0;
  /** True from when the hinge has stalled despite the correction, until it moves again. */
  #isBlocked = false;
  #settlingSteps = 0;

  /**
   * Rapier solves a motor apart from its hinge's anchor, so under a load it falls short of its speed, and a brake sags.
   * Returns a speed that makes up for that.
   *
   * @param shortfall How much less than its speed the hinge turned in the last step, in radians.
   */
  speedFor(speed: number, shortfall: number, dt: number, isStalled: boolean): number {
    const isSlipping = Math.abs(this.#lag + shortfall) > MAX_LAG;
    this.#isBlocked = isStalled && (this.#isBlocked || isSlipping);
    this.#lag = isSlipping || this.#isBlocked ? 0 : this.#lag + shortfall;
    return speed + (this.#lag * LAG_GAIN) / dt;
  }

  targetFor(target: number, angle: number): number {
    return clamp(target, angle - MAX_REACH, angle + MAX_REACH);
  }

  /** Setting Rapier's motor wakes its bodies, so a hinge that has settled is left alone. Call this once in each step. */
  isWorthSetting(change: number): boolean {
    this.#settlingSteps = Math.abs(change) >= MIN_CHANGE ? SETTLING_STEPS : Math.max(0, this.#settlingSteps - 1);
    return change !== 0 && this.#settlingSteps > 0;
  }
}
