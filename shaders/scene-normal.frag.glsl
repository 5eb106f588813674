// Extends quad.frag.glsl: writes a quad's normal, premultiplied, so that normals blend as colours do.

in vec2 v_corner;

uniform sampler2D hz_normalMaps[7];
// One bit for each texture unit that has a normal map.
uniform int hz_mappedUnits;

#define SAMPLE_NORMAL(unit) if (v_unit == unit) return textureGrad(hz_normalMaps[unit], uv, across, up);

vec4 sampleNormalMap(vec2 uv, vec2 across, vec2 up) {
  // A draw with more than 8 textures has no normal map, and no samplers to spare.
#if TEXTURES <= 8
  SAMPLE_NORMAL(0)
#if TEXTURES > 1
  SAMPLE_NORMAL(1)
#endif
#if TEXTURES > 2
  SAMPLE_NORMAL(2) SAMPLE_NORMAL(3)
#endif
#if TEXTURES > 4
  SAMPLE_NORMAL(4) SAMPLE_NORMAL(5) SAMPLE_NORMAL(6)
#endif
#endif
  return vec4(0.0);
}

vec3 surfaceNormal() {
  vec2 uv = v_uv;
  vec2 smoothUv = v_uv;
#if FULL_FEATURES
  if (v_tile.z > 0.0) {
    smoothUv = v_uv * v_tile.zw;
    uv = v_tile.xy + fract(v_uv) * v_tile.zw;
  }
#endif
  vec4 texel = sampleNormalMap(clamp(uv, v_bounds.xy, v_bounds.zw), dFdx(smoothUv), dFdy(smoothUv));
  return hz_surfaceNormal(texel, v_corner, (hz_mappedUnits >> v_unit & 1) != 0);
}

void main() {
  vec3 normal = surfaceNormal();
  hz_inner();
  hz_output.rgb = normal * hz_output.a;
}
