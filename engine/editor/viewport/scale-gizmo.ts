import { Affine } from '../../math/affine.js';
import { magnitude, type Vector2 } from '../../math/vector.js';
import { ARROW_LENGTH, arrowLook, centerLook } from './arrow.js';
import { COLORS } from './colors.js';
import type { Changes, Drag, Handle, Pointer, ToolContext } from './handle.js';
import { subtract } from './outlines.js';
import { changeOf, pivotOf, type Target, transformAbout } from './targets.js';
import { roundTo, tidy, tidyChange } from './tidy.js';

/** The step of a scale that does not snap. */
const FINE_SCALE_STEP = 0.01;

/** Arms along one node's own axes, or along the world's for several nodes. The middle scales evenly, as Shift does. */
export function scaleHandles({ camera, settings }: ToolContext, targets: readonly Target[]): Handle[] {
  const pivot = pivotOf(targets);
  const center = camera.worldToView(pivot);
  const [first] = targets;
  const { a, b, c, d } = targets.length === 1 ? first.space : new Affine();
  const [right, up] = [unitOr({ x: a, y: b }, { x: 1, y: 0 }), unitOr({ x: c, y: d }, { x: 0, y: 1 })];

  const begin =
    (direction: Vector2, axis?: 'x' | 'y') =>
    (press: Pointer): Drag => ({
      label: 'Scale',
      move(pointer) {
        const offset = subtract(pointer.view, press.view);
        const free = 1 + (offset.x * direction.x + offset.y * direction.y) / ARROW_LENGTH;
        const step = pointer.isSnapping ? settings.scaleStep.value : FINE_SCALE_STEP;
        const isEven = !axis || pointer.shiftKey;
        // One node's own scale lands on a step. A scale of 0 could not be dragged back, so it is skipped.
        const start = targets.length === 1 ? first.pose[axis === 'y' ? 'scaleY' : 'scaleX'] || 1 : 1;
        const size = Math.max(roundTo(Math.abs(start * free), step), step);
        const factor = free > 0 || !isEven ? (Math.sign(free || 1) * size) / Math.abs(start) : step / Math.abs(start);
        const factors = { x: isEven || axis === 'x' ? factor : 1, y: isEven || axis === 'y' ? factor : 1 };
        return { changes: scaleBy(targets, factors, pivot), readout: `× ${tidy(start * factor)}` };
      },
    });
  return [
    { name: 'x', ...arrowLook(center, right, COLORS.x, 'block'), begin: begin(right, 'x') },
    { name: 'y', ...arrowLook(center, up, COLORS.y, 'block'), begin: begin(up, 'y') },
    { name: 'center', ...centerLook(center, 'nesw-resize'), begin: begin({ x: 0.5, y: 0.5 }) },
  ];
}

/** Scales one node along its own axes, or several along the world's. */
export function scaleBy(targets: readonly Target[], { x, y }: Vector2, pivot = pivotOf(targets)): Changes {
  if (targets.length !== 1) return transformAbout(targets, pivot, new Affine().set(x, 0, 0, y, 0, 0));
  const { scaleX, scaleY } = targets[0].pose;
  const times = (scale: number, factor: number): number =>
    factor === 1 ? scale : tidyChange(scale, (scale || 1) * factor);
  return [changeOf(targets[0], { scaleX: times(scaleX, x), scaleY: times(scaleY, y) })];
}

function unitOr({ x, y }: Vector2, fallback: Vector2): Vector2 {
  const length = magnitude(x, y);
  return length > 0 ? { x: x / length, y: y / length } : fallback;
}
