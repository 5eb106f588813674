import { checkFunction, checkKeys, describe } from '../checks/checks.js';
import { boxShape, type RectLike, SceneLayer, type Vector2 } from '../index.js';
import { unsavedWarnings } from '../scene/graph/unsaved.js';
import type { BodyHit } from './body-hit.js';
import type { BodyShape } from './body-shape.js';
import { checkMask } from './fixture.js';
import { Joint } from './joint.js';
import { checkRange, checkVector, MIN_THICKNESS } from './limits.js';
import { type Physics, settingsIn, warningOfUnsaved } from './physics.js';
import { PhysicsLibrary } from './physics-asset.js';
import { PhysicsRuntime } from './physics-runtime.js';
import { Queries } from './queries.js';
import { RigidBody } from './rigid-body.js';
import { Simulation } from './simulation.js';
import { checkWorldSettings, type PhysicsSettings, WORLD_SETTING_KEYS } from './world-settings.js';
import { worlds } from './worlds.js';

/** Options for `enablePhysics`. */
export interface EnablePhysicsOptions extends PhysicsSettings {
  /** Runs before each step, with the step's length in seconds. A force that it applies lasts for that step. */
  onStep?: (dt: number) => void;
}

/** A scene's rigid bodies. Get it from `enablePhysics`, and later from `physicsOf`. */
export class PhysicsWorld {
  /** How many world units make a metre. */
  readonly unitsPerMeter: number;
  /** See `EnablePhysicsOptions.onStep`. */
  onStep: EnablePhysicsOptions['onStep'];
  /** @internal */
  readonly _runtime: PhysicsRuntime;
  readonly #queries: Queries;
  #gravity: Readonly<Vector2>;

  /** @internal */
  constructor(scene: SceneLayer, library: PhysicsLibrary, options: EnablePhysicsOptions) {
    const { unitsPerMeter, gravity, stepRate, iterations } = checkWorldSettings('enablePhysics', options);
    this.unitsPerMeter = unitsPerMeter;
    this.#gravity = gravity;
    this.onStep = options.onStep && checkFunction('enablePhysics: onStep', options.onStep);
    const stepSize = 1 / stepRate;
    const simulation = new Simulation(library._rapier, { unitsPerMeter, stepSize, iterations }, this.#gravity);
    this._runtime = new PhysicsRuntime(scene, simulation, this);
    this.#queries = new Queries(this._runtime);
  }

  /** World units a second squared. Assign a whole vector to change it, which wakes every body. */
  get gravity(): Readonly<Vector2> {
    return this.#gravity;
  }

  set gravity(gravity: Readonly<Vector2>) {
    const { x, y } = checkVector('physics.gravity', gravity);
    if (x === this.#gravity.x && y === this.#gravity.y) return;
    this._runtime.simulation.world.gravity = this.#gravity = Object.freeze({ x, y });
    for (const body of this.bodies) body.wake();
  }

  /** A copy of the list of bodies, oldest first. */
  get bodies(): RigidBody[] {
    return [...this._runtime.nodes.links.values()].map(({ body }) => body);
  }

  /** The bodies that contain a point, oldest first. The mask picks fixtures by their `group`. */
  queryPoint(point: Readonly<Vector2>, mask = -1): RigidBody[] {
    return this.#queries.point(checkVector('queryPoint: point', point), checkMask('queryPoint: the mask', mask));
  }

  /** The bodies that touch a rectangle, oldest first. */
  queryRect(rect: Readonly<RectLike>, mask = -1): RigidBody[] {
    const corner = checkVector('queryRect: rect', rect);
    const sizes = [checkRange('queryRect: width', rect.width, 0), checkRange('queryRect: height', rect.height, 0)];
    // A line or a point is a valid rectangle, so it is widened to the least that Rapier takes.
    const [width, height] = sizes.map((size) => Math.max(size, 2 * MIN_THICKNESS, 1e-6 * Math.max(...sizes)));
    return this.#queries.shape(
      'queryRect',
      boxShape(width, height, sizes[0] / 2, sizes[1] / 2),
      corner,
      checkMask('queryRect: the mask', mask),
    );
  }

  /** The bodies that touch a shape at a position, oldest first. */
  queryShape(shape: BodyShape, at: Readonly<Vector2>, mask = -1): RigidBody[] {
    return this.#queries.shape(
      'queryShape',
      shape,
      checkVector('queryShape: at', at),
      checkMask('queryShape: the mask', mask),
    );
  }

  /** Each body on the line between two points, nearest first. */
  castRay(from: Readonly<Vector2>, to: Readonly<Vector2>, mask = -1): BodyHit[] {
    return this.#queries.ray(
      checkVector('castRay: from', from),
      checkVector('castRay: to', to),
      checkMask('castRay: the mask', mask),
    );
  }

  /** Each body that a shape would hit between two positions, nearest first. Leaving a surface is no hit. */
  castShape(shape: BodyShape, from: Readonly<Vector2>, to: Readonly<Vector2>, mask = -1): BodyHit[] {
    return this.#queries.cast(
      shape,
      checkVector('castShape: from', from),
      checkVector('castShape: to', to),
      checkMask('castShape: the mask', mask),
    );
  }
}

/**
 * Gives a scene a physics world, which a system steps after the node updates. `library` is a loaded `physicsAsset()`.
 * A setting that the options leave out is that of the scene's `Physics` component, if it has one.
 */
export function enablePhysics(
  scene: SceneLayer,
  library: PhysicsLibrary,
  options: EnablePhysicsOptions = {},
): PhysicsWorld {
  checkScene('enablePhysics', scene);
  if (!(library instanceof PhysicsLibrary))
    throw new TypeError(
      `enablePhysics: expected the library, but got ${describe(library)}. Load physicsAsset() in a manifest, and pass the result.`,
    );
  if (worlds.has(scene)) throw new Error('enablePhysics: the scene has physics already. Get it from physicsOf(scene).');
  checkKeys('enablePhysics', options, [...WORLD_SETTING_KEYS, 'onStep']);
  return addWorld(scene, library, settingsIn(scene), options);
}

/** Makes the world of a scene that has none. The options come before the settings of `physics`. */
export function addWorld(
  scene: SceneLayer,
  library: PhysicsLibrary,
  physics: Physics | undefined,
  options: EnablePhysicsOptions = {},
): PhysicsWorld {
  const { unitsPerMeter = physics?.unitsPerMeter, gravity = physics?.gravity } = options;
  const { stepRate = physics?.stepRate, iterations = physics?.iterations, onStep } = options;
  const settings = { unitsPerMeter, gravity, stepRate, iterations };
  const world = new PhysicsWorld(scene, library, { ...settings, onStep });
  if (physics) physics._takenBy ??= world;
  worlds.set(scene, world);
  unsavedWarnings.set(scene.root, () => warningOfUnsaved({ ...settings, gravity: world.gravity }, settingsIn(scene)));
  // A user's subclass may have unrelated members of these names.
  const { prototype } = SceneLayer;
  prototype.addSystem.call(scene, world._runtime);
  for (const body of prototype.componentsOf.call(scene, RigidBody) as RigidBody[]) body._join(scene);
  for (const joint of prototype.componentsOf.call(scene, Joint) as Joint[]) joint._join(scene);
  return world;
}

/** The world that `enablePhysics` gave a scene. It throws if there is none. */
export function physicsOf(scene: SceneLayer): PhysicsWorld {
  return needWorld('physicsOf', scene);
}

export function needWorld(call: string, scene: SceneLayer): PhysicsWorld {
  const world = worlds.get(checkScene(call, scene));
  if (world) return world;
  throw new Error(`${call}: the scene has no physics. Call enablePhysics(scene, library) first.`);
}

function checkScene(call: string, scene: SceneLayer): SceneLayer {
  if (scene instanceof SceneLayer) return scene;
  throw new TypeError(`${call}: expected a SceneLayer, but got ${describe(scene)}.`);
}
