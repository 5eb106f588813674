import type { ActionTarget, Actor } from '../../actions/action.js';
import type { ActionIndex } from '../../actions/action-index.js';
import type { TaskHost, TaskList } from '../../actions/task.js';
import { checkFinite } from '../../checks/checks.js';
import type { TextureLike } from '../../gl/texture-region.js';
import { Affine } from '../../math/affine.js';
import { type Color, checkColor } from '../../math/color.js';
import type { RectLike } from '../../math/rect.js';
import { STRIDE } from '../../math/tracked-array.js';
import { OPACITY, ROTATION, SCALE_X, SCALE_Y, type TransformStore, X, Y } from '../../math/transform-store.js';
import type { BlendMode } from '../../renderer/blend-mode.js';
import type { Clip, DrawCallback, Emission, Material, NodeDrawing, NodeFill, Offscreen } from './appearance.js';
import { AttachmentList } from './attachment-list.js';
import type { ChangeTracker, Postponement } from './change-tracker.js';
import type { ChildList } from './child-list.js';
import type { ComponentIndex } from './component-index.js';
import type { NodeParallax } from './parallax-table.js';
import type { YSorter } from './y-sorter.js';

/** A `SceneLayer`, under the name that its nodes know it by. */
export interface OwningScene {}

/** A `SceneView`, under the name that the scene's nodes know it by. */
export type OwningView = OwningScene['views'][1];

/** Values that stand for a node's state in a checksum. False and undefined count as the same. */
export type ChecksumValues = readonly (number | boolean | string | undefined)[];

/** What a node needs of the scene that holds it. */
export interface SceneContext extends TaskHost {
  readonly scene: OwningScene;
  readonly fixedUpdates: TaskList;
  readonly components: ComponentIndex;
  /** Back to front. The array is replaced, never changed. */
  views: readonly OwningView[];
  /** Whether the scene's layer is attached. */
  readonly isRunning: boolean;
  /** How many nodes have been detached since the last update while postponed work was waiting for them. */
  detachCount: number;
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
  /** The `TransformStore`'s version, less its `leafMoves`, when this was worked out. */
  version = -1;
}

/** All that the engine knows of a node. Users subclass nodes freely, so the engine's loops see only this one shape. */
export class NodeData implements ActionTarget {
  /** Set while the node is in a scene, or in a tree that has been drawn into a texture. */
  store: ChangeTracker | undefined = undefined;
  /** The store's arrays. The node's position, rotation, scale and opacity lie there, at `slot`. */
  transforms: TransformStore | undefined = undefined;
  slot = 0;
  // Each frame of an animation reads these three too, so they share a cache line with those above.
  texture: TextureLike | undefined = undefined;
  width = 0;
  height = 0;

  pausedInTree = false;
  /** This node's share of the `TransformStore`'s `leafMoves`. */
  leafMoves = 0;
  context: SceneContext | undefined = undefined;
  parent: NodeData | undefined = undefined;
  children: ChildList<NodeData> | undefined = undefined;
  insertionOrder = 0;
  siblingIndex = 0;
  zOrder = 0;
  globalZOrder = 0;
  ySorter: YSorter | undefined = undefined;
  ySortOffset = 0;

  isQuad = false;
  color: Color = 0xffffff;
  blendMode: BlendMode = 'normal';
  material: Material | undefined = undefined;
  fill: NodeFill | undefined = undefined;
  drawing: NodeDrawing | undefined = undefined;
  callback: DrawCallback | undefined = undefined;
  offscreen: Offscreen | undefined = undefined;
  clip: Clip<NodeData> | undefined = undefined;
  isMask = false;
  /** The value of `node.filters`. A subclass that is older than that property may keep anything here. */
  filters: unknown = undefined;
  emission: Emission | undefined = undefined;
  parallax: NodeParallax | undefined = undefined;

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
  postponed: Postponement | undefined = undefined;

  paused = false;
  /** True between the node's `onEnter` and `onExit`. */
  entered = false;
  attachments: AttachmentList<Attachment> | undefined = undefined;
  actionIndex: ActionIndex | undefined = undefined;
  /** For a built-in kind, the content and order of these values are part of the recording format. */
  checksumValues: ((node: Actor) => ChecksumValues) | undefined = undefined;

  private ownTint: Color = 0xffffff;
  private ownVisible = true;
  /** The values that the store would hold, while the node has none. */
  private detachedX = 0;
  private detachedY = 0;
  private detachedRotation = 0;
  private detachedScaleX = 1;
  private detachedScaleY = 1;
  private detachedOpacity = 1;

  constructor(readonly node: Actor) {}

  get x(): number {
    return this.transforms ? this.transforms.positions.values[this.slot * STRIDE + X] : this.detachedX;
  }

  set x(x: number) {
    checkFinite('node.x', x);
    if (this.transforms) this.transforms.positions.write(this.slot, X, x);
    else this.detachedX = x;
  }

  get y(): number {
    return this.transforms ? this.transforms.positions.values[this.slot * STRIDE + Y] : this.detachedY;
  }

  set y(y: number) {
    checkFinite('node.y', y);
    if (this.transforms) this.transforms.positions.write(this.slot, Y, y);
    else this.detachedY = y;
  }

  get rotation(): number {
    return this.transforms ? this.transforms.positions.values[this.slot * STRIDE + ROTATION] : this.detachedRotation;
  }

  set rotation(rotation: number) {
    checkFinite('node.rotation', rotation);
    if (this.transforms) this.transforms.positions.write(this.slot, ROTATION, rotation);
    else this.detachedRotation = rotation;
  }

  get scaleX(): number {
    return this.transforms ? this.transforms.scales.values[this.slot * STRIDE + SCALE_X] : this.detachedScaleX;
  }

  set scaleX(scale: number) {
    checkFinite('node.scaleX', scale);
    if (this.transforms) this.transforms.scales.write(this.slot, SCALE_X, scale);
    else this.detachedScaleX = scale;
  }

  get scaleY(): number {
    return this.transforms ? this.transforms.scales.values[this.slot * STRIDE + SCALE_Y] : this.detachedScaleY;
  }

  set scaleY(scale: number) {
    checkFinite('node.scaleY', scale);
    if (this.transforms) this.transforms.scales.write(this.slot, SCALE_Y, scale);
    else this.detachedScaleY = scale;
  }

  get opacity(): number {
    return this.transforms ? this.transforms.scales.values[this.slot * STRIDE + OPACITY] : this.detachedOpacity;
  }

  set opacity(opacity: number) {
    checkFinite('node.opacity', opacity);
    if (this.transforms) this.transforms.scales.write(this.slot, OPACITY, opacity);
    else this.detachedOpacity = opacity;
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

  /** The same data, once any postponed work has given the node its position and size. */
  get placed(): this {
    this.postponed?.finishFor(this);
    return this;
  }

  /** The store must mark the slot's appearance dirty, which covers the scale and the opacity. */
  enterSlot(transforms: TransformStore, slot: number): void {
    const { positions, scales } = transforms;
    positions.fill(slot, this.detachedX, this.detachedY, this.detachedRotation);
    scales.fill(slot, this.detachedScaleX, this.detachedScaleY, this.detachedOpacity);
    positions.markDirty(slot);
    this.transforms = transforms;
    this.node._positions = this.postponed ? undefined : positions;
    this.node._scales = scales;
    this.node._slot = this.slot = slot;
  }

  leaveSlot(): void {
    this.detachedX = this.x;
    this.detachedY = this.y;
    this.detachedRotation = this.rotation;
    this.detachedScaleX = this.scaleX;
    this.detachedScaleY = this.scaleY;
    this.detachedOpacity = this.opacity;
    this.node._positions = this.node._scales = this.transforms = undefined;
  }

  /** Sets one of the fields that seldom change, and has the node's appearance written again. */
  setAppearance<Key extends keyof this>(key: Key, value: this[Key]): void {
    if (this[key] === value) return;
    this[key] = value;
    this.markAppearanceDirty();
  }

  markAppearanceDirty(): void {
    this.drawing?.invalidate();
    this.store?.markAppearanceDirty(this);
  }

  attach(attachment: Attachment): void {
    if (this.attachments) this.attachments.add(attachment);
    else this.attachments = new AttachmentList(attachment);
    if (this.context) attachment._enter(this.context);
  }

  release(attachment: Attachment): void {
    this.attachments?.delete(attachment);
  }

  /** A copy of the list of attachments, which stays the same while hooks change the node's. */
  copyAttachments(): Attachment[] {
    return this.attachments?.copy() ?? [];
  }
}
