import fragment from '../../shaders/lights.frag.glsl';
import vertex from '../../shaders/lights.vert.glsl';
import { Shader, type Uniforms } from '../gl/shader.js';
import type { Texture } from '../gl/texture.js';
import type { LightMapView } from '../scene/lighting/light-map.js';
import { LightBatch } from './light-batch.js';
import { LightTarget } from './light-target.js';
import { NearbyOccluders } from './nearby-occluders.js';
import type { OccluderBase } from './occluder-base.js';
import { ViewSpace } from './view-space.js';

/** A smooth light looks the same at a lower resolution, as long as its radius spans this many texels. */
const MIN_SMOOTH_TEXELS = 16;

/** By their features: 1 for normal maps, plus 2 for shadows. Each is made on first use. */
const shaders: (Shader | undefined)[] = [];

/** Gathers the lights of one view, and draws them all into its light map with one draw call. */
export class LightPass {
  readonly space = new ViewSpace();
  readonly batch = new LightBatch();
  readonly target = new LightTarget();
  readonly occluders: NearbyOccluders;
  /** The size of the finest detail that the lights have, in world units. A sharp edge makes it 0. */
  finestDetail = Infinity;

  constructor(
    readonly view: LightMapView,
    occluders: ReadonlySet<OccluderBase>,
  ) {
    this.occluders = new NearbyOccluders(occluders, view);
  }

  /** Returns false if the view has no area. */
  begin(): boolean {
    this.batch.clear();
    // A tile filter that threw may have cut the last frame short.
    this.occluders.clear();
    this.finestDetail = Infinity;
    return this.space.update(this.view);
  }

  /** Draws the lights that were added since `begin`, and returns the light map. */
  end(gl: WebGL2RenderingContext): Texture {
    const { batch, space, target, view } = this;
    this.occluders.clear();
    const normals = batch.isEmpty ? undefined : view.normals();
    const framebuffer = target.bind(gl, view, normals || batch.hasShadows ? 1 : this.#smoothStep(), batch.ambient);
    try {
      if (batch.isEmpty) return framebuffer.texture;
      const uniforms: Uniforms = {
        u_data: batch.data,
        u_toClip: space.toClip,
        u_toWorld: space.toWorld,
        u_texelToClip: [2 / framebuffer.width, 2 / framebuffer.height],
        u_pixelSize: space.pixelSize,
        u_storage: [1 / target.range, target.quantum],
      };
      if (normals) Object.assign(uniforms, { u_normals: normals, u_normalToWorld: space.normalToWorld });
      batch.commit();
      // The shader writes an alpha of 0, so the starting blend function adds the lights up.
      batch.mesh.draw(gl, shaderFor(normals !== undefined, batch.hasShadows), uniforms);
      return framebuffer.texture;
    } finally {
      framebuffer.unbind(gl);
    }
  }

  dispose(): void {
    this.batch.dispose();
    this.target.dispose();
  }

  /** How many pixels a texel may span when there are no normals or shadows. */
  #smoothStep(): number {
    const step = this.finestDetail / this.space.pixelSize / MIN_SMOOTH_TEXELS;
    if (step === Infinity) return step;
    return step >= 4 ? 4 : step >= 2 ? 2 : 1;
  }
}

function shaderFor(hasNormals: boolean, hasShadows: boolean): Shader {
  const defines = { NORMALS: Number(hasNormals), SHADOWS: Number(hasShadows) };
  return (shaders[defines.NORMALS + 2 * defines.SHADOWS] ??= new Shader({ name: 'lights', vertex, fragment, defines }));
}
