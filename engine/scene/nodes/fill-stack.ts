import { blueOf, type Color, greenOf, packColor, redOf, rgb } from '../../math/color.js';
import { clamp, lerp } from '../../math/scalar.js';
import { FillBuffer } from '../drawing/fill-buffer.js';
import type { NodeFill } from '../graph/appearance.js';
import type { NodeData } from '../graph/node-data.js';
import type { SlotAllocator } from '../graph/slot-allocator.js';
import { DrawableNode } from './sprite.js';

/** One colour over a node's own. */
interface FillLayer {
  readonly owner: object;
  readonly isFlash: boolean;
  color: Color;
  amount: number;
}

/** A node's fills, bottom first: its components', and then its flashes'. Each has its own layer, so none can disturb another. */
class FillStack implements NodeFill {
  readonly layers: FillLayer[] = [];

  get packed(): number {
    // The channels are premultiplied.
    let red = 0;
    let green = 0;
    let blue = 0;
    let total = 0;
    for (const { color, amount } of this.layers) {
      red = lerp(red, redOf(color), amount);
      green = lerp(green, greenOf(color), amount);
      blue = lerp(blue, blueOf(color), amount);
      total = lerp(total, 1, amount);
    }
    return total > 0 ? packColor(rgb(red / total, green / total, blue / total), total) : 0;
  }

  createBuffer(slots: SlotAllocator): FillBuffer {
    return new FillBuffer(slots);
  }
}

export function checkFillable(call: string, { node, drawing }: NodeData): void {
  if (node instanceof DrawableNode || drawing) return;
  throw new TypeError(
    `${call}: this ${node.constructor.name} draws nothing, and children do not inherit a fill. Use it on each sprite instead.`,
  );
}

/** Adds or changes the layer of a component or a flash. */
export function setFill(data: NodeData, owner: object, isFlash: boolean, color: Color, amount: number): void {
  const { layers } = (data.fill ??= new FillStack()) as FillStack;
  let layer = layers.find((each) => each.owner === owner);
  if (!layer) {
    layer = { owner, isFlash, color, amount };
    layers.splice(layers.findLastIndex((each) => isFlash || !each.isFlash) + 1, 0, layer);
  }
  layer.color = color;
  layer.amount = clamp(amount, 0, 1);
  // The store is told directly, because a drawing needs no rebuild.
  data.store?.markAppearanceDirty(data);
}

export function removeFill(data: NodeData, owner: object): void {
  const layers = (data.fill as FillStack | undefined)?.layers ?? [];
  const index = layers.findIndex((each) => each.owner === owner);
  if (index < 0) return;
  layers.splice(index, 1);
  data.store?.markAppearanceDirty(data);
}
