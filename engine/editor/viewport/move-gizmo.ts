import type { Vector2 } from '../../math/vector.js';
import { arrowLook, centerLook } from './arrow.js';
import { COLORS } from './colors.js';
import { type Drag, decimalsIn, type Handle, type Pointer, snapped, type ToolContext } from './handle.js';
import { add, ORIGIN, subtract } from './outlines.js';
import { hasProperties, moveBy, offsetIn, pivotOf, type Target } from './targets.js';
import { decimalsAt, tidy, tidyChange, tidyPoint } from './tidy.js';

type Axis = 'x' | 'y';

/** Arrows along the world's axes. */
export function moveHandles(context: ToolContext, targets: readonly Target[]): Handle[] {
  const center = context.camera.worldToView(pivotOf(targets));
  const begin = (axis?: Axis) => (press: Pointer) => moveDrag(context, targets, press, { axis });
  return [
    { name: 'x', ...arrowLook(center, { x: 1, y: 0 }, COLORS.x, 'point'), begin: begin('x') },
    { name: 'y', ...arrowLook(center, { x: 0, y: 1 }, COLORS.y, 'point'), begin: begin('y') },
    { name: 'center', ...centerLook(center, 'move'), begin: begin() },
  ];
}

/**
 * Moves nodes together. The leader, which by default is the last one selected, lands on the grid or on whole units, and
 * the others keep their distances from it. Shift keeps to the nearer axis.
 */
export function moveDrag(
  context: ToolContext,
  targets: readonly Target[],
  press: Pointer,
  { axis, leader = targets[targets.length - 1] }: { axis?: Axis; leader?: Target },
): Drag {
  const { pose, parentSpace } = leader;
  const start = leader.space.apply(ORIGIN);
  const isUpright = Math.abs(parentSpace.b) + Math.abs(parentSpace.c) < 1e-9;

  function offsetFor(pointer: Pointer): Vector2 {
    const free = subtract(pointer.world, press.world);
    const along = axis ?? (pointer.shiftKey ? (Math.abs(free.x) > Math.abs(free.y) ? 'x' : 'y') : undefined);
    const { x, y } = pointer.isSnapping
      ? subtract(snapped(context, { ...pointer, world: add(start, free) }), start)
      : free;
    const offset = { x: along === 'y' ? 0 : x, y: along === 'x' ? 0 : y };
    if (pointer.isSnapping) return offset;
    // Under a turned parent, rounding the position would take the node off the axis.
    if (along && !isUpright) return tidyPoint(offset, decimalsAt(context.camera.zoom));
    const to = add(pose, offsetIn(parentSpace, offset));
    const round = (value: number): number => tidy(value, decimalsIn(context, pointer, parentSpace));
    const rounded = { x: tidyChange(pose.x, to.x, round), y: tidyChange(pose.y, to.y, round) };
    return subtract(parentSpace.apply(rounded), parentSpace.apply(pose));
  }

  return {
    label: 'Move',
    move(pointer) {
      const offset = offsetFor(pointer);
      const { x, y } = tidyPoint(add(pose, offsetIn(parentSpace, offset)), 2);
      const isFree = hasProperties(leader, 'x') || hasProperties(leader, 'y');
      return {
        changes: moveBy(targets, offset),
        readout: isFree ? `${x}, ${y}` : 'A layout or a pin places this node',
      };
    },
  };
}
