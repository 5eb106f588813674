import type { Actor } from '../../actions/action.js';
import type { Tag } from '../../actions/running-action.js';
import { checkFinite, checkNonNegative } from '../../checks/checks.js';
import type { Color } from '../../math/color.js';
import { ROTATION, TRANSFORM_STRIDE, type TransformStore, X, Y } from '../../math/transform-store.js';
import { NodeData } from './node-data.js';
import { reorder, setPaused } from './tree.js';

/** The plain properties of a `SceneNode`. A value that is not a finite number throws, and changes nothing. */
export abstract class NodeBase {
  /** @internal The same as its data's. Reaching the pose from here spares a visit to that object. */
  _transforms: TransformStore | undefined = undefined;
  /** @internal */
  _slot = 0;
  /** @internal */
  readonly _data: NodeData = new NodeData(this as unknown as Actor);
  /** For look-ups and errors. */
  name = '';
  /** For look-ups. */
  tag: Tag | undefined = undefined;

  /** Where its anchor point lies, measured from its parent's anchor point. */
  get x(): number {
    const poses = this._transforms;
    return poses === undefined ? this._data.x : poses.values[this._slot * TRANSFORM_STRIDE + X];
  }
  set x(x: number) {
    const poses = this._transforms;
    if (poses !== undefined && Number.isFinite(x)) poses.write(this._slot, X, x);
    else this._data.x = x;
  }

  get y(): number {
    const poses = this._transforms;
    return poses === undefined ? this._data.y : poses.values[this._slot * TRANSFORM_STRIDE + Y];
  }
  set y(y: number) {
    const poses = this._transforms;
    if (poses !== undefined && Number.isFinite(y)) poses.write(this._slot, Y, y);
    else this._data.y = y;
  }

  /** Radians, counter-clockwise, about the anchor point. */
  get rotation(): number {
    const poses = this._transforms;
    return poses === undefined ? this._data.rotation : poses.values[this._slot * TRANSFORM_STRIDE + ROTATION];
  }
  set rotation(rotation: number) {
    const poses = this._transforms;
    if (poses !== undefined && Number.isFinite(rotation)) poses.write(this._slot, ROTATION, rotation);
    else this._data.rotation = rotation;
  }

  get scaleX(): number {
    return this._data.scaleX;
  }
  set scaleX(scale: number) {
    this._data.scaleX = scale;
  }

  get scaleY(): number {
    return this._data.scaleY;
  }
  set scaleY(scale: number) {
    this._data.scaleY = scale;
  }

  /** Radians by which its upright lines lean to the right. */
  get skewX(): number {
    return this._data.skewX;
  }
  set skewX(skew: number) {
    this._data.setAppearance('skewX', checkFinite('node.skewX', skew));
  }

  /** Radians by which its level lines rise to the right. */
  get skewY(): number {
    return this._data.skewY;
  }
  set skewY(skew: number) {
    this._data.setAppearance('skewY', checkFinite('node.skewY', skew));
  }

  /** Mirrors it and its children about the anchor point. */
  get flipX(): boolean {
    return this._data.flipX;
  }
  set flipX(flip: boolean) {
    this._data.setAppearance('flipX', flip);
  }

  get flipY(): boolean {
    return this._data.flipY;
  }
  set flipY(flip: boolean) {
    this._data.setAppearance('flipY', flip);
  }

  /** Its size before scaling. Children are not affected. */
  get width(): number {
    return this._data.width;
  }
  set width(width: number) {
    this._data.setAppearance('width', checkNonNegative('node.width', width));
  }

  get height(): number {
    return this._data.height;
  }
  set height(height: number) {
    this._data.setAppearance('height', checkNonNegative('node.height', height));
  }

  /** Where the anchor point lies in its rectangle: 0 is the left edge and 1 the right. 0.5 by default. */
  get anchorX(): number {
    return this._data.anchorX;
  }
  set anchorX(anchor: number) {
    this._data.setAppearance('anchorX', checkFinite('node.anchorX', anchor));
  }

  /** 0 is the bottom edge and 1 the top. 0.5 by default. */
  get anchorY(): number {
    return this._data.anchorY;
  }
  set anchorY(anchor: number) {
    this._data.setAppearance('anchorY', checkFinite('node.anchorY', anchor));
  }

  /** From 0 to 1. It multiplies its descendants' too. */
  get opacity(): number {
    return this._data.opacity;
  }
  set opacity(opacity: number) {
    this._data.opacity = opacity;
  }

  /** Multiplies its colours and its descendants'. White changes nothing. */
  get tint(): Color {
    return this._data.tint;
  }
  set tint(tint: Color) {
    this._data.tint = tint;
  }

  /** When false, it and its descendants are neither drawn nor hit. They still update. */
  get visible(): boolean {
    return this._data.visible;
  }
  set visible(visible: boolean) {
    this._data.visible = visible;
  }

  /** Its order among its siblings. Below 0 it lies behind its parent. Of equals, the last to get that z is in front. */
  get zOrder(): number {
    return this._data.zOrder;
  }
  set zOrder(zOrder: number) {
    if (zOrder !== this._data.zOrder) reorder(this._data, checkFinite('node.zOrder', zOrder));
  }

  /** Its order in the whole scene, which overrides the tree's. Children do not inherit it. */
  get globalZOrder(): number {
    return this._data.globalZOrder;
  }
  set globalZOrder(zOrder: number) {
    if (zOrder === this._data.globalZOrder) return;
    this._data.globalZOrder = checkFinite('node.globalZOrder', zOrder);
    this._data.store?.orderChanged(this._data);
  }

  /** Halts the updates, actions, timers and listeners of this node and its descendants. They are still drawn. */
  get paused(): boolean {
    return this._data.paused;
  }
  set paused(paused: boolean) {
    if (paused !== this._data.paused) setPaused(this._data, paused);
  }

  /** @internal The properties that `tween` blends as colours. */
  get _colorKeys(): readonly string[] {
    return ['tint', 'color'];
  }

  /** @internal False if the node's content decides its size, so that setting `width` or `height` throws. */
  get _isResizable(): boolean {
    return true;
  }
}
