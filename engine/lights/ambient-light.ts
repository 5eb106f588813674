import { LIGHT_KEYS, Light, type LightOptions } from './light.js';
import type { LightPass } from './light-pass.js';
import { assignOptions } from './lighting-component.js';

/** Lights everything equally. It ignores normal maps and casts no shadows. */
export class AmbientLight extends Light {
  constructor(options: LightOptions = {}) {
    super();
    assignOptions('AmbientLight', this, options, LIGHT_KEYS);
  }

  /** @internal */
  override _contributeTo(pass: LightPass): void {
    if (pass.view.shows(this.node)) pass.batch.addAmbient(this);
  }
}
