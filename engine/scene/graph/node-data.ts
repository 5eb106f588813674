import type { ActionTarget, Actor } from '../../actions/action.js';
import type { TaskHost, TaskList } from '../../actions/task.js';
import { checkFinite, throwInvalidNumber } from '../../checks/checks.js';
import type { TextureLike } from '../../gl/texture-region.js';
import { Affine } from '../../math/affine.js';
import { type Color, checkColor } from '../../math/color.js';
import type { RectLike } from '../../math/rect.js';
import { ROTATION, TRANSFORM_STRIDE, type TransformStore, X, Y } from '../../math/transform-store.js';
import type { BlendMode } from '../../renderer/blend-mode.js';
import type { Clip, DrawCallback, Material, NodeDrawing, Offscreen } from './appearance.js';
import type { ChildList } from './child-list.js';
import type { ComponentIndex } from './component-index.js';

/** Stands for `SceneLayer`, which this folder may not import. `scene-layer.ts` merges the class into this interface. */
export interface OwningScene {}

/** `SceneView`, for the folders that may not import it. */
export type OwningView = OwningScene['views'][1];

/** Values that stand for a node's state in a checksum. False and undefined count as the same. */
export type ChecksumValues = readonly (number | boolean | string | undefined)[];

/** What a node needs of the `NodeStore` that holds it. */
export interface ChangeTracker {
  readonly order: { rankOf(slot: number): number };
  add(data: NodeData): void;
  remove(data: NodeData): void;
  markAppearanceDirty(data: NodeData): void;
  /** The node's retained drawing must be built again. */
  markDrawingDirty(data: NodeData): void;
  /** The node has a new place in the draw order. */
  orderChanged(data: NodeData): void;
  /** The renderer now needs the node's world transform. */
  makeGroup(data: NodeData): void;
}

/** What a node needs of the scene that holds it. */
export interface SceneContext extends TaskHost {
  readonly scene: OwningScene;
  readonly fixedUpdates: TaskList;
  readonly components: ComponentIndex;
  /** Back to front. The array is replaced, never changed. */
  views: readonly OwningView[];
  /** Whether the scene's layer is attached. */
  readonly isRunning: boolean;
  add(data: NodeData): void;
  remove(data: NodeData): void;
  /** Runs user callbacks so that the pushes, pops and errors that they cause wait for the end. */
  runDeferred(call: () => void): void;
}

/** Something that lives and ends with a node: a component, a listener, an action or a timer. */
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
  /** The `TransformStore`'s version when this was worked out. */
  version = -1;
}

/** All that the engine knows of a node. Users subclass nodes freely, so the engine's loops see only this one shape. */
export class NodeData implements ActionTarget {
  /** Set while the node is in a scene, or in a tree that has been drawn into a texture. */
  store: ChangeTracker | undefined = undefined;
  /** The store's array. The node's position and rotation lie there, at `slot`. */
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
  material: Material | undefined = undefined;
  drawing: NodeDrawing | undefined = undefined;
  callback: DrawCallback | undefined = undefined;
  offscreen: Offscreen | undefined = undefined;
  clip: Clip<NodeData> | undefined = undefined;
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
  /** The cached world transform. Only nodes with children keep one. */
  worldTransform: WorldTransform | undefined = undefined;

  paused = false;
  /** True between the node's `onEnter` and `onExit`. */
  entered = false;
  attachments: Attachment[] | undefined = undefined;
  /** For a built-in kind, the content and order of these values are part of the recording format. */
  checksumValues: ((node: Actor) => ChecksumValues) | undefined = undefined;

  private ownScaleX = 1;
  private ownScaleY = 1;
  private ownOpacity = 1;
  private ownTint: Color = 0xffffff;
  private ownVisible = true;
  /** The node's position and rotation while it has no store. */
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
    this.store?.markAppearanceDirty(this);
  }

  get scaleY(): number {
    return this.ownScaleY;
  }

  set scaleY(scale: number) {
    if (scale === this.ownScaleY) return;
    this.ownScaleY = checkFinite('node.scaleY', scale);
    this.store?.markAppearanceDirty(this);
  }

  get opacity(): number {
    return this.ownOpacity;
  }

  set opacity(opacity: number) {
    if (opacity === this.ownOpacity) return;
    this.ownOpacity = checkFinite('node.opacity', opacity);
    this.store?.markAppearanceDirty(this);
  }

  get tint(): Color {
    return this.ownTint;
  }

  set tint(tint: Color) {
    if (tint === this.ownTint) return;
    this.ownTint = checkColor('node.tint', tint);
    this.store?.markAppearanceDirty(this);
  }

  get visible(): boolean {
    return this.ownVisible;
  }

  set visible(visible: boolean) {
    if (visible === this.ownVisible) return;
    this.ownVisible = visible;
    this.store?.markAppearanceDirty(this);
  }

  /** The node's place in the draw order. */
  get order(): number {
    return this.store?.order.rankOf(this.slot) ?? 0;
  }

  enterSlot(transforms: TransformStore, slot: number): void {
    const at = slot * TRANSFORM_STRIDE;
    transforms.values[at + X] = this.detachedX;
    transforms.values[at + Y] = this.detachedY;
    transforms.values[at + ROTATION] = this.detachedRotation;
    transforms.markMoved(slot);
    this.node._transforms = this.transforms = transforms;
    this.node._slot = this.slot = slot;
  }

  leaveSlot(): void {
    this.detachedX = this.x;
    this.detachedY = this.y;
    this.detachedRotation = this.rotation;
    this.node._transforms = this.transforms = undefined;
  }

  /** Sets one of the fields that seldom change, and has the node's appearance written again. */
  setAppearance<Key extends keyof this>(key: Key, value: this[Key]): void {
    if (this[key] === value) return;
    this[key] = value;
    this.drawing?.invalidate();
    this.store?.markAppearanceDirty(this);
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
