import { Affine } from '../../math/affine.js';
import type { Vector2 } from '../../math/vector.js';
import type { NodeData, OwningView } from './node-data.js';
import type { SlotAllocator } from './slot-allocator.js';
import { cachedWorldTransform } from './world-transform.js';

/** A node's parallax. `Parallax` is the one kind. */
export interface NodeParallax {
  readonly factorX: number;
  readonly factorY: number;
  readonly originX: number;
  readonly originY: number;
  /** The node has been given a slot. */
  _enterSlot(slots: SlotAllocator, slot: number): void;
}

/** One view's world transforms, by group. `GroupTransforms` is the one kind. */
interface ViewTransforms {
  read(group: number, out: Affine): void;
  setShifted(group: number, parent: number, x: number, y: number, isMatrixStale: boolean): void;
}

const IDENTITY = /* @__PURE__ */ new Affine();
const scratch = /* @__PURE__ */ new Affine();
const offset = { x: 0.5, y: 0.5 };

/**
 * The nodes of a tree that have parallax. For the renderer, each hangs from a _shift group_: a copy of its parent's group
 * that a view moves by the node's offset. So the node keeps its own position, and culling needs nothing special.
 */
export class ParallaxTable {
  /** By the slot of a node with parallax. */
  readonly shiftGroups = new Map<number, number>();
  readonly #settingsByGroup = new Map<number, NodeParallax>();

  constructor(private readonly slots: SlotAllocator) {}

  /** The caller marks the slot dirty and the draw order out of date, here and for `delete`. */
  add(slot: number, settings: NodeParallax): void {
    if (this.shiftGroups.has(slot)) return;
    this.slots.makeGroup(slot);
    const group = this.slots.allocateGroup();
    this.shiftGroups.set(slot, group);
    this.#settingsByGroup.set(group, settings);
  }

  delete(slot: number): void {
    const group = this.shiftGroups.get(slot);
    if (group === undefined) return;
    this.shiftGroups.delete(slot);
    this.#settingsByGroup.delete(group);
    this.slots.freeGroup(group);
  }

  /** Whether the node or an ancestor has parallax. */
  affects(data: NodeData): boolean {
    for (let node: NodeData | undefined = data; node; node = node.parent) if (node.parallax) return true;
    return false;
  }

  /** See `shiftByParallax`. It needs no renderer. */
  shift(data: NodeData, point: Readonly<Vector2>, sign: 1 | -1, view?: OwningView): Readonly<Vector2> {
    const views = data.context?.views;
    if (!views || !this.affects(data)) return point;
    const shifted: NodeData[] = [];
    for (let node: NodeData | undefined = data; node; node = node.parent) if (node.parallax) shifted.push(node);
    data.postponed?.finish();
    const { center } = (view && view._context === data.context ? view : views[0]).camera.visibleRect;
    let x = 0;
    let y = 0;
    for (const { parent, parallax } of shifted.reverse()) {
      const space = parent ? cachedWorldTransform(parent) : IDENTITY;
      findOffset(parallax as NodeParallax, space, center.x - x, center.y - y);
      x += offset.x;
      y += offset.y;
    }
    return { x: point.x + sign * x, y: point.y + sign * y };
  }

  /** Moves `center` to that of a view. If that is a change, it adds `mark` to each shift group's entry and returns true. */
  markPanned(matrix: Float32Array, center: Vector2, marks: Uint8Array, mark: number): boolean {
    const area = matrix[0] * matrix[5] - matrix[1] * matrix[4];
    // A view of no size has no centre.
    const x = (matrix[4] * matrix[13] - matrix[5] * matrix[12]) / area || 0;
    const y = (matrix[1] * matrix[12] - matrix[0] * matrix[13]) / area || 0;
    if (x === center.x && y === center.y) return false;
    center.x = x;
    center.y = y;
    for (const group of this.shiftGroups.values()) marks[group] |= mark;
    return this.shiftGroups.size > 0;
  }

  /** Works out a shift group's transform in a view. */
  place(group: number, parent: number, transforms: ViewTransforms, center: Vector2, isMatrixStale: boolean): void {
    transforms.read(parent, scratch);
    findOffset(this.#settingsByGroup.get(group) as NodeParallax, scratch, center.x, center.y);
    transforms.setShifted(group, parent, offset.x, offset.y, isMatrixStale);
  }

  /** Moves `out` by the offset at which a view's groups have a node. Nothing above the view's `origin` counts. */
  addShifts(
    data: NodeData,
    view: { readonly transforms: ViewTransforms; readonly origin?: NodeData },
    out: Affine,
  ): void {
    for (let node: NodeData | undefined = data; node && node !== view.origin; node = node.parent) {
      const group = this.shiftGroups.get(node.slot);
      if (group === undefined) continue;
      view.transforms.read(group, scratch);
      const { tx, ty } = scratch;
      view.transforms.read(node.parent ? this.slots.groups[node.parent.slot] : -1, scratch);
      out.tx += tx - scratch.tx;
      out.ty += ty - scratch.ty;
    }
  }
}

/** Sets `offset`, in world units, for a view with that centre. The factors apply along the axes of the parent's space. */
function findOffset(settings: NodeParallax, { a, b, c, d, tx, ty }: Readonly<Affine>, x: number, y: number): void {
  // A parent that is scaled to nothing gives no offset.
  const area = a * d - b * c || Infinity;
  const across = ((d * (x - tx) - c * (y - ty)) / area - settings.originX) * (1 - settings.factorX);
  const up = ((a * (y - ty) - b * (x - tx)) / area - settings.originY) * (1 - settings.factorY);
  offset.x = a * across + c * up;
  offset.y = b * across + d * up;
}
