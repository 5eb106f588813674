import type { Action } from '../../actions/action.js';
import type { RunningAction } from '../../actions/running-action.js';
import { checkChoice, describe } from '../../checks/checks.js';
import { frameOf, type TextureLike } from '../../gl/texture-region.js';
import { type Color, checkColor } from '../../math/color.js';
import { BLEND_MODES, type BlendMode } from '../../renderer/blend-mode.js';
import { checkEffect, type SpriteEffect } from '../drawing/sprite-effect.js';
import { applyOptions, type NodeOptions } from '../graph/node-options.js';
import { SceneNode } from '../graph/scene-node.js';

/** Starting values for a node that draws. */
export interface QuadOptions extends NodeOptions {
  /** How the node's colours meet those behind. `normal` by default. */
  blendMode?: BlendMode;
}

/** What a sprite can play. `AnimationClip` is the one kind. */
export interface PlayableClip {
  /** Seconds for one play of the clip. */
  readonly duration: number;
  /** @internal Shows the clip's first frame, and returns the action that plays the clip. */
  _start(sprite: Sprite, onFinished: () => void): Action;
}

/** The base of the nodes that draw something. Extend it and give it a `Drawing` to make a batched kind of node. */
export abstract class DrawableNode extends SceneNode {
  /** How the node's colours meet those behind. Children do not inherit it, and a change along the order costs a draw call. */
  get blendMode(): BlendMode {
    return this._data.blendMode;
  }

  set blendMode(mode: BlendMode) {
    this._data.setAppearance('blendMode', checkChoice('node.blendMode', mode, BLEND_MODES));
  }
}

/** A rectangle of one colour. */
export class ColorNode extends DrawableNode {
  constructor(color: Color, options?: QuadOptions) {
    super();
    this._data.isQuad = true;
    this.color = color;
    applyOptions(this, options);
  }

  /** The rectangle's colour, as 0xrrggbb. Unlike `tint`, it does not pass to children. */
  get color(): Color {
    return this._data.color;
  }

  set color(color: Color) {
    this._data.setAppearance('color', checkColor('node.color', color));
  }
}

export const OWN_WIDTH = 1;
export const OWN_HEIGHT = 2;

/** Draws a texture. The sprite has its texture's size until you set `width` or `height`. */
export class Sprite extends DrawableNode {
  /** @internal Which of `OWN_WIDTH` and `OWN_HEIGHT` have been set. */
  _ownSides = 0;
  #playing: { readonly clip: PlayableClip; readonly running: RunningAction } | undefined;

  constructor(texture: TextureLike, options?: QuadOptions) {
    super();
    this._data.isQuad = true;
    this.texture = texture;
    applyOptions(this, options);
  }

  /** A texture or a region of one. */
  get texture(): TextureLike {
    return this._data.texture as TextureLike;
  }

  set texture(texture: TextureLike) {
    const data = this._data;
    const frame = frameOf('Sprite', texture);
    const before = data.texture?._frame;
    if (!this._ownSides && (data.width !== texture.width || data.height !== texture.height)) {
      data.setAppearance('width', texture.width);
      data.setAppearance('height', texture.height);
    }
    if (frame === before) return;
    data.texture = texture;
    // The frames of an animation seldom differ in more than their place in the atlas.
    const isAlike = before && before.texture === frame.texture && before.isPlain && frame.isPlain;
    if (isAlike && data.store) data.store.changeFrame(data, frame);
    else data.markAppearanceDirty();
  }

  /**
   * The width before scaling, in the node's own units. Once either size has been set, a new texture changes neither.
   */
  override get width(): number {
    return this._data.width;
  }

  override set width(width: number) {
    super.width = width;
    this._ownSides |= OWN_WIDTH;
  }

  /**
   * The height before scaling, in the node's own units. Once either size has been set, a new texture changes neither.
   */
  override get height(): number {
    return this._data.height;
  }

  override set height(height: number) {
    super.height = height;
    this._ownSides |= OWN_HEIGHT;
  }

  /** A `SpriteShader` to colour the sprite. Neighbours with the same shader and texture share a draw call. */
  get shader(): SpriteEffect | undefined {
    return this._data.material;
  }

  set shader(shader: SpriteEffect | undefined) {
    this._data.setAppearance('material', checkEffect('sprite.shader', shader));
  }

  /** The clip that is playing, if any. */
  get clip(): PlayableClip | undefined {
    return this.#playing?.running.isDone ? undefined : this.#playing?.clip;
  }

  /**
   * Shows a clip's first frame and plays on, in place of any other clip. If that clip is playing already, it just
   * goes on. `onFinished` runs when a clip that plays once has shown its last frame in full.
   */
  play(clip: PlayableClip, onFinished?: () => void): RunningAction {
    if (!clip?._start) throw new TypeError(`sprite.play: expected an AnimationClip, but got ${describe(clip)}.`);
    if (this.#playing && this.clip === clip) return this.#playing.running;
    this.stopClip();

    const running = this.runAction(
      clip._start(this, () => {
        this.#playing = undefined;
        onFinished?.();
      }),
    );
    this.#playing = { clip, running };
    return running;
  }

  /** Stops the clip, and leaves the current frame showing. */
  stopClip(): void {
    this.#playing?.running.stop();
    this.#playing = undefined;
  }
}
