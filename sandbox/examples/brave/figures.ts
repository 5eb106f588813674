import { AnimationClip, type Atlas } from 'hazel-web';

const TAGS = ['idle', 'walk', 'windUp', 'strike', 'hurt', 'die'] as const;

export type Clips = Record<(typeof TAGS)[number], AnimationClip>;

/** The height of a figure's feet, as a fraction of its frame. */
export const FOOT_ANCHOR = 28 / 180;

/** The sheet's tags say how long each frame lasts, and which clips loop. */
export function clipsOf(atlas: Atlas): Clips {
  return Object.fromEntries(TAGS.map((tag) => [tag, new AnimationClip(...atlas.clip(tag))])) as Clips;
}
