import { checkNonNegative } from '../checks/checks.js';
import { type Color, checkColor } from '../math/color.js';
import type { SceneLayer } from '../scene/scene-layer.js';
import type { LightPass } from './light-pass.js';
import { lightingOf } from './lighting.js';
import { LightingComponent, requestFrameFor } from './lighting-component.js';

/** The options that every light takes. */
export interface LightOptions {
  /** The colour of the light, as 0xrrggbb. White by default. */
  color?: Color;
  /** Multiplies the colour. It is 1 by default, and may be above 1. */
  intensity?: number;
  /** Whether the light shines. True by default. */
  enabled?: boolean;
}

export const LIGHT_KEYS = ['color', 'intensity', 'enabled'];

/**
 * The base class of the four kinds of light. A scene is lit while it holds one. A subclass that overrides
 * `onAddedToScene` or `onRemovedFromScene` must call `super`.
 */
export abstract class Light extends LightingComponent {
  #color = 0xffffff;
  #intensity = 1;

  /** The colour of the light, as 0xrrggbb. */
  get color(): Color {
    return this.#color;
  }

  set color(color: Color) {
    this.#color = checkColor('light.color', color);
    requestFrameFor(this);
  }

  /** Multiplies the colour. It may be above 1. */
  get intensity(): number {
    return this.#intensity;
  }

  set intensity(intensity: number) {
    this.#intensity = checkNonNegative('light.intensity', intensity);
    requestFrameFor(this);
  }

  override onAddedToScene(scene: SceneLayer): void {
    lightingOf(scene).addLight(this);
  }

  override onRemovedFromScene(scene: SceneLayer): void {
    lightingOf(scene).removeLight(this);
  }

  /** @internal Adds the light to one view's pass, unless it is out of view or the view does not show its node. */
  _contributeTo(_pass: LightPass): void {}
}
