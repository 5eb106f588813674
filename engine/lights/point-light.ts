import { checkBoolean, checkNonNegative } from '../checks/checks.js';
import { LIGHT_KEYS, Light, type LightOptions } from './light.js';
import type { LightPass } from './light-pass.js';
import { assignOptions, requestFrameFor } from './lighting-component.js';
import { addPointLight } from './point-geometry.js';

/** Options for `new PointLight`. Lengths are in world units, whatever the node's scale. */
export interface PointLightOptions extends LightOptions {
  /** The distance at which the light ends. 200 by default. */
  radius?: number;
  /** The light at a distance d is (1 - d² / radius²) to this power. 2 by default, and 0 gives an even disc. */
  falloff?: number;
  /** How far the light is above the scene, which matters only to normal maps. 50 by default. */
  height?: number;
  /** Whether occluders block the light. True by default. */
  castsShadows?: boolean;
  /** The radius of the flame or bulb. 0, the default, gives hard shadows, and a larger one softer shadows. */
  sourceRadius?: number;
}

export const POINT_KEYS = /* @__PURE__ */ LIGHT_KEYS.concat(
  'radius',
  'falloff',
  'height',
  'castsShadows',
  'sourceRadius',
);

/** Shines in all directions from its node's position. */
export class PointLight extends Light {
  #radius = 200;
  #falloff = 2;
  #height = 50;
  #castsShadows = true;
  #sourceRadius = 0;

  constructor(options: PointLightOptions = {}) {
    super();
    assignOptions('PointLight', this, options, POINT_KEYS);
  }

  /** The distance at which the light ends, in world units. */
  get radius(): number {
    return this.#radius;
  }

  set radius(radius: number) {
    this.#radius = checkNonNegative('light.radius', radius);
    requestFrameFor(this);
  }

  /** The light at a distance d is (1 - d² / radius²) to this power. */
  get falloff(): number {
    return this.#falloff;
  }

  set falloff(falloff: number) {
    this.#falloff = checkNonNegative('light.falloff', falloff);
    requestFrameFor(this);
  }

  /** How far the light is above the scene, in world units. It matters only to normal maps. */
  get height(): number {
    return this.#height;
  }

  set height(height: number) {
    this.#height = checkNonNegative('light.height', height);
    requestFrameFor(this);
  }

  /** Whether occluders block the light. */
  get castsShadows(): boolean {
    return this.#castsShadows;
  }

  set castsShadows(castsShadows: boolean) {
    this.#castsShadows = checkBoolean('light.castsShadows', castsShadows);
    requestFrameFor(this);
  }

  /** The radius of the flame or bulb, in world units. 0 gives hard shadows. */
  get sourceRadius(): number {
    return this.#sourceRadius;
  }

  set sourceRadius(radius: number) {
    this.#sourceRadius = checkNonNegative('light.sourceRadius', radius);
    requestFrameFor(this);
  }

  /** @internal */
  override _contributeTo(pass: LightPass): void {
    addPointLight(pass, this, undefined);
  }
}
