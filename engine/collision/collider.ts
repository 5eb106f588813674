import { checkFinite, checkFunction, checkKeys } from '../checks/checks.js';
import { Affine } from '../math/affine.js';
import { Rect } from '../math/rect.js';
import { cos, sin } from '../math/trigonometry.js';
import type { Vector2 } from '../math/vector.js';
import type { ColliderBinding, ColliderNode } from './collider-binding.js';
import { checkBits, checkMethods, SETTING_KEYS, warnOfUnknownSolid } from './collider-checks.js';
import type { Footing } from './footing.js';
import { Hull } from './hull.js';
import { LastMove } from './last-move.js';
import { checkShape, type Shape } from './shape.js';

/** How a contact began. The object is reused, so copy what you need to keep. */
export interface Contact {
  /** A unit vector from this collider toward the other. */
  readonly normal: Readonly<Vector2>;
  /** How far this collider must move against the normal to be just touching, in world units. */
  readonly depth: number;
  /** The fraction of the step at which the two met. It is below 1 only when one of them is swept. */
  readonly time: number;
}

/** The settings that every collider takes. */
export interface ColliderSettings {
  /** The collider's category bits. 1 by default. */
  group?: number;
  /** The groups that it collides with, all by default. Each of a pair needs a bit of the other's group in its mask. */
  mask?: number;
  /** Whether `moveAndSlide` stops at this collider. A `one-way` solid stops only what lands on it from above. */
  solid?: boolean | 'one-way';
  /** Whether to test the collider's whole path since the last step, so that a fast bullet cannot tunnel. */
  swept?: boolean;
  /** Runs at the step in which this collider begins to touch another. */
  onBegan?: (other: Collider, contact: Contact) => void;
  /** Runs once for each `onBegan`: when the two part, or at the step after either is detached or the other is removed. */
  onEnded?: (other: Collider) => void;
}

/** Options for `new Collider`. */
export interface ColliderOptions extends ColliderSettings {
  /** The outline, in the collider's own space. */
  shape: Shape;
  /** The x of the position, in world units. 0 by default. */
  x?: number;
  /** The y of the position, in world units. 0 by default. */
  y?: number;
  /** The rotation, in radians counter-clockwise. 0 by default. */
  rotation?: number;
  /** Gives the collider its transform, in place of `x`, `y` and `rotation`. */
  binding?: ColliderBinding;
}

/** The world that holds a collider. */
export interface ColliderOwner {
  readonly _index: { invalidate(collider: Collider): void; addSolid(collider: Collider): void };
  readonly _moveCount: number;
  _takeOut(collider: Collider): void;
  _touching(collider: Collider): Collider[];
}

/** A collider gets a new serial each time it joins a world. Only their order matters, so worlds share the counter. */
let lastSerial = 0;

export const nextSerial = (): number => ++lastSerial;

let lastId = 0;

/**
 * `solid` is a field in the published types, but an own accessor at run time. So a world can keep an index of its solids
 * alone, and a move pays nothing for the other colliders.
 */
const SOLID_PROPERTY = {
  enumerable: true,
  configurable: true,
  get(this: Collider): Collider['solid'] {
    return this._solidKind;
  },
  set(this: Collider, solid: Collider['solid']): void {
    this._solidKind = warnOfUnknownSolid(solid);
    if (!solid || this._mayBeSolid) return;
    this._mayBeSolid = true;
    this._world?._index.addSolid(this);
  },
};

const OPTION_KEYS = /* @__PURE__ */ ['shape', 'x', 'y', 'rotation', 'binding'].concat(SETTING_KEYS);
const BINDING_METHODS = ['getTransform', 'moveBy', 'onRemoved'];
const rotationMatrix = /* @__PURE__ */ new Affine();

/** A shape in a collision world. It has a position of its own, or follows a binding, as one from `addCollider` does. */
export class Collider {
  /** @internal */
  readonly _hull = new Hull();
  /** @internal Identifies this membership of a world, and orders contacts. It is 0 outside a world. */
  _serial = 0;
  /** @internal Whether the world's index for queries holds the present bounds, and must be told when they change. */
  _isHashed = false;
  /** The collider's category bits. 1 by default. */
  group: number;
  /** The bits of the groups that the collider meets. All by default. */
  mask: number;
  /** See `ColliderSettings.swept`. */
  swept: boolean;
  /** @internal */
  _binding: ColliderBinding | undefined = undefined;
  /** See `ColliderSettings.solid`. */
  declare solid: boolean | 'one-way';
  /** @internal */
  _solidKind: boolean | 'one-way' = false;
  /** @internal Whether the collider has ever been solid. A subclass always counts, since it may declare `solid` anew. */
  _mayBeSolid = false;
  /** @internal Lets a `Footing` name this collider without keeping it alive. */
  readonly _colliderId = ++lastId;
  /** @internal Undefined until the collider has moved as a solid. */
  _lastMove: LastMove | undefined = undefined;
  /** @internal Undefined until the first `moveAndSlide`. */
  _footing: Footing | undefined = undefined;
  /** @internal Whether a `ColliderSource` put the collider in its world. Queries then find it through that source. */
  _isSourced = false;
  /** @internal The world that last searched a source and got this collider, which is then often in no world. */
  _sourceWorld: ColliderOwner | undefined = undefined;
  /** See `ColliderSettings.onBegan`. */
  onBegan: ColliderSettings['onBegan'];
  /** See `ColliderSettings.onEnded`. */
  onEnded: ColliderSettings['onEnded'];
  /** @internal */
  _world: ColliderOwner | undefined = undefined;
  /** @internal The latest serial at the last `remove()`. Contacts from memberships up to that one get no `onEnded`. */
  _removedAt = 0;
  /** @internal Where the next sweep starts. Undefined means the collider's position at that step. */
  _sweepStart: Vector2 | undefined = undefined;
  /** @internal The matrix that the hull was last shaped by. */
  readonly _matrix = new Affine();
  #shape: Shape;
  #rotation = 0;
  /** False until the binding has given a transform. */
  #isPlaced = false;

  constructor(options: ColliderOptions) {
    checkKeys('Collider', options, OPTION_KEYS);
    const {
      shape,
      x = 0,
      y = 0,
      rotation = 0,
      group = 1,
      mask = -1,
      solid = false,
      swept = false,
      onBegan,
      onEnded,
    } = options;
    this.group = checkBits('Collider: group', group);
    this.mask = checkBits('Collider: mask', mask);
    Object.defineProperty(this, 'solid', SOLID_PROPERTY);
    this._mayBeSolid = new.target !== Collider;
    this.solid = solid;
    this.swept = swept;
    this.onBegan = onBegan && checkFunction('Collider: onBegan', onBegan);
    this.onEnded = onEnded && checkFunction('Collider: onEnded', onEnded);
    this.#shape = checkShape('Collider', shape);
    this._hull.reshape(shape, this._matrix);
    this.x = x;
    this.y = y;
    this.rotation = rotation;
    if (options.binding === undefined) return;
    checkMethods('Collider: binding', options.binding, BINDING_METHODS);
    if ((options.x ?? options.y ?? options.rotation) !== undefined)
      throw new TypeError('Collider: a binding gives the position and rotation. Leave out x, y and rotation.');
    this._binding = options.binding;
  }

  /** The node that the collider follows, if any. */
  get node(): ColliderNode | undefined {
    return this._binding?.node;
  }

  /** The outline, in the collider's own space. */
  get shape(): Shape {
    return this.#shape;
  }

  set shape(shape: Shape) {
    this.#shape = checkShape('collider.shape', shape);
    this._hull.reshape(shape, this._matrix);
    this._markMoved();
  }

  /**
   * The x of the position, in world units. Setting the position or rotation throws if the collider follows a node or a
   * binding.
   */
  get x(): number {
    return this._placedHull.x;
  }

  set x(x: number) {
    if (this._binding || !Number.isFinite(x)) this.#throwCannotSet('x', x);
    if (this._mayBeSolid && this._world) this.#beforeMove();
    this._hull.x = x;
    this._markMoved();
  }

  /** The y of the position, in world units. */
  get y(): number {
    return this._placedHull.y;
  }

  set y(y: number) {
    if (this._binding || !Number.isFinite(y)) this.#throwCannotSet('y', y);
    if (this._mayBeSolid && this._world) this.#beforeMove();
    this._hull.y = y;
    this._markMoved();
  }

  /** Radians, counter-clockwise. It is 0 for a collider that follows a node or a binding. */
  get rotation(): number {
    return this.#rotation;
  }

  set rotation(rotation: number) {
    if (this._binding || !Number.isFinite(rotation)) this.#throwCannotSet('rotation', rotation);
    if (this._mayBeSolid && this._world) this.#beforeMove();
    this.#rotation = rotation;
    this.#orient(rotationMatrix.set(cos(rotation), sin(rotation), -sin(rotation), cos(rotation), 0, 0));
    this._markMoved();
  }

  /** The collider's axis-aligned bounding box in the world. */
  get bounds(): Rect {
    const { x, y, left, bottom, right, top } = this._placedHull;
    return new Rect(x + left, y + bottom, right - left, top - bottom);
  }

  /** The colliders that this one touched at the last step, oldest first. */
  get touching(): Collider[] {
    return this._world?._touching(this) ?? [];
  }

  /** Call this after teleporting a swept collider, so that it hits nothing between the two positions. */
  skipSweep(): void {
    const { x, y } = this._placedHull;
    this._sweepStart ??= { x, y };
    this._sweepStart.x = x;
    this._sweepStart.y = y;
  }

  /** Tells the world that a binding with `isTracked` has a new transform. */
  reportMove(): void {
    this._markMoved();
  }

  /**
   * Takes the collider out of its world, to be added again later. Unlike `remove()`, this still gives the collider
   * `onEnded` for its present contacts, at the next step. It does nothing outside a world.
   */
  detach(): void {
    this._world?._takeOut(this);
  }

  /** Removes the collider, which then gets no more callbacks. This is safe inside a handler, and outside a world. */
  remove(): void {
    this._removedAt = lastSerial;
    this._world?._takeOut(this);
    this._binding?.onRemoved?.();
  }

  /** @internal The hull, brought up to date from the binding. */
  get _placedHull(): Hull {
    this._place();
    return this._hull;
  }

  /** @internal Brings the hull up to date from the binding. */
  _place(): void {
    if (this._binding !== undefined) this.#follow(this._binding);
  }

  /** @internal */
  _markMoved(): void {
    if (this._isHashed) this._world?._index.invalidate(this);
  }

  /** @internal Moves the collider, or what it follows, to a position. */
  _moveTo({ x, y }: Readonly<Vector2>): void {
    const hull = this._hull;
    if (this._binding) this._binding.moveBy?.(x - hull.x, y - hull.y);
    else if (x !== hull.x || y !== hull.y) {
      if (this._mayBeSolid) this.#beforeMove();
      hull.x = x;
      hull.y = y;
    }
    this._markMoved();
  }

  #beforeMove(): void {
    (this._lastMove ??= new LastMove()).begin(this._hull, (this._world ?? this._sourceWorld)?._moveCount);
  }

  #follow(binding: ColliderBinding): void {
    const transform = binding.getTransform();
    if (!transform) return;
    const hull = this._hull;
    const isTurned = !this.#isOrientedAs(transform);
    if (this._mayBeSolid && this.#isPlaced && (isTurned || hull.x !== transform.tx || hull.y !== transform.ty))
      this.#beforeMove();
    this.#isPlaced = true;
    hull.x = transform.tx;
    hull.y = transform.ty;
    if (isTurned) this.#orient(transform);
  }

  #isOrientedAs(matrix: Readonly<Affine>): boolean {
    const own = this._matrix;
    return own.a === matrix.a && own.b === matrix.b && own.c === matrix.c && own.d === matrix.d;
  }

  #orient(matrix: Readonly<Affine>): void {
    if (this.#isOrientedAs(matrix)) return;
    const own = this._matrix;
    own.a = matrix.a;
    own.b = matrix.b;
    own.c = matrix.c;
    own.d = matrix.d;
    this._hull.reshape(this.#shape, own);
  }

  #throwCannotSet(property: string, value: number): void {
    checkFinite(`collider.${property}`, value);
    const remedy = this.node ? 'a node. Move the node' : 'a binding. Move what the binding follows';
    throw new Error(`collider.${property}: this collider follows ${remedy} instead.`);
  }
}
