import type { RunningAction } from '../../actions/running-action.js';
import type { Atlas } from '../../assets/atlas.js';
import type { AtlasClipOptions } from '../../assets/atlas-clip.js';
import {
  checkBoolean,
  checkChoice,
  checkFunction,
  checkKeys,
  checkNonNegative,
  describe,
} from '../../checks/checks.js';
import { AnimationClip, MODES } from './animation-clip.js';
import { Sprite } from './sprite.js';

/** Options for `playClip`. They take effect when the clip starts. */
export interface PlayClipOptions extends AtlasClipOptions {
  /** Starts from the first frame, even if the clip is playing or has finished. */
  restart?: boolean;
  /** Runs when a clip that plays once has shown its last frame in full. */
  onFinished?: () => void;
}

/** The clip that `playClip` last started on a sprite. */
interface Started {
  readonly atlas: Atlas;
  readonly name: string | number;
  readonly clip: AnimationClip;
  readonly running: RunningAction;
  isFinished: boolean;
}

/** A clip of an atlas, with the options that it was last made with. */
interface Made extends AtlasClipOptions {
  readonly clip: AnimationClip;
}

const OPTIONS = ['mode', 'frameDuration', 'restart', 'onFinished'];
const startedBySprite = /* @__PURE__ */ new WeakMap<Sprite, Started>();
const madeByAtlas = /* @__PURE__ */ new WeakMap<Atlas, Map<string | number, Made>>();

/**
 * Plays an atlas's clip on a sprite, by its name or its index in `clipNames`. It can be called on every frame: the same
 * clip plays on, or stays on its last frame once it has finished, and another clip replaces it.
 */
export function playClip(
  sprite: Sprite,
  atlas: Atlas,
  name: string | number,
  options?: PlayClipOptions,
): RunningAction {
  if (options !== undefined) checkOptions(options);
  const last = startedBySprite.get(sprite);
  if (last && last.atlas === atlas && last.name === name && !options?.restart && isShowing(sprite, last))
    return last.running;

  if (!(sprite instanceof Sprite)) throw new TypeError(`playClip: expected a Sprite, but got ${describe(sprite)}.`);
  const clip = clipOf(atlas, name, options ?? {});
  const onFinished = options?.onFinished;
  sprite.stopClip();
  const running = sprite.play(clip, () => {
    started.isFinished = true;
    onFinished?.();
  });
  const started: Started = { atlas, name, clip, running, isFinished: false };
  startedBySprite.set(sprite, started);
  return running;
}

function checkOptions(options: PlayClipOptions): void {
  checkKeys('playClip', options, OPTIONS);
  if (options.mode !== undefined) checkChoice('playClip: mode', options.mode, MODES);
  if (options.frameDuration !== undefined) checkNonNegative('playClip: frameDuration', options.frameDuration);
  if (options.restart !== undefined) checkBoolean('playClip: restart', options.restart);
  if (options.onFinished !== undefined) checkFunction('playClip: onFinished', options.onFinished);
}

/** Whether the clip still plays, or has finished and the sprite has shown nothing else since. */
function isShowing(sprite: Sprite, { clip, running, isFinished }: Started): boolean {
  if (!isFinished) return !running.isDone;
  return sprite.clip === undefined && sprite.texture === clip.frames[clip.frames.length - 1].texture;
}

/** Sprites share each clip, so that a change of clip costs little. */
function clipOf(atlas: Atlas, name: string | number, { mode, frameDuration }: AtlasClipOptions): AnimationClip {
  if (typeof atlas?._clip !== 'function')
    throw new TypeError(`playClip: expected a loaded Atlas after the sprite, but got ${describe(atlas)}.`);
  const clips = madeByAtlas.get(atlas) ?? new Map<string | number, Made>();
  const made = clips.get(name);
  if (made && made.mode === mode && made.frameDuration === frameDuration) return made.clip;
  const clip = new AnimationClip(...atlas._clip('playClip', name, { mode, frameDuration }));
  madeByAtlas.set(atlas, clips.set(name, { mode, frameDuration, clip }));
  return clip;
}
