import { atan2, clamp, directions, distance, InputMap, type SceneLayer, TouchOneByOneListener } from 'hazel-web';
import { REACH, type Sling } from './sling.js';

/** A shorter pull does not fire, so a tap wastes no acorn and a player can back out of a shot. */
const LEAST_POWER = 0.25;
/** Radians, and shares of full power, per second. */
const AIM_SPEED = 0.6;

/** Lets a pointer, the keys and a pad work the sling. */
export function enableAiming(scene: SceneLayer, sling: Sling, fire: () => void): void {
  let isDragging = false;
  /** Whether the player let go during the reload. The shot then follows as soon as the acorn is in. */
  let isShotDue = false;
  const shoot = (): void => {
    isShotDue = !sling.isLoaded && sling.acorns > 0;
    if (sling.isLoaded) fire();
    else if (!isShotDue) sling.letGo();
  };
  const endDrag = (): void => {
    isDragging = false;
    sling.letGo();
  };

  // A drag may begin anywhere, so that a thumb need not hide the sling.
  scene.root.addListener(
    new TouchOneByOneListener({
      onBegan() {
        if (isDragging) return false; // A second finger is ignored.
        isShotDue = false;
        sling.letGo();
        return (isDragging = true);
      },
      // The pull is measured on the screen, so that it takes the same drag at any zoom.
      onMoved({ start: from, x, y }) {
        const to = { x, y };
        sling.pull(atan2(from.y - to.y, from.x - to.x), distance(from, to) / REACH);
      },
      onEnded() {
        if (!sling.isPulled || sling.power < LEAST_POWER) return endDrag();
        isDragging = false;
        shoot();
      },
      onCancelled: endDrag, // The pause menu cancels the press too.
    }),
  );

  const controls = new InputMap(scene, {
    aim: directions('wasd', 'arrows', 'leftStick', 'dpad'),
    fire: ['Space', 'PadSouth', 'PadRightTrigger'],
  });
  scene.schedule((dt) => {
    if (isDragging) return;
    if (isShotDue) return shoot();
    const { x, y } = controls.vector('aim');
    // The first press of the fire button only pulls the sling back, and shows the arc.
    if (controls.wasPressed('fire') && sling.isPulled) shoot();
    else if (controls.wasPressed('fire') || x !== 0 || y !== 0) {
      const angle = clamp(sling.angle + y * AIM_SPEED * dt, -0.3, 1.4);
      sling.pull(angle, Math.max(LEAST_POWER, sling.power + x * AIM_SPEED * dt));
    }
  });
}
