// Extends quad.frag.glsl: writes a quad's normal, in the axes of the view's pixels. The colour is the normal's x and y,
// from 0 to 1, and a blue of 1, or black without a normal map. It is premultiplied, so normals blend as colours do.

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
  vec2 across = dFdx(smoothUv);
  vec2 up = dFdy(smoothUv);
  // Inverting the derivatives of the upright frame's coordinates gives its axes on screen, through any flip or turn.
  vec2 perX = dFdx(v_corner);
  vec2 perY = dFdy(v_corner);
  float handedness = sign(perX.x * perY.y - perX.y * perY.x);
  vec4 texel = sampleNormalMap(clamp(uv, v_bounds.xy, v_bounds.zw), across, up);
  if ((hz_mappedUnits >> v_unit & 1) == 0 || texel.a == 0.0 || handedness == 0.0) return vec3(0.0);
  mat2 axes = handedness * mat2(normalize(vec2(perY.y, -perX.y)), normalize(vec2(-perY.x, perX.x)));
  vec3 normal = texel.rgb / texel.a * 2.0 - 1.0;
  return vec3(normalize(vec3(axes * normal.xy, max(normal.z, 1e-3))).xy * 0.5 + 0.5, 1.0);
}

void main() {
  vec3 normal = surfaceNormal();
  hz_inner();
  hz_output.rgb = normal * hz_output.a;
}
