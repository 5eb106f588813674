import { checkFinite, checkFunction, checkKeys, throwInvalidNumber } from '../checks/checks.js';
import { Affine } from '../math/affine.js';
import { Rect } from '../math/rect.js';
import { cos, sin } from '../math/trigonometry.js';
import type { Vector2 } from '../math/vector.js';
import { Hull } from './hull.js';
import { checkShape, type Shape } from './shape.js';

/** What a collider can follow. The scene fills this type in with `SceneNode`. */
export interface ColliderNode {}

/** How a contact began. The object is reused, so copy what you need to keep. */
export interface Contact {
  /** From this collider toward the other, of length 1. */
  readonly normal: Readonly<Vector2>;
  /** How far this collider must go against the normal to be just touching. */
  readonly depth: number;
  /** The share of the step at which they met. Below 1 only when one of them is swept. */
  readonly time: number;
}

/** What every collider can be given. */
export interface ColliderSettings {
  /** Bits that say what it is. 1 by default. */
  group?: number;
  /** The groups that it meets, all by default. Two meet when each one's mask has a bit of the other's group. */
  mask?: number;
  /** Whether `moveAndSlide` stops at it. A `one-way` solid only holds up what lands on it from above. */
  solid?: boolean | 'one-way';
  /** Whether it meets everything along its way since the last step, as a fast bullet must. */
  swept?: boolean;
  onBegan?: (other: Collider, contact: Contact) => void;
  /** Follows each `onBegan` once: when they part, or at the step after either is detached or the other is removed. */
  onEnded?: (other: Collider) => void;
}

/** Options for a collider that stands alone. */
export interface ColliderOptions extends ColliderSettings {
  shape: Shape;
  x?: number;
  y?: number;
  rotation?: number;
}

/** Ties a collider to something else's transform. */
export interface ColliderBinding {
  readonly node: ColliderNode;
  /** Places the collider, if that is out of date. */
  syncFromNode(): void;
  /** In world units. */
  moveBy(x: number, y: number): void;
  release(): void;
}

/** The world that holds a collider. */
export interface ColliderOwner {
  _remove(collider: Collider): void;
  _touching(collider: Collider): Collider[];
}

/** Counts stays in worlds. Only the order of the numbers matters, so worlds can share it. */
let lastSerial = 0;

export const nextSerial = (): number => ++lastSerial;

export const SETTING_KEYS = ['group', 'mask', 'solid', 'swept', 'onBegan', 'onEnded'];
const turn = /* @__PURE__ */ new Affine();

/** A shape in a collision world. It stands alone, or follows a node when made by `addCollider`. */
export class Collider {
  /** @internal */
  readonly _hull = new Hull();
  /** @internal Numbers its stay in a world, and orders its contacts. 0 while it is in none. */
  _serial = 0;
  group: number;
  mask: number;
  swept: boolean;
  /** @internal */
  _binding: ColliderBinding | undefined = undefined;
  solid: boolean | 'one-way';
  onBegan: ColliderSettings['onBegan'];
  onEnded: ColliderSettings['onEnded'];
  /** @internal */
  _owner: ColliderOwner | undefined = undefined;
  /** @internal It is owed no endings from stays up to this serial, since it was removed for good after them. */
  _removedAt = 0;
  /** @internal Where its next sweep starts. Undefined for wherever it then is. */
  _from: Vector2 | undefined = undefined;
  /** @internal The matrix that the hull was last shaped by. */
  readonly _matrix = new Affine();
  #shape: Shape;
  #rotation = 0;

  constructor(options: ColliderOptions) {
    checkKeys('Collider', options, ['shape', 'x', 'y', 'rotation', ...SETTING_KEYS]);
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
    this.solid = solid;
    this.swept = swept;
    this.onBegan = onBegan && checkFunction('Collider: onBegan', onBegan);
    this.onEnded = onEnded && checkFunction('Collider: onEnded', onEnded);
    this.#shape = checkShape('Collider', shape);
    this._hull.reshape(shape, this._matrix);
    this.x = x;
    this.y = y;
    this.rotation = rotation;
  }

  /** The node that it follows, if any. */
  get node(): ColliderNode | undefined {
    return this._binding?.node;
  }

  get shape(): Shape {
    return this.#shape;
  }

  set shape(shape: Shape) {
    this.#shape = checkShape('collider.shape', shape);
    this._hull.reshape(shape, this._matrix);
  }

  /** In the world. Only a collider that stands alone can be given a position or a rotation. */
  get x(): number {
    return this._placedHull.x;
  }

  set x(x: number) {
    if (this._binding || !Number.isFinite(x)) this.#refuse('x', x);
    this._hull.x = x;
  }

  get y(): number {
    return this._placedHull.y;
  }

  set y(y: number) {
    if (this._binding || !Number.isFinite(y)) this.#refuse('y', y);
    this._hull.y = y;
  }

  /** Radians, counter-clockwise. 0 for one that follows a node. */
  get rotation(): number {
    return this.#rotation;
  }

  set rotation(rotation: number) {
    if (this._binding || !Number.isFinite(rotation)) this.#refuse('rotation', rotation);
    this.#rotation = rotation;
    this._orient(turn.set(cos(rotation), sin(rotation), -sin(rotation), cos(rotation), 0, 0));
  }

  /** The upright rectangle of the world around it. */
  get bounds(): Rect {
    const { x, y, left, bottom, right, top } = this._placedHull;
    return new Rect(x + left, y + bottom, right - left, top - bottom);
  }

  /** The colliders that it touched at the last step, oldest first. */
  get touching(): Collider[] {
    return this._owner?._touching(this) ?? [];
  }

  /** Call it after moving a swept collider by a leap, so that it meets nothing on the way. */
  skipSweep(): void {
    const { x, y } = this._placedHull;
    this._from ??= { x, y };
    this._from.x = x;
    this._from.y = y;
  }

  /** It gets no further contacts. Safe inside a handler, and harmless when it is in no world. */
  remove(): void {
    this._removedAt = lastSerial;
    this._owner?._remove(this);
    this._binding?.release();
  }

  /** @internal */
  get _placedHull(): Hull {
    this._binding?.syncFromNode();
    return this._hull;
  }

  /** @internal */
  _orient(matrix: Readonly<Affine>): void {
    const own = this._matrix;
    if (own.a === matrix.a && own.b === matrix.b && own.c === matrix.c && own.d === matrix.d) return;
    own.a = matrix.a;
    own.b = matrix.b;
    own.c = matrix.c;
    own.d = matrix.d;
    this._hull.reshape(this.#shape, own);
  }

  #refuse(property: string, value: number): void {
    checkFinite(`collider.${property}`, value);
    throw new Error(`collider.${property}: this collider follows a node. Move the node instead.`);
  }
}

export function checkBits(what: string, bits: number): number {
  return bits === (bits | 0) || bits === bits >>> 0
    ? bits
    : throwInvalidNumber(what, 'a whole number of up to 32 bits', bits);
}
