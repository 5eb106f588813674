import {
  BloomFilter,
  BlurFilter,
  ColorLookupFilter,
  ColorMatrixFilter,
  CrtFilter,
  DisplacementFilter,
  DissolveFilter,
  DropShadowFilter,
  type Filter,
  GlowFilter,
  type NumberProperties,
  OutlineFilter,
  PixelateFilter,
  ShaderFilter,
  VignetteFilter,
} from 'hazel-web';
import { art } from './art.js';

export interface Exhibit {
  readonly name: string;
  readonly place: 'fox' | 'view';
  readonly filters: Filter[];
  /** The object that the sliders change, and the least and the greatest value of each. */
  readonly values: Record<string, number>;
  readonly ranges: Readonly<Record<string, readonly [number, number]>>;
}

function exhibit<Kind extends Filter>(
  name: string,
  place: Exhibit['place'],
  filter: Kind,
  ranges: { [Key in keyof NumberProperties<Kind>]?: [number, number] },
): Exhibit {
  return { name, place, filters: [filter], values: filter as never, ranges: ranges as Exhibit['ranges'] };
}

/** A filter of your own is one fragment shader. */
export const hologram = new ShaderFilter({
  fragment: `
    uniform float u_time;
    uniform float glitch;
    uniform float lines;
    in vec2 v_uv;
    in vec2 v_position;
    out vec4 color;
    void main() {
      float band = smoothstep(0.8, 1.0, sin(v_position.y / 22.0 - 2.0 * u_time));
      vec4 texel = sampleInput(v_uv + unitsToUv(vec2(glitch * band * sin(v_position.y), 0.0)));
      float light = dot(texel.rgb, vec3(0.4, 0.5, 0.1));
      vec3 beam = mix(vec3(0.1, 0.5, 1.0) * texel.a, vec3(0.7, 1.0, 1.0), light * light);
      color = vec4(beam, 0.8 * texel.a) * (1.0 - lines * (0.5 + 0.5 * sin(1.5 * v_position.y)));
    }`,
  uniforms: { u_time: 0, glitch: 5, lines: 0.45 },
  padding: 12,
});

export const water = new DisplacementFilter({ map: art.waves, scale: 2, strengthX: 4, strengthY: 2 });

export const hitFlash: Exhibit = { name: 'Hit flash', place: 'fox', filters: [], values: {}, ranges: {} };

export const exhibits: readonly Exhibit[] = [
  exhibit('Glow', 'fox', new GlowFilter({ color: 0x6ff0ff, radius: 10 }), {
    radius: [0, 30],
    strength: [0, 6],
    innerStrength: [0, 4],
  }),
  exhibit('Bloom', 'view', new BloomFilter({ threshold: 0.7, strength: 0.9 }), {
    threshold: [0, 1],
    strength: [0, 4],
    radius: [0, 60],
  }),
  exhibit('Blur', 'view', new BlurFilter({ radius: 5 }), { radius: [0, 40] }),
  exhibit('Outline', 'fox', new OutlineFilter({ thickness: 5 }), { thickness: [0, 20], opacity: [0, 1] }),
  exhibit('Drop shadow', 'fox', new DropShadowFilter({ offsetX: 14, offsetY: -8, opacity: 0.8 }), {
    offsetX: [-30, 30],
    offsetY: [-30, 30],
    radius: [0, 20],
  }),
  exhibit('Dissolve', 'fox', new DissolveFilter({ amount: 0.4, size: 26, edge: 0.2, color: 0xfff08a }), {
    amount: [0, 1],
    size: [4, 60],
    edge: [0, 0.5],
  }),
  {
    name: 'Own shader',
    place: 'fox',
    filters: [hologram],
    values: hologram.uniforms,
    ranges: { glitch: [0, 12], lines: [0, 1] },
  },
  exhibit('Colour matrix', 'view', new ColorMatrixFilter({ sepia: 0.9, brightness: 1.15 }), {
    sepia: [0, 1],
    hue: [-3.14, 3.14],
    saturation: [0, 3],
    contrast: [0, 2],
  }),
  exhibit('Look-up table', 'view', new ColorLookupFilter({ table: art.tealAndGold }), { amount: [0, 1] }),
  exhibit('Vignette', 'view', new VignetteFilter({ amount: 0.95, start: 0.25 }), {
    amount: [0, 1],
    start: [0, 1],
    softness: [0, 1],
  }),
  exhibit('Pixelate', 'view', new PixelateFilter(), { size: [0, 40] }),
  exhibit('Displacement', 'view', water, { strengthX: [0, 20], strengthY: [0, 20], scale: [0.5, 6] }),
  exhibit('CRT', 'view', new CrtFilter({ curvature: 0.08, scanlines: 0.35, spacing: 4 }), {
    curvature: [0, 0.3],
    scanlines: [0, 1],
    mask: [0, 1],
  }),
  hitFlash,
];
