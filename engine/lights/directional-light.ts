import { checkBoolean, checkFinite, checkNonNegative } from '../checks/checks.js';
import { checkAngle } from './angles.js';
import { addDirectionalLight } from './directional-geometry.js';
import { LIGHT_KEYS, Light, type LightOptions } from './light.js';
import type { LightPass } from './light-pass.js';
import { assignOptions, requestFrameFor } from './lighting-component.js';

/** Options for `new DirectionalLight`. */
export interface DirectionalLightOptions extends LightOptions {
  /** The way that the light travels, in radians from its node's x axis. 0 by default. */
  direction?: number;
  /** How far the light is above the scene, in radians, which matters only to normal maps. π / 4 by default. */
  elevation?: number;
  /** Whether occluders block the light. True by default. */
  castsShadows?: boolean;
  /** How wide the sun looks, in radians. 0, the default, gives hard shadows, and a wider one softer shadows. */
  sourceAngle?: number;
  /** How far a shadow reaches behind its occluder, in world units. 1,000 by default. */
  shadowLength?: number;
}

const KEYS = /* @__PURE__ */ LIGHT_KEYS.concat('direction', 'elevation', 'castsShadows', 'sourceAngle', 'shadowLength');

/** Parallel light that covers the whole scene, as the sun's does. It turns with its node. */
export class DirectionalLight extends Light {
  #direction = 0;
  #elevation = Math.PI / 4;
  #castsShadows = true;
  #sourceAngle = 0;
  #shadowLength = 1000;

  constructor(options: DirectionalLightOptions = {}) {
    super();
    assignOptions('DirectionalLight', this, options, KEYS);
  }

  /** The way that the light travels, in radians from its node's x axis. */
  get direction(): number {
    return this.#direction;
  }

  set direction(direction: number) {
    this.#direction = checkFinite('light.direction', direction);
    requestFrameFor(this);
  }

  /** How far the light is above the scene, in radians from 0 to π / 2. It matters only to normal maps. */
  get elevation(): number {
    return this.#elevation;
  }

  set elevation(elevation: number) {
    this.#elevation = checkAngle('light.elevation', elevation, Math.PI / 2, 'π / 2');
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

  /** How wide the sun looks, in radians from 0 to π / 2. 0 gives hard shadows. */
  get sourceAngle(): number {
    return this.#sourceAngle;
  }

  set sourceAngle(angle: number) {
    this.#sourceAngle = checkAngle('light.sourceAngle', angle, Math.PI / 2, 'π / 2');
    requestFrameFor(this);
  }

  /** How far a shadow reaches behind its occluder, in world units. It fades out over the last quarter. */
  get shadowLength(): number {
    return this.#shadowLength;
  }

  set shadowLength(length: number) {
    this.#shadowLength = checkNonNegative('light.shadowLength', length);
    requestFrameFor(this);
  }

  /** @internal */
  override _contributeTo(pass: LightPass): void {
    addDirectionalLight(pass, this);
  }
}
