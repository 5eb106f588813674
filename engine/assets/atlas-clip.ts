import type { AtlasClipData } from '../formats/atlas/atlas-data.js';
import type { TextureRegion } from '../gl/texture-region.js';

/** Options that override an atlas's own settings for a clip. */
export interface AtlasClipOptions {
  /** By default a tag loops, or plays its repeat count if it has one. With `once`, a ping-pong plays there and back. */
  mode?: 'once' | 'loop' | 'ping-pong';
  /** Seconds for every frame. By default each frame has its duration from Aseprite, or else 0.1. */
  frameDuration?: number;
}

/** The arguments of `new AnimationClip`. */
export type AtlasClip = [
  frames: { readonly texture: TextureRegion; readonly duration?: number }[],
  options: { mode: NonNullable<AtlasClipOptions['mode']> },
];

/** A repeat count is implemented by listing the frames of every pass, so the list needs a limit. */
const MAX_FRAMES = 100_000;

/** @internal */
export function arrangeClip(
  call: string,
  forward: AtlasClip[0],
  { name, direction, repeat }: AtlasClipData,
  mode: AtlasClipOptions['mode'],
): AtlasClip {
  const first = direction.endsWith('reverse') ? forward.toReversed() : forward;
  const isPingPong = direction.startsWith('pingpong');
  const chosen = mode ?? (repeat !== null ? 'once' : 'loop');
  if (chosen !== 'once') return [first, { mode: isPingPong && chosen === 'loop' ? 'ping-pong' : chosen }];

  const passes = repeat ?? (isPingPong ? 2 : 1);
  if (passes * first.length > MAX_FRAMES)
    throw new RangeError(`${call}: "${name}" repeats ${passes} times, which is too many. Pass { mode: 'loop' }.`);
  const back = first.toReversed();
  const passAt = (index: number): AtlasClip[0] =>
    isPingPong && index > 0 ? (index % 2 === 1 ? back : first).slice(1) : first;
  return [Array.from({ length: passes }, (_, index) => passAt(index)).flat(), { mode: 'once' }];
}
