import { atan2, cos, sin } from '../math/trigonometry.js';
import { magnitude } from '../math/vector.js';
import { addScaled, cross, dot, lengthOf, perpendicularTo, subtract, type Vector3 } from '../math/vector3.js';
import { axesOf, type Viewpoint, worldUpOf } from '../renderer/camera-axes.js';

/** A camera's place around its target. The members mean what they do on `OrbitController`. */
export interface Orbit {
  yaw: number;
  pitch: number;
  distance: number;
}

/** The axes that the angles are measured in. With y up, they are x, y and z. */
function frameOf(camera: Viewpoint): { side: Vector3; up: Vector3; front: Vector3 } {
  const up = worldUpOf(camera);
  const side = perpendicularTo(up);
  return { side, up, front: cross(side, up) };
}

export function orbitOf(camera: Viewpoint): Orbit {
  const { side, up, front } = frameOf(camera);
  const { right, back } = axesOf(camera);
  return {
    // The camera's right gives a yaw even straight above the target, where its position gives none.
    yaw: atan2(0 - dot(right, front), dot(right, side)),
    pitch: atan2(dot(back, up), magnitude(dot(back, side), dot(back, front))),
    distance: lengthOf(subtract(camera.position, camera.target)),
  };
}

/** Returns the position that has this orbit around the camera's target. */
export function positionOf(camera: Viewpoint, { yaw, pitch, distance }: Orbit): Vector3 {
  const { side, up, front } = frameOf(camera);
  const radius = distance * cos(pitch);
  const level = addScaled(addScaled(camera.target, side, radius * sin(yaw)), front, radius * cos(yaw));
  return addScaled(level, up, distance * sin(pitch));
}
