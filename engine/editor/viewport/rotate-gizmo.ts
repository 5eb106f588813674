import { Affine } from '../../math/affine.js';
import { wrapAngle } from '../../math/scalar.js';
import { atan2, cos, sin } from '../../math/trigonometry.js';
import { distance } from '../../math/vector.js';
import { COLORS } from './colors.js';
import { type Changes, type Handle, type Pointer, REACH, type ToolContext } from './handle.js';
import { polar } from './outlines.js';
import { pivotOf, type Target, transformAbout } from './targets.js';
import { roundTo, tidy, tidyAngle, toDegrees, toRadians } from './tidy.js';

/** In view units. */
const RADIUS = 60;

/** A ring around the pivot. */
export function rotateHandles({ camera, settings }: ToolContext, targets: readonly Target[]): Handle[] {
  const pivot = pivotOf(targets);
  const center = camera.worldToView(pivot);
  const [{ pose, parentSpace, space }] = targets;
  const angleOf = ({ world }: Pointer): number => atan2(world.y - pivot.y, world.x - pivot.x);
  // One node's own rotation lands on a step, and runs backward under a mirror. Several nodes turn by whole steps.
  const isSingle = targets.length === 1;
  const sign = isSingle ? Math.sign(parentSpace.a * parentSpace.d - parentSpace.b * parentSpace.c) : 1;
  const start = isSingle ? sign * pose.rotation : 0;
  const ring: Handle = {
    name: 'ring',
    cursor: 'grab',
    contains: (point) => Math.abs(distance(point, center) - RADIUS) <= REACH,
    draw(graphics, isHot) {
      const color = isHot ? COLORS.hot : COLORS.selection;
      const knob = polar(center, RADIUS, atan2(space.b, space.a));
      graphics.drawRing(center.x, center.y, RADIUS + 2, 4, COLORS.shadow, 0.5);
      graphics.drawRing(center.x, center.y, RADIUS + 1, 2, color);
      graphics.drawLine(center.x, center.y, knob.x, knob.y, 1, color, 0.7);
      graphics.drawCircle(knob.x, knob.y, 4.5, color);
      graphics.drawCircle(center.x, center.y, 2.5, color);
    },
    begin: (press) => ({
      label: 'Rotate',
      move(pointer) {
        const free = toDegrees(start + wrapAngle(angleOf(pointer) - angleOf(press)));
        const end = toRadians(roundTo(free, pointer.isSnapping ? settings.angleStep.value : 1));
        return {
          changes: rotateBy(targets, end - start, pivot),
          readout: `${tidy(toDegrees(tidyAngle(sign * end)))}°`,
        };
      },
    }),
  };
  return [ring];
}

/** Turns nodes counter-clockwise in the world, by radians. */
export function rotateBy(targets: readonly Target[], angle: number, pivot = pivotOf(targets)): Changes {
  const [cosine, sine] = [cos(angle), sin(angle)];
  return transformAbout(targets, pivot, new Affine().set(cosine, sine, -sine, cosine, 0, 0));
}
