import { advance } from './cast.js';
import type { Mover } from './mover.js';
import { stepUp } from './step-up.js';

const MAX_SURFACES = 6;

/** Moves the hull by (wantedX, wantedY). At each solid, the rest of the motion goes along the surface. */
export function slide(mover: Mover, wantedX: number, wantedY: number): void {
  const { gripFloors, stepHeight } = mover.settings;
  let x = wantedX;
  let y = wantedY;
  /** The x of the normal of the last slope that the hull slid down, or 0. */
  let slopeSide = 0;
  for (let count = 0; count < MAX_SURFACES; count++) {
    const solid = advance(mover, x, y);
    if (!solid) return;
    const { normalX, normalY, hasHitFloor } = mover;
    x *= 1 - mover.time;
    y *= 1 - mover.time;
    const mayStep = stepHeight > 0 && !hasHitFloor && mover.isGrounded && wantedY <= 0 && x * wantedX > 0;
    const stepped = mayStep && x * normalX < 0 ? stepUp(mover, x) : 0;
    if (stepped !== 0) {
      x -= stepped;
      y = 0;
      if (x * wantedX <= 0) return void (mover.footing.overshoot = -x);
      // A step is no surface that the hull slides along, so a long move takes any number of stairs.
      count = -1;
      continue;
    }
    mover.addHit(solid);

    const isGripped = gripFloors && hasHitFloor;
    const isSteep = gripFloors && !hasHitFloor && normalY > 0;
    const isSlidingDown = isSteep && wantedY <= 0;
    if (isGripped) y = Math.max(0, y);
    else if (isSlidingDown) {
      // Pushing into a steep slope neither climbs it nor slows the fall. Between two such slopes, the fall ends.
      if (normalX * slopeSide < 0) return;
      slopeSide = normalX;
      if (x * normalX < 0) x = 0;
      y = Math.min(0, y);
    }
    const rise = y;
    const into = x * normalX + y * normalY;
    x -= normalX * into;
    y -= normalY * into;
    if (isSteep && !isSlidingDown && y > rise) {
      // A jump follows a steep slope, but gets no higher for it.
      x *= Math.max(0, rise) / y;
      y = Math.max(0, rise);
    }
    // In a corner, sliding on would lead back against the wanted motion.
    if (isSlidingDown ? y >= 0 : x * wantedX + (isGripped ? 0 : y * wantedY) <= 0) return;
  }
}
