import type { Actor } from '../../actions/action.js';
import type { Tag } from '../../actions/running-action.js';
import { checkFinite, checkNonNegative } from '../../checks/checks.js';
import { shadow } from '../../checks/shadow.js';
import type { Color } from '../../math/color.js';
import { STRIDE, type TrackedArray } from '../../math/tracked-array.js';
import { OPACITY, ROTATION, SCALE_X, SCALE_Y, X, Y } from '../../math/transform-store.js';
import type { NodeFilter } from './appearance.js';
import { setFilters } from './filter-list.js';
import { NodeData } from './node-data.js';
import { reorder, setPaused, setYSort } from './tree.js';

/** The plain properties of a `SceneNode`. A value that is not a finite number throws, and changes nothing. */
export abstract class NodeBase {
  /** @internal The arrays of `NodeData`'s `transforms`, and its `slot`, so that the busiest setters need not load it. */
  _positions: TrackedArray | undefined = undefined;
  /** @internal */
  _scales: TrackedArray | undefined = undefined;
  /** @internal */
  _slot = 0;
  /** @internal */
  readonly _data: NodeData = new NodeData(this as unknown as Actor);
  /** A name for `findByName`, and for error messages. */
  name = '';
  /** A value for `findByTag`. */
  tag: Tag | undefined = undefined;

  /** How far the node's anchor point lies to the right of its parent's, in the parent's units. */
  get x(): number {
    const positions = this._positions;
    return positions === undefined ? this._data.placed.x : positions.values[this._slot * STRIDE + X];
  }
  set x(x: number) {
    const positions = this._positions;
    if (positions !== undefined && Number.isFinite(x)) positions.write(this._slot, X, x);
    else this._data.placed.x = x;
  }

  /** How far the node's anchor point lies above its parent's, in the parent's units. */
  get y(): number {
    const positions = this._positions;
    return positions === undefined ? this._data.placed.y : positions.values[this._slot * STRIDE + Y];
  }
  set y(y: number) {
    const positions = this._positions;
    if (positions !== undefined && Number.isFinite(y)) positions.write(this._slot, Y, y);
    else this._data.placed.y = y;
  }

  /** Radians, counter-clockwise, about the anchor point. */
  get rotation(): number {
    const positions = this._positions;
    return positions === undefined ? this._data.rotation : positions.values[this._slot * STRIDE + ROTATION];
  }
  set rotation(rotation: number) {
    const positions = this._positions;
    if (positions !== undefined && Number.isFinite(rotation)) positions.write(this._slot, ROTATION, rotation);
    else this._data.rotation = rotation;
  }

  /** The factor that stretches the node and its children along its x axis. 1 by default. */
  get scaleX(): number {
    const scales = this._scales;
    return scales === undefined ? this._data.scaleX : scales.values[this._slot * STRIDE + SCALE_X];
  }
  set scaleX(scale: number) {
    const scales = this._scales;
    if (scales !== undefined && Number.isFinite(scale)) scales.write(this._slot, SCALE_X, scale);
    else this._data.scaleX = scale;
  }

  /** The factor that stretches the node and its children along its y axis. 1 by default. */
  get scaleY(): number {
    const scales = this._scales;
    return scales === undefined ? this._data.scaleY : scales.values[this._slot * STRIDE + SCALE_Y];
  }
  set scaleY(scale: number) {
    const scales = this._scales;
    if (scales !== undefined && Number.isFinite(scale)) scales.write(this._slot, SCALE_Y, scale);
    else this._data.scaleY = scale;
  }

  /** Radians by which the node's vertical lines lean to the right. */
  get skewX(): number {
    return this._data.skewX;
  }
  set skewX(skew: number) {
    this._data.setAppearance('skewX', checkFinite('node.skewX', skew));
  }

  /** Radians by which the node's horizontal lines rise to the right. */
  get skewY(): number {
    return this._data.skewY;
  }
  set skewY(skew: number) {
    this._data.setAppearance('skewY', checkFinite('node.skewY', skew));
  }

  /** Mirrors the node and its children from left to right, about the anchor point. */
  get flipX(): boolean {
    return this._data.flipX;
  }
  set flipX(flip: boolean) {
    this._data.setAppearance('flipX', flip);
  }

  /** Mirrors the node and its children from top to bottom, about the anchor point. */
  get flipY(): boolean {
    return this._data.flipY;
  }
  set flipY(flip: boolean) {
    this._data.setAppearance('flipY', flip);
  }

  /** The node's width before scaling, in its own units. Children are not affected. */
  get width(): number {
    return this._data.placed.width;
  }
  set width(width: number) {
    this._data.placed.setAppearance('width', checkNonNegative('node.width', width));
  }

  /** The node's height before scaling, in its own units. Children are not affected. */
  get height(): number {
    return this._data.placed.height;
  }
  set height(height: number) {
    this._data.placed.setAppearance('height', checkNonNegative('node.height', height));
  }

  /** Where the anchor point lies in the node's rectangle: 0 is the left edge and 1 the right. 0.5 by default. */
  get anchorX(): number {
    return this._data.anchorX;
  }
  set anchorX(anchor: number) {
    this._data.setAppearance('anchorX', checkFinite('node.anchorX', anchor));
  }

  /** Where the anchor point lies in the node's rectangle: 0 is the bottom edge and 1 the top. 0.5 by default. */
  get anchorY(): number {
    return this._data.anchorY;
  }
  set anchorY(anchor: number) {
    this._data.setAppearance('anchorY', checkFinite('node.anchorY', anchor));
  }

  /** The opacity, from 0 to 1. The descendants' opacities are multiplied by it. */
  get opacity(): number {
    const scales = this._scales;
    return scales === undefined ? this._data.opacity : scales.values[this._slot * STRIDE + OPACITY];
  }
  set opacity(opacity: number) {
    const scales = this._scales;
    if (scales !== undefined && Number.isFinite(opacity)) scales.write(this._slot, OPACITY, opacity);
    else this._data.opacity = opacity;
  }

  /** A colour, as 0xrrggbb, that multiplies the colours of the node and its descendants. White changes nothing. */
  get tint(): Color {
    return this._data.tint;
  }
  set tint(tint: Color) {
    this._data.tint = tint;
  }

  /** When false, the node and its descendants are neither drawn nor hit. They still update. */
  get visible(): boolean {
    return this._data.visible;
  }
  set visible(visible: boolean) {
    this._data.visible = visible;
  }

  /** The order among siblings. Below 0 the node lies behind its parent. Of equals, the last to get that z is in front. */
  get zOrder(): number {
    return this._data.zOrder;
  }
  set zOrder(zOrder: number) {
    if (zOrder !== this._data.zOrder) reorder(this._data, checkFinite('node.zOrder', zOrder));
  }

  /**
   * Whether children of equal `zOrder` are ordered by their feet, the lowest in front, for drawing and for hits. A child's
   * feet are the bottom edge of its scaled rectangle, unrotated, plus its `ySortOffset`.
   */
  get ySort(): boolean {
    return this._data.ySorter !== undefined;
  }
  set ySort(ySort: boolean) {
    if (Object(ySort) === ySort) shadow(this, 'ySort', ySort);
    else setYSort(this._data, ySort);
  }

  /** Moves the node's feet up by this many of its parent's units, where the parent has `ySort`. It moves nothing else. */
  get ySortOffset(): number {
    return this._data.ySortOffset;
  }
  set ySortOffset(offset: number) {
    if (offset === this._data.ySortOffset) return;
    if (typeof offset === 'function') shadow(this, 'ySortOffset', offset);
    else this._data.ySortOffset = checkFinite('node.ySortOffset', offset);
    this._data.store?.markAppearanceDirty(this._data);
  }

  /** The node's order in the whole scene, which overrides the tree's order. Children do not inherit it. */
  get globalZOrder(): number {
    return this._data.globalZOrder;
  }
  set globalZOrder(zOrder: number) {
    if (zOrder === this._data.globalZOrder) return;
    this._data.globalZOrder = checkFinite('node.globalZOrder', zOrder);
    this._data.store?.orderChanged(this._data);
  }

  /**
   * The filters that change the pixels of the node and its descendants, one after another. They never change what is
   * hit.
   */
  get filters(): NodeFilter[] {
    if (this._data.filters === undefined) setFilters(this._data, []);
    return this._data.filters as NodeFilter[];
  }
  set filters(filters: NodeFilter[]) {
    setFilters(this._data, filters);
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
