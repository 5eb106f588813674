import { checkFinite, checkFraction } from '../checks/checks.js';
import { checkAngle } from './angles.js';
import type { LightPass } from './light-pass.js';
import { assignOptions, requestFrameFor } from './lighting-component.js';
import { addPointLight } from './point-geometry.js';
import { POINT_KEYS, PointLight, type PointLightOptions } from './point-light.js';

/** Options for `new SpotLight`. */
export interface SpotLightOptions extends PointLightOptions {
  /** Where the light points, in radians from its node's x axis. 0 by default. */
  direction?: number;
  /** The whole width of the cone, in radians. π / 3 by default. */
  coneAngle?: number;
  /** The share of the cone, from its edge inward, over which the light fades. 0.3 by default. */
  coneSoftness?: number;
}

const SPOT_KEYS = /* @__PURE__ */ POINT_KEYS.concat('direction', 'coneAngle', 'coneSoftness');

/** A point light that shines only within a cone, which turns and flips with its node. */
export class SpotLight extends PointLight {
  #direction = 0;
  #coneAngle = Math.PI / 3;
  #coneSoftness = 0.3;

  constructor(options: SpotLightOptions = {}) {
    super();
    assignOptions('SpotLight', this, options, SPOT_KEYS);
  }

  /** Where the light points, in radians from its node's x axis. */
  get direction(): number {
    return this.#direction;
  }

  set direction(direction: number) {
    this.#direction = checkFinite('light.direction', direction);
    requestFrameFor(this);
  }

  /** The whole width of the cone, in radians from 0 to 2π. */
  get coneAngle(): number {
    return this.#coneAngle;
  }

  set coneAngle(angle: number) {
    this.#coneAngle = checkAngle('light.coneAngle', angle, 2 * Math.PI, '2π');
    requestFrameFor(this);
  }

  /** The share of the cone, from its edge inward, over which the light fades. 0 gives a hard edge. */
  get coneSoftness(): number {
    return this.#coneSoftness;
  }

  set coneSoftness(softness: number) {
    this.#coneSoftness = checkFraction('light.coneSoftness', softness);
    requestFrameFor(this);
  }

  /** @internal */
  override _contributeTo(pass: LightPass): void {
    addPointLight(pass, this, this);
  }
}
