import { checkKeys } from '../checks/checks.js';
import { Component, SceneLayer, type Vector2 } from '../index.js';
import { checkVector } from './limits.js';
import type { PhysicsWorld } from './physics-world.js';
import { checkWorldSettings, earthGravity, type PhysicsSettings, WORLD_SETTING_KEYS } from './world-settings.js';

/**
 * Holds the settings of a scene's physics world where a scene file can save them. A world that is made while the
 * component is in the scene takes them. It neither makes a world nor changes one that was there before.
 */
export class Physics extends Component {
  /** How many world units make a metre. */
  readonly unitsPerMeter: number;
  /** Steps for each second of the scene's scaled time. */
  readonly stepRate: number;
  /** The number of the solver's iterations in each step. */
  readonly iterations: number;
  /** @internal The world that has taken the settings. */
  _takenBy: PhysicsWorld | undefined;
  #gravity: Readonly<Vector2> | undefined;

  constructor(settings: PhysicsSettings = {}) {
    super();
    checkKeys('Physics', settings, WORLD_SETTING_KEYS);
    const { unitsPerMeter, gravity, stepRate, iterations } = checkWorldSettings('Physics', settings);
    this.unitsPerMeter = unitsPerMeter;
    this.stepRate = stepRate;
    this.iterations = iterations;
    this.#gravity = settings.gravity && gravity;
  }

  /** World units a second squared, or undefined for the Earth's. Once a world has taken it, it is that world's gravity. */
  get gravity(): Readonly<Vector2> | undefined {
    if (!this._takenBy) return this.#gravity;
    const { gravity, unitsPerMeter } = this._takenBy;
    const isUnset = !this.#gravity && gravity.x === 0 && gravity.y === earthGravity(unitsPerMeter).y;
    return isUnset ? undefined : gravity;
  }

  set gravity(gravity: Readonly<Vector2> | undefined) {
    this.#gravity = gravity === undefined ? undefined : Object.freeze(checkVector('physics.gravity', gravity));
    if (this._takenBy) this._takenBy.gravity = this.#gravity ?? earthGravity(this._takenBy.unitsPerMeter);
  }

  override onRemovedFromScene(): void {
    this.#gravity = this.gravity;
    this._takenBy = undefined;
  }
}

export const isEnabled = ({ enabled }: Component): boolean => enabled;

/** The first enabled `Physics` in a scene. */
export function settingsIn(scene: SceneLayer): Physics | undefined {
  return (SceneLayer.prototype.componentsOf.call(scene, Physics) as Physics[]).find(isEnabled);
}

/** Names the settings of a world that a scene file would lose, since it holds only those of a `Physics`. */
export function warningOfUnsaved(settings: PhysicsSettings, physics: Physics | undefined): string | undefined {
  const [world, saved] = [settings, physics ?? {}].map((each) => checkWorldSettings('Physics', each));
  const isLost = (key: string): boolean =>
    JSON.stringify(Reflect.get(world, key)) !== JSON.stringify(Reflect.get(saved, key));
  const lost = WORLD_SETTING_KEYS.filter(isLost).join(', ');
  if (!lost) return undefined;
  return `The physics world's settings are left out (${lost}). Give the root a "new Physics(settings)" before enablePhysics, or pass them to enablePhysics before loading.`;
}
