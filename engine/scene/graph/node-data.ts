import type { ActionTarget, Actor } from '../../actions/action.js';
import type { TaskHost, TaskList } from '../../actions/task.js';
import { checkFinite, throwInvalidNumber } from '../../checks/checks.js';
import type { TextureLike } from '../../gl/texture-region.js';
import { Affine } from '../../math/affine.js';
import { type Color, checkColor } from '../../math/color.js';
import type { RectLike } from '../../math/rect.js';
import { ROTATION, TRANSFORM_STRIDE, type TransformStore, X, Y } from '../../math/transform-store.js';
import type { Vector2 } from '../../math/vector.js';
import type { BlendMode } from '../../renderer/blend-mode.js';
import type { ChildList } from './child-list.js';
import type { ComponentIndex } from './component-index.js';

/** `SceneLayer`, which imports this file and so fills this type in from its side. */
export interface OwningScene {}

/** `SceneView`, for the folders that may not import it. */
export type OwningView = OwningScene['views'][1];

/** Values that stand for a node's state in a checksum. False and undefined count as the same. */
export type ChecksumValues = readonly (number | boolean | string | undefined)[];

/** What a node needs of the scene that holds it. */
export interface SceneContext extends TaskHost {
  readonly scene: OwningScene;
  readonly order: { rankOf(slot: number): number };
  readonly fixedUpdates: TaskList;
  readonly components: ComponentIndex;
  /** Back to front. The array is replaced, never changed. */
  views: readonly OwningView[];
  /** Whether the scene's layer is attached. */
  readonly isRunning: boolean;
  add(data: NodeData): void;
  remove(data: NodeData): void;
  markAppearanceDirty(data: NodeData): void;
  /** The list of quads of the node in that slot is out of date. */
  listChanged(slot: number): void;
  /** The node has a new place in the draw order. */
  orderChanged(data: NodeData): void;
  /** Runs user callbacks so that the pushes, pops and errors that they cause wait for the end. */
  runDeferred(call: () => void): void;
}

/** Something that lives and dies with a node: a listener, an action, a timer or a collider. */
export interface Attachment {
  /** The node has joined a scene. The rest of its subtree may not have, so this must not throw or call user code. */
  _enter(context: SceneContext): void;
  /** A change to the tree is complete, so user code may be called. `context` takes the errors. */
  _notify?(context: SceneContext | undefined): void;
  _leave(): void;
  /** The node was paused, or else is about to be detached. */
  _interrupt?(isPause: boolean): void;
  _destroy(): void;
}

/** A node's transform, tint and opacity, with those of its ancestors applied. */
export class WorldTransform extends Affine {
  tint: Color = 0xffffff;
  opacity = 1;
  /** The context's version when this was worked out. */
  version = -1;
}

/** One drawing of a tree: the scene itself, or a subtree into a texture. */
export interface RenderPass {
  readonly gl: WebGL2RenderingContext;
  readonly viewProjection: Float32Array;
  /** The top of the subtree. Clips above it do not apply. */
  readonly top: NodeData | undefined;
  /** The clip that the stencil is set up for. */
  clip: Clip | undefined;
  /** Valid until the next call. */
  worldTransformOf(data: NodeData): WorldTransform;
}

/** Draws a node that is more than a quad. */
export type DrawCallback = (pass: RenderPass, data: NodeData) => void;

/** A node's own list of quads, as its scene sees it. */
export interface QuadOwner {
  /** The scene lends it one for each quad. */
  readonly slots: number[];
  readonly snaps: boolean;
  isStale: boolean;
  invalidate(): void;
  /** Brings its quads in the scene's `QuadTable` up to date. `group` is the node's own. */
  publish(table: object, group: number): void;
}

/** How a node hides its descendants. */
export interface Clip {
  /** The child that gives the area, if any. Removing that child clears it. */
  mask: NodeData | undefined;
  /** Whether it lets a point of the world show. */
  contains(point: Readonly<Vector2>): boolean;
  /** Sets the stencil up for it and every clip above it. */
  apply(pass: RenderPass): void;
}

/** All that the engine knows of a node. Users subclass nodes freely, so the engine's loops see only this one shape. */
export class NodeData implements ActionTarget {
  /** While it is in a scene, its pose lies there, at this slot. */
  transforms: TransformStore | undefined = undefined;
  slot = 0;
  pausedInTree = false;
  context: SceneContext | undefined = undefined;
  parent: NodeData | undefined = undefined;
  children: ChildList<NodeData> | undefined = undefined;
  insertionOrder = 0;
  zOrder = 0;
  globalZOrder = 0;

  isQuad = false;
  texture: TextureLike | undefined = undefined;
  color: Color = 0xffffff;
  blendMode: BlendMode = 'normal';
  quads: QuadOwner | undefined = undefined;
  clip: Clip | undefined = undefined;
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
  worldTransform: WorldTransform | undefined = undefined;

  paused = false;
  /** Between `onEnter` and `onExit`. */
  entered = false;
  attachments: Attachment[] | undefined = undefined;
  /** For a built-in kind, the content and order of these values are part of the recording format. */
  checksumValues: ((node: Actor) => ChecksumValues) | undefined = undefined;

  private ownScaleX = 1;
  private ownScaleY = 1;
  private ownOpacity = 1;
  private ownTint: Color = 0xffffff;
  private ownVisible = true;
  private ownPainter: DrawCallback | undefined = undefined;
  /** Its pose while it is in no scene. */
  private detachedX = 0;
  private detachedY = 0;
  private detachedRotation = 0;

  constructor(readonly node: Actor) {}

  get x(): number {
    return this.transforms ? this.transforms.values[this.slot * TRANSFORM_STRIDE + X] : this.detachedX;
  }

  set x(x: number) {
    if (!Number.isFinite(x)) throwInvalidNumber('node.x', 'a finite number', x);
    if (this.transforms) this.transforms.write(this.slot, X, x);
    else this.detachedX = x;
  }

  get y(): number {
    return this.transforms ? this.transforms.values[this.slot * TRANSFORM_STRIDE + Y] : this.detachedY;
  }

  set y(y: number) {
    if (!Number.isFinite(y)) throwInvalidNumber('node.y', 'a finite number', y);
    if (this.transforms) this.transforms.write(this.slot, Y, y);
    else this.detachedY = y;
  }

  get rotation(): number {
    return this.transforms ? this.transforms.values[this.slot * TRANSFORM_STRIDE + ROTATION] : this.detachedRotation;
  }

  set rotation(rotation: number) {
    if (!Number.isFinite(rotation)) throwInvalidNumber('node.rotation', 'a finite number', rotation);
    if (this.transforms) this.transforms.write(this.slot, ROTATION, rotation);
    else this.detachedRotation = rotation;
  }

  get scaleX(): number {
    return this.ownScaleX;
  }

  set scaleX(scale: number) {
    if (scale === this.ownScaleX) return;
    this.ownScaleX = checkFinite('node.scaleX', scale);
    this.context?.markAppearanceDirty(this);
  }

  get scaleY(): number {
    return this.ownScaleY;
  }

  set scaleY(scale: number) {
    if (scale === this.ownScaleY) return;
    this.ownScaleY = checkFinite('node.scaleY', scale);
    this.context?.markAppearanceDirty(this);
  }

  get opacity(): number {
    return this.ownOpacity;
  }

  set opacity(opacity: number) {
    if (opacity === this.ownOpacity) return;
    this.ownOpacity = checkFinite('node.opacity', opacity);
    this.context?.markAppearanceDirty(this);
  }

  get tint(): Color {
    return this.ownTint;
  }

  set tint(tint: Color) {
    if (tint === this.ownTint) return;
    this.ownTint = checkColor('node.tint', tint);
    this.context?.markAppearanceDirty(this);
  }

  get visible(): boolean {
    return this.ownVisible;
  }

  set visible(visible: boolean) {
    if (visible === this.ownVisible) return;
    this.ownVisible = visible;
    this.context?.markAppearanceDirty(this);
  }

  get painter(): DrawCallback | undefined {
    return this.ownPainter;
  }

  set painter(painter: DrawCallback | undefined) {
    this.ownPainter = painter;
    this.context?.markAppearanceDirty(this);
  }

  /** Its place in the draw order. */
  get order(): number {
    return this.context?.order.rankOf(this.slot) ?? 0;
  }

  enterSlot(poses: TransformStore, slot: number): void {
    const at = slot * TRANSFORM_STRIDE;
    poses.values[at + X] = this.detachedX;
    poses.values[at + Y] = this.detachedY;
    poses.values[at + ROTATION] = this.detachedRotation;
    poses.markMoved(slot);
    this.node._transforms = this.transforms = poses;
    this.node._slot = this.slot = slot;
  }

  leaveSlot(): void {
    this.detachedX = this.x;
    this.detachedY = this.y;
    this.detachedRotation = this.rotation;
    this.node._transforms = this.transforms = undefined;
  }

  /** For the fields that change seldom. */
  setAppearance<Key extends keyof this>(key: Key, value: this[Key]): void {
    if (this[key] === value) return;
    this[key] = value;
    this.quads?.invalidate();
    this.context?.markAppearanceDirty(this);
  }

  attach(attachment: Attachment): void {
    this.attachments ??= [];
    this.attachments.push(attachment);
    if (this.context) attachment._enter(this.context);
  }

  release(attachment: Attachment): void {
    const index = this.attachments?.indexOf(attachment) ?? -1;
    if (index >= 0) this.attachments?.splice(index, 1);
  }
}
