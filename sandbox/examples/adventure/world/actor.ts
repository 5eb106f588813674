import { type Atlas, type PlayClipOptions, playClip, SceneNode, Sprite, type Vector2 } from 'hazel-web';

/** A sprite that shows a frame, or the first frame of a clip, with the pivot that the atlas gives it. */
export function spriteOf(atlas: Atlas, name: string): Sprite {
  const frame = atlas.has(name) ? name : `${name}-0`;
  return new Sprite(atlas.get(frame), atlas.anchorOf(frame));
}

/**
 * Something that stands in the world. The node has no size, so it is y-sorted by its feet, and its body can hop or
 * be squashed without changing its depth.
 */
export class Actor extends SceneNode {
  readonly body: Sprite;
  readonly #atlas: Atlas;

  constructor(atlas: Atlas, clip: string, { x, y }: Vector2, shadow?: 'shadow' | 'shadow-large') {
    super({ name: clip, x, y });
    this.#atlas = atlas;
    if (shadow) this.addChild(spriteOf(atlas, shadow));
    this.body = this.addChild(spriteOf(atlas, clip));
    if (!atlas.has(clip)) this.play(clip);
  }

  play(clip: string, options?: PlayClipOptions): void {
    playClip(this.body, this.#atlas, clip, options);
  }
}
