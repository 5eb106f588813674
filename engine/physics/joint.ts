import { checkBoolean, checkKeys, describe } from '../checks/checks.js';
import { Component, type SceneLayer, type Vector2 } from '../index.js';
import type { BodyLink } from './body-link.js';
import { JointLink, toWorld } from './joint-link.js';
import { checkVector } from './limits.js';
import type { PhysicsRuntime } from './physics-runtime.js';
import { type RestAngle, restAngleOf } from './rest-angle.js';
import { RigidBody } from './rigid-body.js';
import { difference, placed } from './vectors.js';
import { worlds } from './worlds.js';

/** The options that every joint takes. */
export interface JointOptions {
  /** The body to join to. Without one, the joint holds on to the world. */
  other?: RigidBody;
  /** Where the joint holds its own body, in the node's own space. It is the node's anchor point by default. */
  anchor?: Readonly<Vector2>;
  /** Where it holds the other body, in that node's own space, or else a point of the world. Each kind has a default. */
  otherAnchor?: Readonly<Vector2>;
  /**
   * Whether the two bodies still collide with each other. By default they do for a rope or a spring, and not for a
   * hinge, a slider or a weld.
   */
  collide?: boolean;
}

/**
 * A component that joins its node's body to another, or to the world. It connects at the first step at which both are
 * in the scene, and takes its defaults from where they stand then. It is removed when either body is.
 */
export abstract class Joint extends Component {
  /** The body that this one is joined to, or undefined for the world. */
  readonly other: RigidBody | undefined;
  /** Where the joint holds its own body, in the node's own space. */
  readonly anchor: Readonly<Vector2>;
  /** Whether the two bodies still collide with each other. */
  readonly collide: boolean;
  /** @internal The last connection in this scene. */
  _link: JointLink | undefined;
  /** @internal Undefined until the joint first connects, unless it was given. */
  _otherAnchor: Readonly<Vector2> | undefined;
  /** Undefined until the joint first connects. */
  #rest: RestAngle | undefined;
  /** The rest angle that a scene file gave. */
  #loadedAngle: number | undefined;
  #runtime: PhysicsRuntime | undefined;

  /** @internal */
  constructor(kind: string, options: JointOptions, keys: readonly string[], collides: boolean) {
    checkKeys(kind, options, ['other', 'anchor', 'otherAnchor', 'collide', ...keys]);
    super();
    const { other, anchor = { x: 0, y: 0 }, otherAnchor, collide = collides } = options;
    if (other !== undefined && !(other instanceof RigidBody))
      throw new TypeError(`${kind}: other must be a RigidBody, but got ${describe(other)}. See node.getComponent.`);
    this.other = other;
    this.anchor = Object.freeze(checkVector(`${kind}: anchor`, anchor));
    this._otherAnchor = otherAnchor === undefined ? undefined : checkVector(`${kind}: otherAnchor`, otherAnchor);
    this.collide = checkBoolean(`${kind}: collide`, collide);
  }

  /** While this is false, the joint holds nothing. */
  override get enabled(): boolean {
    return super.enabled;
  }

  override set enabled(enabled: boolean) {
    if (checkBoolean('joint.enabled', enabled) === super.enabled) return;
    super.enabled = enabled;
    this._disconnect();
  }

  /** The two points that the joint holds, in the world, as the nodes show them. Undefined until it connects. */
  get worldAnchors(): [Vector2, Vector2] | undefined {
    const { other, _otherAnchor: otherAnchor } = this;
    if (!this._link || this._link.other?.isRemoved || !otherAnchor) return undefined;
    return [this.node.localToWorld(this.anchor), other?.node.localToWorld(otherAnchor) ?? { ...otherAnchor }];
  }

  override onAddedToScene(scene: SceneLayer): void {
    this._join(scene);
  }

  override onRemovedFromScene(): void {
    this._disconnect();
    this.#runtime?.unconnected.delete(this);
    this.#runtime = this._link = undefined;
  }

  override onDestroy(): void {
    this.other?._joints.delete(this);
  }

  /** @internal The angle between the bodies from which the joint counts. Set it only before the joint first connects. */
  get _restAngle(): number | undefined {
    return this.#rest?.angle ?? this.#loadedAngle;
  }

  /** @internal */
  set _restAngle(angle: number | undefined) {
    this.#loadedAngle = angle;
  }

  /** @internal */
  _join(scene: SceneLayer): void {
    this.#runtime = worlds.get(scene)?._runtime;
    this.other?._joints.add(this);
    this._disconnect();
  }

  /** @internal Lets go of Rapier's joint. The next step connects it again if it can. */
  _disconnect(): void {
    this._link?.remove();
    this.#runtime?.unconnected.add(this);
    this.#runtime?.wake();
  }

  /** @internal */
  _connect(runtime: PhysicsRuntime): void {
    const own = runtime.nodes.links.get(this.node);
    const other = this.other?._link;
    if (!own || own === other) {
      this.remove();
      // Removing a body breaks its joints.
      if (!own && this.#rest) return;
      const cause = own
        ? 'it joins a body to itself. Leave out other, or name another body'
        : 'its node has no RigidBody. Add one';
      throw new Error(`${this.constructor.name}: ${cause}.`);
    }
    if (!this.enabled || !own.isEnabled || (this.other && (other?.runtime !== runtime || !other.isEnabled))) return;
    const otherAnchor = this._otherAnchor ?? this._defaultOtherAnchor(own, other);
    // A node that is scaled to nothing has no place for an anchor yet.
    if (!Number.isFinite(otherAnchor.x + otherAnchor.y)) return;
    this._otherAnchor = otherAnchor;
    this.#rest = restAngleOf(own, other, this.#rest, this.#loadedAngle);
    runtime.unconnected.delete(this);
    this._link = new JointLink(this, own, other, otherAnchor, this.#rest.angle);
    this._create(this._link);
    this._configure(this._link);
  }

  /** @internal The point of the other body that lies at this one's anchor. */
  _defaultOtherAnchor(own: BodyLink, other: BodyLink | undefined): Vector2 {
    const point = toWorld(own, this.anchor);
    if (!other) return point;
    const { current } = other.pose;
    const { x, y } = placed({ x: 0, y: 0, angle: -current.angle }, difference(point, current));
    return { x: x / other.colliders.scaleX, y: y / other.colliders.scaleY };
  }

  /** @internal Passes changed settings to Rapier, and wakes the bodies. */
  _update(): void {
    if (this._link?.isConnected) this._configure(this._link);
    this._link?.wake();
  }

  /** @internal Makes Rapier's joint. */
  abstract _create(link: JointLink): void;

  /** @internal Gives Rapier's joint the settings that can change. */
  _configure(_link: JointLink): void {}
}
