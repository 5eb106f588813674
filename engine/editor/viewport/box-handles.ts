import type { Affine } from '../../math/affine.js';
import type { Color } from '../../math/color.js';
import type { RectLike } from '../../math/rect.js';
import {
  type Changes,
  cursorAlong,
  decimalsIn,
  type Handle,
  type Pointer,
  pointHandle,
  snapped,
  type ToolContext,
} from './handle.js';
import { ORIGIN, subtract } from './outlines.js';
import { tidy } from './tidy.js';

/** Where each handle lies, from -1 to 1 each way. The corners are last, and so win where handles overlap. */
const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
] as const;

export interface BoxHandleOptions {
  readonly name: string;
  readonly label: string;
  readonly color: Color;
  /** The rectangle, and the transform from its space to the world. */
  readonly box: RectLike;
  readonly space: Affine;
  readonly change: (box: RectLike) => Changes;
}

/** Handles on a rectangle's sides and corners. The opposite side stays, unless Alt is held. Shift keeps the proportions. */
export function boxHandles(context: ToolContext, options: BoxHandleOptions): Handle[] {
  const { name, label, color, box, space, change } = options;
  const center = { x: box.x + box.width / 2, y: box.y + box.height / 2 };

  function resize(sideX: number, sideY: number, pointer: Pointer): RectLike {
    const to = subtract(space.applyInverse(snapped(context, pointer)), center);
    const decimals = decimalsIn(context, pointer, space);
    // A rectangle with no size would have no body to pick.
    const round = (length: number): number => Math.max(tidy(length, decimals), decimals ? 0.1 : 1);
    const lengthOf = (side: number, reach: number, length: number): number =>
      side === 0 ? length : round(side * reach + (pointer.altKey ? side * reach : length / 2));
    let [width, height] = [lengthOf(sideX, to.x, box.width), lengthOf(sideY, to.y, box.height)];
    if (pointer.shiftKey && box.width * box.height > 0) {
      if (sideY === 0 || (sideX !== 0 && width / box.width > height / box.height))
        height = tidy((box.height * width) / box.width, 2);
      else width = tidy((box.width * height) / box.height, 2);
    }
    const grown = pointer.altKey ? ORIGIN : { x: sideX * (width - box.width), y: sideY * (height - box.height) };
    return { x: center.x + (grown.x - width) / 2, y: center.y + (grown.y - height) / 2, width, height };
  }

  return SIDES.map(([sideX, sideY]) =>
    pointHandle(context, {
      name: `${name} ${sideX} ${sideY}`,
      at: space.apply({ x: center.x + (sideX * box.width) / 2, y: center.y + (sideY * box.height) / 2 }),
      cursor: cursorAlong(subtract(space.apply({ x: sideX, y: sideY }), space.apply(ORIGIN))),
      look: 'square',
      color,
      label,
      move(pointer) {
        const resized = resize(sideX, sideY, pointer);
        return { changes: change(resized), readout: `${tidy(resized.width, 2)} × ${tidy(resized.height, 2)}` };
      },
    }),
  );
}
