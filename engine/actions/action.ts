import type { Color } from '../math/color.js';
import type { Easing } from '../math/easing.js';
import type { TransformStore } from '../math/transform-store.js';
import type { ActionIndex } from './action-index.js';
import type { ActionState } from './action-state.js';
import { ActionTask, type Tag } from './running-action.js';
import type { TaskOwner } from './task.js';
import { MOVE, type TrackKind, type TrackPacker } from './track.js';

/** A `SceneNode`, under the name that the modules below the scene graph know it by. */
export interface Actor {}

/** The properties that actions change. */
export interface ActionTarget extends TaskOwner {
  x: number;
  y: number;
  rotation: number;
  scaleX: number;
  scaleY: number;
  opacity: number;
  tint: Color;
  visible: boolean;
  readonly node: Actor;
  /** The same target, once any postponed work has given it its position. */
  readonly placed: ActionTarget;
  /** The store that holds the target's position, rotation, scale and opacity, while the target is in a scene. */
  readonly transforms: TransformStore | undefined;
  readonly slot: number;
  /** The target's first action makes it. */
  actionIndex: ActionIndex | undefined;
}

/**
 * The implementation of one kind of action. A behaviour is stateless: everything that changes is in the `ActionState`.
 */
export interface Behavior {
  /** Records the starting values. */
  readonly begin?: (state: ActionState) => void;
  /** Updates the target for the state's `time` or `progress`. An easing curve can take both out of range. */
  readonly seek: (state: ActionState) => void;
  readonly reverse?: () => Action;
  readonly easing?: Easing;
  /** Set if `seek` does no more than that kind of track would. */
  readonly track?: TrackKind;
  /** For a composite, gives the packer each part that is playing. Returns false if any part cannot be packed. */
  readonly packParts?: (state: ActionState, packer: TrackPacker) => boolean;
  /** The shortest period of any endless repeat within the action, in seconds. */
  readonly period?: number;
}

/** A change over time. An action is an immutable description, so the same action can run on many nodes at once. */
export class Action {
  /** @internal */
  readonly _begin: Behavior['begin'];
  /** @internal */
  readonly _seek: Behavior['seek'];
  /** @internal */
  readonly _reverse: Behavior['reverse'];
  /** @internal */
  readonly _easing: Easing | undefined;
  /** @internal Whether the action is one straight move. The public fields are part of an `onSnapshot`'s checksum. */
  readonly _isLine: boolean;
  /** @internal */
  readonly _packParts: Behavior['packParts'];
  /** @internal */
  readonly _period: number;
  /** @internal Only `unscaled` sets it. */
  declare readonly _isUnscaled?: boolean;
  readonly #name: string;
  readonly #duration: number;
  readonly #track: TrackKind | undefined;

  /** @internal */
  constructor(
    name: string,
    duration: number,
    { begin, seek, reverse, easing, track, packParts, period = Infinity }: Behavior,
  ) {
    this.#name = name;
    this.#duration = duration;
    this.#track = track;
    this._begin = begin;
    this._seek = seek;
    this._reverse = reverse;
    this._easing = easing;
    this._isLine = track === MOVE;
    this._packParts = packParts;
    this._period = period;
  }

  /** The name of the function that made the action, such as `'moveBy'`. */
  get name(): string {
    return this.#name;
  }

  /** The duration in seconds. It is `Infinity` for an endless repeat. */
  get duration(): number {
    return this.#duration;
  }

  /** @internal */
  get _track(): TrackKind | undefined {
    return this.#track;
  }

  /** @internal The action brings the code that runs it, so an app with no actions bundles none of that code. */
  _createTask(target: ActionTarget, tag: Tag | undefined): ActionTask {
    return new ActionTask(target, this, tag);
  }
}
