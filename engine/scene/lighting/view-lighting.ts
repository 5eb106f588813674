import lightSource from '../../../shaders/light-map.glsl';
import passSource from '../../../shaders/light-map-pass.frag.glsl';
import { describe } from '../../checks/checks.js';
import { rememberTarget } from '../../gl/render-target.js';
import { Texture } from '../../gl/texture.js';
import type { TransformStore } from '../../math/transform-store.js';
import { type ChainPass, ownPass } from '../effects/filter-chain.js';
import type { Lighting, ListToLight } from '../effects/lighting.js';
import type { ViewFrame } from '../effects/view-frame.js';
import type { Emission } from '../graph/appearance.js';
import type { Shading } from '../render/render-pass.js';
import type { ViewRenderer } from '../render/view-renderer.js';
import type { LightMapSource } from './light-map.js';
import { isLit, LitShading, NO_EMISSION } from './lit-shading.js';
import { LitView } from './lit-view.js';
import { normalMapsVersion, normalMapWatchers } from './normal-maps.js';
import { maxTexturesWith } from './normal-shading.js';

let passFragment: string | undefined;

/** Has the source draw one view's light map, and applies that to the view's commands. */
export class ViewLighting implements Lighting {
  readonly maxTexturesWith = maxTexturesWith;
  readonly lights = isLit;
  readonly #litView: LitView;
  readonly #transforms: WeakRef<TransformStore>;
  #shading: LitShading | undefined;
  #normalMapsVersion = normalMapsVersion();

  constructor(
    private readonly source: LightMapSource,
    private readonly view: ViewRenderer,
    private readonly frame: ViewFrame,
  ) {
    this.#litView = new LitView(view, frame);
    this.#transforms = new WeakRef(view.sprites.store.transforms);
  }

  consumeChange(): boolean {
    const before = this.#normalMapsVersion;
    this.#normalMapsVersion = normalMapsVersion();
    return this.#normalMapsVersion !== before;
  }

  prepare(list: ListToLight): Shading | undefined {
    const { gl } = list.pool;
    normalMapWatchers.add(this.#transforms);
    const restoreTarget = rememberTarget(gl);
    this.#shading = undefined;
    this.#litView._begin(list);
    try {
      const map = this.source.render(gl, this.#litView);
      // The view that draws the light map's own texture cannot also read it.
      if (map === undefined || map === this.view.target) return undefined;
      if (!(map instanceof Texture))
        throw new TypeError(`setLightMap: render must return a Texture or undefined, but got ${describe(map)}.`);
      this.#shading = new LitShading(map, this.source.range ?? 1, this.frame);
    } catch (error) {
      this.view.onError(error);
    } finally {
      this.#litView._end();
      restoreTarget();
    }
    return this.#shading;
  }

  passFor(emission: Emission = NO_EMISSION): ChainPass {
    const { map, range } = this.#shading as LitShading;
    const light = [emission[0], emission[1], emission[2], emission[3] * range];
    return ownPass((passFragment ??= `${lightSource}\n${passSource}`), { hz_lightMap: map, hz_emission: light });
  }

  dispose(): void {
    normalMapWatchers.delete(this.#transforms);
    this.#shading = undefined;
    try {
      this.source.release?.(this.#litView);
    } catch (error) {
      this.view.onError(error);
    }
  }
}
