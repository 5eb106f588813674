import type { Action } from '../../actions/action.js';
import { repeatForever, sequence, sequenceOf } from '../../actions/composites.js';
import { call, delay } from '../../actions/instants.js';
import { checkChoice, checkKeys, checkNonNegative } from '../../checks/checks.js';
import { frameOf, type TextureLike } from '../../gl/texture-region.js';
import { MIN_PERIOD } from '../../math/scalar.js';
import type { PlayableClip, Sprite } from './sprite.js';

/** One frame of a clip. */
export interface AnimationFrame {
  readonly texture: TextureLike;
  /** How long the frame shows, in seconds. It is the clip's `frameDuration` by default. */
  readonly duration?: number;
  /** Runs each time the frame comes up, even when a long step passes over it. */
  onShow?(sprite: Sprite): void;
}

/** Options for an `AnimationClip`. */
export interface AnimationClipOptions {
  /** Seconds for each frame that names no duration. 0.1 by default. */
  frameDuration?: number;
  /** `once` by default. A `ping-pong` goes there and back without end, and does not show its end frames twice. */
  mode?: 'once' | 'loop' | 'ping-pong';
}

export const MODES = ['once', 'loop', 'ping-pong'];

/** A frame animation, for `sprite.play`. It never changes, so any number of sprites can share it. */
export class AnimationClip implements PlayableClip {
  readonly frames: readonly (AnimationFrame & { readonly duration: number })[];
  readonly mode: NonNullable<AnimationClipOptions['mode']>;
  /** Seconds for one play of the clip. For a ping-pong, that is there and back. */
  readonly duration: number;
  readonly #round: Action;

  constructor(frames: readonly (TextureLike | AnimationFrame)[], options: AnimationClipOptions = {}) {
    checkKeys('AnimationClip', options, ['frameDuration', 'mode']);
    const { frameDuration = 0.1, mode = 'once' } = options;
    if (!Array.isArray(frames) || frames.length === 0)
      throw new RangeError('AnimationClip: it needs a list of at least one frame.');
    this.mode = checkChoice('AnimationClip: mode', mode, MODES);
    this.frames = frames.map((given, index) => {
      // A region has a texture too, so only a plain object is a frame.
      const frame: AnimationFrame = given?.texture && !given._frame ? given : { texture: given };
      frameOf(`AnimationClip: frame ${index}`, frame.texture);
      return {
        ...frame,
        duration: checkNonNegative(`AnimationClip: the duration of frame ${index}`, frame.duration ?? frameDuration),
      };
    });

    const shown = mode === 'ping-pong' ? [...this.frames, ...this.frames.slice(1, -1).reverse()] : this.frames;
    this.#round = sequenceOf(
      shown.flatMap((frame) => [call((node) => showFrame(node as Sprite, frame)), delay(frame.duration)]),
    );
    this.duration = this.#round.duration;
    if (mode !== 'once' && this.duration < MIN_PERIOD)
      throw new RangeError(`AnimationClip: a ${mode} must take some time. Give its frames a duration.`);
  }

  /** @internal */
  _start(sprite: Sprite, onFinished: () => void): Action {
    sprite.texture = this.frames[0].texture;
    return this.mode === 'once' ? sequence(this.#round, call(onFinished)) : repeatForever(this.#round);
  }
}

function showFrame(sprite: Sprite, frame: AnimationFrame): void {
  sprite.texture = frame.texture;
  frame.onShow?.(sprite);
}
