import { exp } from '../math/powers.js';
import { clamp, stepWithin, wrapAngle } from '../math/scalar.js';
import { addScaled } from '../math/vector3.js';
import { axesOf, focalLengthOf } from '../renderer/camera-axes.js';
import type { PerspectiveCamera } from '../renderer/perspective-camera.js';
import { type Orbit, orbitOf, positionOf } from './orbit.js';
import type { OrbitControllerOptions } from './orbit-options.js';

type Limits = Readonly<Required<OrbitControllerOptions>>;

/** The camera stops this far short of straight up or down, in radians, because its position could not keep the yaw there. */
const POLE_GAP = 1e-4;
/** Less motion than this, in radians or as a share of the distance, is too little to see. */
const REST = 1e-4;

/** The motion that input has asked for and that the camera has not made yet. */
export class OrbitMotion {
  /** In radians. */
  yaw = 0;
  pitch = 0;
  /** The natural logarithm of the factor for the distance. */
  zoom = 0;
  /** How far the target is to move across the view, in view units. */
  panX = 0;
  panY = 0;

  get isPending(): boolean {
    return this.yaw !== 0 || this.pitch !== 0 || this.zoom !== 0 || this.panX !== 0 || this.panY !== 0;
  }

  /** Moves the camera by a share of the motion, from 0 to 1, or by all of it if too little is left to see. */
  apply(camera: PerspectiveCamera, limits: Limits, wantedShare: number): void {
    const focalLength = focalLengthOf(camera);
    const parts = [this.yaw, this.pitch, this.zoom, this.panX / focalLength, this.panY / focalLength];
    const share = parts.every((part) => Math.abs(part) < REST) ? 1 : wantedShare;
    const { yaw, pitch, distance } = limitedOrbitOf(camera, limits);
    const { right, up } = axesOf(camera);
    const panScale = (share * distance) / focalLength;
    camera.target = addScaled(addScaled(camera.target, right, this.panX * panScale), up, this.panY * panScale);
    placeInOrbit(camera, {
      yaw: stepWithin(yaw, yaw + share * this.yaw, limits.minYaw, limits.maxYaw),
      pitch: stepWithin(pitch, pitch + share * this.pitch, limits.minPitch, limits.maxPitch),
      distance: stepWithin(distance, distance * exp(share * this.zoom), limits.minDistance, limits.maxDistance),
    });
    this.scale(1 - share);
  }

  scale(factor: number): void {
    this.yaw *= factor;
    this.pitch *= factor;
    this.zoom *= factor;
    this.panX *= factor;
    this.panY *= factor;
  }
}

/** Like `orbitOf`, with the yaw within half a turn of the middle of its limits, and a distance above 0. */
export function limitedOrbitOf(camera: PerspectiveCamera, { minYaw, maxYaw, minDistance }: Limits): Orbit {
  const { yaw, pitch, distance } = orbitOf(camera);
  const middle = Number.isFinite(minYaw + maxYaw) ? (minYaw + maxYaw) / 2 : 0;
  return { yaw: middle + wrapAngle(yaw - middle), pitch, distance: distance || minDistance };
}

export function placeInOrbit(camera: PerspectiveCamera, orbit: Orbit): void {
  const pitch = clamp(orbit.pitch, POLE_GAP - Math.PI / 2, Math.PI / 2 - POLE_GAP);
  camera.position = positionOf(camera, { ...orbit, pitch });
}
