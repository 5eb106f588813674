import { checkInteger } from '../checks/checks.js';
import type { Vector2 } from '../index.js';
import { checkRange, checkVector } from './limits.js';

/** The settings of a physics world. */
export interface PhysicsSettings {
  /** How many world units make a metre. 50 by default. Choose it so that moving bodies measure 0.1 to 10 metres. */
  unitsPerMeter?: number;
  /** World units a second squared. By default it is the Earth's, downward. */
  gravity?: Readonly<Vector2>;
  /** Steps for each second of the scene's scaled time. 60 by default. */
  stepRate?: number;
  /** The solver's iterations in each step. More make stacks and joints stiffer, and cost more. 4 by default. */
  iterations?: number;
}

export const WORLD_SETTING_KEYS = ['unitsPerMeter', 'gravity', 'stepRate', 'iterations'];

/** Metres a second squared. */
const EARTH_GRAVITY = 9.81;

export const earthGravity = (unitsPerMeter: number): Vector2 => ({ x: 0, y: -EARTH_GRAVITY * unitsPerMeter });

/** Returns the settings with their defaults filled in. */
export function checkWorldSettings(call: string, settings: PhysicsSettings): Required<PhysicsSettings> {
  const { unitsPerMeter = 50, gravity = earthGravity(unitsPerMeter), stepRate = 60, iterations = 4 } = settings;
  return {
    unitsPerMeter: checkRange(`${call}: unitsPerMeter`, unitsPerMeter, 0.01, 10000),
    gravity: Object.freeze(checkVector(`${call}: gravity`, gravity)),
    stepRate: checkRange(`${call}: stepRate`, stepRate, 1, 1000),
    iterations: checkRange(`${call}: iterations`, checkInteger(`${call}: iterations`, iterations, 1), 1, 100),
  };
}
