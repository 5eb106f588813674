import type { ActionTarget, Actor, Stride } from '../actions/action.js';
import type { TaskHost } from '../actions/task.js';
import type { TextureLike } from '../gl/texture-region.js';
import { Affine } from '../math/affine.js';
import { checkFinite, refuseNumber } from '../math/checks.js';
import { type Color, checkColor } from '../math/color.js';
import type { RectLike } from '../math/rect.js';
import { narrowAngle } from '../math/scalar.js';
import type { Vector2 } from '../math/vector.js';
import type { BlendMode } from '../renderer/blend-mode.js';
import type { ChildList } from './child-list.js';
import type { Poses } from './poses.js';

/** `SceneLayer`, which imports this file and so fills this type in from its side. */
export interface OwningScene {}

/** What a node needs of the scene that holds it. */
export interface Stage extends TaskHost {
  readonly scene: OwningScene;
  readonly poses: Poses;
  /** Whether the scene's layer is attached. */
  readonly isRunning: boolean;
  admit(data: NodeData): void;
  evict(data: NodeData): void;
  lookChanged(data: NodeData): void;
  /** The draw order, or the way that it splits into draw calls, is out of date. */
  orderChanged(): void;
  /** Runs user callbacks so that the pushes, pops and errors that they cause wait for the end. */
  within(call: () => void): void;
}

/** Something that lives and dies with a node: a listener, an action, a timer or a collider. */
export interface Attachment {
  _enter(stage: Stage): void;
  _leave(): void;
  /** The node was paused, or is about to be detached. */
  _interrupt?(): void;
  _destroy(): void;
}

/** A node's transform, tint and opacity, with those of its ancestors applied. */
export class Placement extends Affine {
  tint: Color = 0xffffff;
  opacity = 1;
  /** The stage's version when this was worked out. */
  version = -1;
}

/** One drawing of a tree: the scene itself, or a subtree into a texture. */
export interface Pass {
  readonly gl: WebGL2RenderingContext;
  readonly viewProjection: Float32Array;
  /** The top of the subtree. Clips above it do not apply. */
  readonly top: NodeData | undefined;
  /** The clip that the stencil is set up for. */
  clip: Clipper | undefined;
  /** Valid until the next call. */
  placementOf(data: NodeData): Placement;
}

/** Draws a node that is more than a quad. */
export type Painter = (pass: Pass, data: NodeData) => void;

/** How a node hides its descendants. */
export interface Clipper {
  /** Whether it lets a point of the world show. */
  admits(point: Readonly<Vector2>): boolean;
  /** Sets the stencil up for it and every clip above it. */
  apply(pass: Pass): void;
}

/** All that the engine knows of a node. Users subclass nodes freely, so the engine's loops see only this one shape. */
export class NodeData implements ActionTarget {
  /** While it is in a scene, its pose is copied there, from index `at`. */
  poses: Poses | undefined = undefined;
  at = 0;
  halted = false;
  // Fractions at first, so that V8 lays their boxes out beside this record.
  private ownX = 0.5;
  private ownY = 0.5;
  private ownRotation = 0.5;
  stage: Stage | undefined = undefined;
  parent: NodeData | undefined = undefined;
  children: ChildList<NodeData> | undefined = undefined;
  siblingIndex = 0;
  zOrder = 0;
  globalZOrder = 0;

  /** Its place in the draw order. */
  order = 0;
  /** For an inner node, as of the last draw plan: whether it shows, its children's clip, and its row on the GPU. */
  shown = true;
  clip: Clipper | undefined = undefined;
  group = 0;

  isQuad = false;
  picture: TextureLike | undefined = undefined;
  color: Color = 0xffffff;
  blendMode: BlendMode = 'normal';
  painter: Painter | undefined = undefined;
  clipper: Clipper | undefined = undefined;
  isMask = false;

  width = 0;
  height = 0;
  anchorX = 0.5;
  anchorY = 0.5;
  skewX = 0;
  skewY = 0;
  flipX = false;
  flipY = false;
  /** Replaces the rectangle that the size and anchor give, for a node whose content has its own extent. */
  extent: RectLike | undefined = undefined;
  /** Kept only for inner nodes. */
  placement: Placement | undefined = undefined;

  paused = false;
  /** Between `onEnter` and `onExit`. */
  entered = false;
  attachments: Attachment[] | undefined = undefined;

  private ownScaleX = 1;
  private ownScaleY = 1;
  private ownOpacity = 1;
  private ownTint: Color = 0xffffff;
  private ownVisible = true;

  constructor(readonly node: Actor) {
    this.ownX = this.ownY = this.ownRotation = 0;
  }

  // The three setters below are written out in full, so that each is inlined whole and boxes no number.

  get x(): number {
    return this.ownX;
  }

  set x(x: number) {
    if (!Number.isFinite(x)) refuseNumber('node.x', 'a finite number', x);
    const { poses, at } = this;
    if (poses !== undefined) {
      if ((at - poses.low) >>> 0 >= poses.span && x !== this.ownX) poses.announce(at);
      poses.floats[at] = x;
    }
    this.ownX = x;
  }

  get y(): number {
    return this.ownY;
  }

  set y(y: number) {
    if (!Number.isFinite(y)) refuseNumber('node.y', 'a finite number', y);
    const { poses, at } = this;
    if (poses !== undefined) {
      if ((at - poses.low) >>> 0 >= poses.span && y !== this.ownY) poses.announce(at);
      poses.floats[at + 1] = y;
    }
    this.ownY = y;
  }

  get rotation(): number {
    return this.ownRotation;
  }

  set rotation(rotation: number) {
    if (!Number.isFinite(rotation)) refuseNumber('node.rotation', 'a finite number', rotation);
    const { poses, at } = this;
    if (poses !== undefined) {
      if ((at - poses.low) >>> 0 >= poses.span && rotation !== this.ownRotation) poses.announce(at);
      poses.floats[at + 2] = narrowAngle(rotation);
    }
    this.ownRotation = rotation;
  }

  get scaleX(): number {
    return this.ownScaleX;
  }

  set scaleX(scale: number) {
    if (scale === this.ownScaleX) return;
    this.ownScaleX = checkFinite('node.scaleX', scale);
    this.stage?.lookChanged(this);
  }

  get scaleY(): number {
    return this.ownScaleY;
  }

  set scaleY(scale: number) {
    if (scale === this.ownScaleY) return;
    this.ownScaleY = checkFinite('node.scaleY', scale);
    this.stage?.lookChanged(this);
  }

  get opacity(): number {
    return this.ownOpacity;
  }

  set opacity(opacity: number) {
    if (opacity === this.ownOpacity) return;
    this.ownOpacity = checkFinite('node.opacity', opacity);
    this.stage?.lookChanged(this);
  }

  get tint(): Color {
    return this.ownTint;
  }

  set tint(tint: Color) {
    if (tint === this.ownTint) return;
    this.ownTint = checkColor('node.tint', tint);
    this.stage?.lookChanged(this);
  }

  get visible(): boolean {
    return this.ownVisible;
  }

  set visible(visible: boolean) {
    if (visible === this.ownVisible) return;
    this.ownVisible = visible;
    this.stage?.orderChanged();
  }

  travel(stride: Stride): void {
    const x = stride.nextX + (this.ownX - stride.lastX);
    const y = stride.nextY + (this.ownY - stride.lastY);
    if (!Number.isFinite(x + y)) refuseNumber("An action's position", 'a finite number', x + y);
    if (this.poses) this.place(x, y);
    stride.lastX = stride.nextX;
    stride.lastY = stride.nextY;
  }

  place(x: number, y: number): void {
    const { at } = this;
    const poses = this.poses as Poses;
    const { floats } = poses;
    floats[at] = this.ownX = x;
    floats[at + 1] = this.ownY = y;
    if ((at - poses.low) >>> 0 >= poses.span) poses.announce(at);
  }

  /** For the fields that change seldom. */
  setLook<Key extends keyof this>(key: Key, value: this[Key]): void {
    if (this[key] === value) return;
    this[key] = value;
    this.stage?.lookChanged(this);
  }

  attach(attachment: Attachment): void {
    this.attachments ??= [];
    this.attachments.push(attachment);
    if (this.stage) attachment._enter(this.stage);
  }

  release(attachment: Attachment): void {
    const index = this.attachments?.indexOf(attachment) ?? -1;
    if (index >= 0) this.attachments?.splice(index, 1);
  }
}
