import type { Texture } from '../gl/texture.js';
import { type LightMapSource, type LightMapView, removeLightMap, setLightMap } from '../scene/lighting/light-map.js';
import type { SceneLayer } from '../scene/scene-layer.js';
import type { Light } from './light.js';
import { LightPass } from './light-pass.js';
import type { OccluderBase } from './occluder-base.js';

const lightings = /* @__PURE__ */ new WeakMap<SceneLayer, Lighting>();

/** A scene's lighting, made on first use. */
export function lightingOf(scene: SceneLayer): Lighting {
  const lighting = lightings.get(scene) ?? new Lighting(scene);
  lightings.set(scene, lighting);
  return lighting;
}

/** A scene's lights and occluders. It is the scene's light map source while there is a light. */
class Lighting implements LightMapSource {
  range = 1;
  readonly #lights = new Set<Light>();
  readonly #occluders = new Set<OccluderBase>();
  readonly #passes = new WeakMap<LightMapView, LightPass>();

  constructor(private readonly scene: SceneLayer) {}

  addLight(light: Light): void {
    setLightMap(this.scene, this);
    this.#lights.add(light);
    this.requestFrame();
  }

  removeLight(light: Light): void {
    if (this.#lights.delete(light) && this.#lights.size === 0) removeLightMap(this.scene, this);
    this.requestFrame();
  }

  addOccluder(occluder: OccluderBase): void {
    this.#occluders.add(occluder);
    this.requestFrame();
  }

  removeOccluder(occluder: OccluderBase): void {
    this.#occluders.delete(occluder);
    this.requestFrame();
  }

  /** A scene that is on no stack has no app, but a render texture in another scene may show it. */
  requestFrame(): void {
    if (this.scene.isAttached) this.scene.app.requestFrame();
    else if (this.#lights.size > 0) setLightMap(this.scene, this);
  }

  render(gl: WebGL2RenderingContext, view: LightMapView): Texture | undefined {
    if (!this.#showsALight(view)) return undefined;
    const pass = this.#passes.get(view) ?? new LightPass(view, this.#occluders);
    this.#passes.set(view, pass);
    if (!pass.begin()) return undefined;
    for (const light of this.#lights) if (light.enabled && light.intensity > 0) light._contributeTo(pass);
    const texture = pass.end(gl);
    this.range = pass.target.range;
    return texture;
  }

  release(view: LightMapView): void {
    this.#passes.get(view)?.dispose();
    this.#passes.delete(view);
  }

  /** A light that is off or out of view counts, so that a view goes dark without it, rather than unlit. */
  #showsALight(view: LightMapView): boolean {
    for (const { node } of this.#lights) if (view.shows(node)) return true;
    return false;
  }
}
