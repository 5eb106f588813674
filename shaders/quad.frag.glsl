// Colours the quads of Renderer2D and of scenes. TEXTURES and FULL_FEATURES leave out what a batch does not use.

in vec2 v_uv;
in vec4 v_color;
// For a texture, the uv range that may be sampled. For a shape: half its size, its corner radius and its thickness.
flat in vec4 v_bounds;
flat in int v_unit;
#if FULL_FEATURES
// With a positive z, the corner and size of a region that repeats. With a negative z, the uv range from xy to -zw,
// outside which the quad is clear. Otherwise zero.
flat in vec4 v_tile;
#endif

out vec4 fragColor;

#if TEXTURES > 0
uniform sampler2D hz_textures[TEXTURES];

#if FULL_FEATURES
// A tiled quad's uv jumps at each seam, which would pick the smallest mipmap there.
#define SAMPLE(unit) if (v_unit == unit) return textureGrad(hz_textures[unit], uv, dFdx(smoothUv), dFdy(smoothUv));
#else
#define SAMPLE(unit) if (v_unit == unit) return texture(hz_textures[unit], uv);
#endif

vec4 sampleTexture() {
  vec2 uv = v_uv;
#if FULL_FEATURES
  vec2 smoothUv = v_tile.z > 0.0 ? v_uv * v_tile.zw : v_uv;
  if (v_tile.z > 0.0) uv = v_tile.xy + fract(v_uv) * v_tile.zw;
#endif
  uv = clamp(uv, v_bounds.xy, v_bounds.zw);

  // GLSL ES can index samplers only by constants.
  SAMPLE(0)
#if TEXTURES > 1
  SAMPLE(1)
#endif
#if TEXTURES > 2
  SAMPLE(2) SAMPLE(3)
#endif
#if TEXTURES > 4
  SAMPLE(4) SAMPLE(5) SAMPLE(6) SAMPLE(7)
#endif
#if TEXTURES > 8
  SAMPLE(8) SAMPLE(9) SAMPLE(10) SAMPLE(11)
#endif
  return vec4(1.0);
}
#endif

#if FULL_FEATURES
// How much of this pixel lies in a band that runs inward from the edge of a rounded box.
float shapeCoverage() {
  vec2 beyond = abs(v_uv) - v_bounds.xy + v_bounds.z;
  bool atCorner = beyond.x > 0.0 && beyond.y > 0.0;
  float outside = (atCorner ? length(beyond) : max(beyond.x, beyond.y)) - v_bounds.z;
  vec2 normal = atCorner ? normalize(beyond) : beyond.x > beyond.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
  normal *= step(0.0, v_uv) * 2.0 - 1.0;
  float pixel = max(length(vec2(dot(normal, dFdx(v_uv)), dot(normal, dFdy(v_uv)))), 1e-9);
  return clamp(0.5 - outside / pixel, 0.0, 1.0) - clamp(0.5 - (outside + v_bounds.w) / pixel, 0.0, 1.0);
}
#endif

void main() {
  fragColor = v_color;
#if TEXTURES > 0
  fragColor *= sampleTexture();
#endif
#if FULL_FEATURES
  if (v_unit == 14) fragColor *= shapeCoverage();
  if (v_tile.z < 0.0 && v_uv != clamp(v_uv, v_tile.xy, -v_tile.zw)) fragColor = vec4(0.0);
#endif
#if STENCIL_ONLY
  if (fragColor.a < 0.5) discard;
#endif
}
