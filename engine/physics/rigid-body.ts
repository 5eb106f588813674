import { checkBoolean, checkFunction, checkKeys } from '../checks/checks.js';
import { boxShape, localBoundsOf, type SceneLayer, type Vector2 } from '../index.js';
import type { BodyContact, ContactFixtures } from './body-contact.js';
import type { BodyLink } from './body-link.js';
import { BodyMotion } from './body-motion.js';
import { BODY_SETTING_KEYS, type BodySettings } from './body-settings.js';
import { type BodyShape, hasArea, isBodyShape } from './body-shape.js';
import { checkFixture, FIXTURE_CHECKS, type Fixture, shapesOf } from './fixture.js';
import type { Joint } from './joint.js';
import { checkRange, checkVector } from './limits.js';
import { oldestFirst } from './node-sync.js';
import { worlds } from './worlds.js';

/** Options for a `RigidBody`. */
export interface RigidBodyOptions extends BodySettings {
  /**
   * The shape, in the node's own space, or a list of shapes and of fixtures with their own settings. By default it is
   * the node's rectangle, and follows the node's size.
   */
  shape?: BodyShape | readonly (BodyShape | Fixture)[];
  /** The starting velocity, in world units a second. It is (0, 0) by default. */
  velocity?: Readonly<Vector2>;
  /** The starting angular velocity, in radians a second, counter-clockwise. 0 by default. */
  angularVelocity?: number;
  /** A body that has almost stopped for half a second sleeps until something disturbs it. True by default. */
  canSleep?: boolean;
  /** Runs when this body begins to touch another. */
  onBegan?: (other: RigidBody, contact: BodyContact) => void;
  /** Runs once for each `onBegan`, unless this body has been removed. */
  onEnded?: (other: RigidBody, contact: ContactFixtures) => void;
}

const OPTION_KEYS = ['shape', 'velocity', 'angularVelocity', 'canSleep', 'onBegan', 'onEnded'];

/** A component that puts its node in the scene's physics world. The body moves the node, and follows it when you do. */
export class RigidBody extends BodyMotion {
  /** See `RigidBodyOptions.onBegan`. */
  onBegan: RigidBodyOptions['onBegan'];
  /** See `RigidBodyOptions.onEnded`. */
  onEnded: RigidBodyOptions['onEnded'];
  /** See `RigidBodyOptions.canSleep`. */
  readonly canSleep: boolean;
  /** @internal Whether the body is a tile layer's, whose sensors of one group make their contacts together. */
  _isGround = false;
  /** @internal The joints of other nodes that name this body. */
  readonly _joints = new Set<Joint>();
  /** @internal */
  readonly _fixtures = new Set<Fixture>();
  /** @internal Set on a loaded or cloned body. It gives a scene a world, if that has none. */
  _provideWorld: ((scene: SceneLayer) => void) | undefined;
  /** The fixture that stands for the node's rectangle. */
  readonly #fitted: Fixture | undefined;
  /** The link that the body had as it last left a scene. */
  #lastLink: BodyLink | undefined;

  constructor(options: RigidBodyOptions = {}) {
    checkKeys('RigidBody', options, [...OPTION_KEYS, ...BODY_SETTING_KEYS]);
    super(options);
    const { shape, velocity = { x: 0, y: 0 }, angularVelocity = 0, canSleep = true, onBegan, onEnded } = options;
    const angular = checkRange('RigidBody: angularVelocity', angularVelocity);
    this._motion = { ...checkVector('RigidBody: velocity', velocity), angular };
    this.canSleep = checkBoolean('RigidBody: canSleep', canSleep);
    this.onBegan = onBegan && checkFunction('RigidBody: onBegan', onBegan);
    this.onEnded = onEnded && checkFunction('RigidBody: onEnded', onEnded);
    if (shape === undefined) this._fixtures.add((this.#fitted = rectangleOf(this)));
    else for (const fixture of fixturesOf(shape)) this._fixtures.add(checkFixture('RigidBody', fixture));
    this.#checkMass('RigidBody', this.type);
  }

  /** While this is false, the body is out of the simulation, and its node moves freely. */
  override get enabled(): boolean {
    return super.enabled;
  }

  override set enabled(enabled: boolean) {
    if (checkBoolean('body.enabled', enabled) === super.enabled) return;
    const link = this._synced;
    super.enabled = enabled;
    link?.rebuild();
  }

  /** A copy of the list of the body's parts. Shapes that were given with no settings make one fixture, which is first. */
  get fixtures(): Fixture[] {
    return [...this._fixtures];
  }

  /** The bodies that this one touched at the last step, sensors included, oldest first. */
  get touching(): RigidBody[] {
    const sides = [...(this._link?.colliders.sides.values() ?? [])];
    const links = new Set(sides.flatMap(({ pairs }) => [...pairs.keys()].map(({ link }) => link)));
    return [...links]
      .filter(({ isRemoved }) => !isRemoved)
      .sort(oldestFirst)
      .map(({ body }) => body);
  }

  /** Adds a part to the body, and returns the body's own copy of it. */
  addFixture(fixture: Fixture): Fixture {
    if (isBodyShape(fixture)) throw new TypeError('addFixture: expected a fixture, but got a shape. Pass { shape }.');
    const added = checkFixture('addFixture', fixture);
    const link = this._synced;
    this._fixtures.add(added);
    link?.changeFixture(added, true);
    return added;
  }

  /** Removes one of `fixtures`. It does nothing if the body does not have it. */
  removeFixture(fixture: Fixture): void {
    const link = this._synced;
    if (this._fixtures.delete(fixture)) link?.changeFixture(fixture, false);
  }

  override onAddedToScene(scene: SceneLayer): void {
    this._provideWorld?.(scene);
    this._join(scene);
  }

  override onEnter(): void {
    if (worlds.has(this.node.scene as SceneLayer)) return;
    throw new Error('RigidBody: the scene has no physics. Call enablePhysics(scene, library) before it is pushed.');
  }

  override onPause(): void {
    this._link?.readPause();
  }

  override onRemovedFromScene(): void {
    this._link?.runtime.remove(this._link);
    this.#lastLink = this._link;
    this._link = undefined;
  }

  override onDestroy(): void {
    if (this.#lastLink) this.#lastLink.isDestroyed = true;
    this.#lastLink = undefined;
    for (const joint of this._joints) joint.remove();
  }

  /** @internal */
  _join(scene: SceneLayer): void {
    if (!this._link) worlds.get(scene)?._runtime.add(this);
  }

  /** @internal */
  get _fitsNode(): boolean {
    return this.#fitted !== undefined && this._fixtures.has(this.#fitted);
  }

  /** @internal */
  _changeSetting<Key extends keyof BodySettings>(key: Key, value: Required<BodySettings>[Key]): void {
    if (key === 'type') this.#checkMass('body.type', value);
    const link = this._synced;
    if (value === 'fixed') this.velocity = { x: 0, y: 0 };
    if (value === 'fixed' || (key === 'fixedRotation' && value)) this.angularVelocity = 0;
    this._settings[key] = value;
    if (key === 'type' || key in FIXTURE_CHECKS) link?.rebuild();
    else link?.configure();
    this.wake();
  }

  #checkMass(call: string, type: unknown): void {
    if (type !== 'dynamic' || this._fitsNode || this._fixtures.size === 0) return;
    if (this.fixtures.some((fixture) => shapesOf(fixture).some(hasArea))) return;
    throw new RangeError(
      `${call}: a chain has no mass, so it cannot be dynamic alone. Use type 'fixed' or 'kinematic'.`,
    );
  }
}

function rectangleOf(body: RigidBody): Fixture {
  return Object.freeze({
    get shape() {
      const { width, height, center } = localBoundsOf(body.node);
      return boxShape(width, height, center.x, center.y);
    },
  });
}

function fixturesOf(shape: NonNullable<RigidBodyOptions['shape']>): Fixture[] {
  if (!Array.isArray(shape)) return [{ shape: shape as BodyShape }];
  const isFixture = (part: unknown): part is Fixture => !isBodyShape(part) && Object(part).shape !== undefined;
  const bare = shape.filter((part) => !isFixture(part)) as BodyShape[];
  return [...(bare.length > 0 ? [{ shape: bare }] : []), ...shape.filter(isFixture)];
}
