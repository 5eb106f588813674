// Colours Renderer3D's figures, and writes their ids. TEXTURES is the number of samplers.

// A pass draws the pixels whose alpha is from x up to y.
uniform vec2 hz_alphaRange;
// Whether the pass leaves out the figures that have no id.
uniform bool hz_needsId;

in vec2 v_uv;
in vec4 v_color;
// For a texture, the uv range that may be sampled. For a line or a circle, which is a line of no length: half its
// length, its outer and inner radius, and the width of its fade.
flat in vec4 v_bounds;
flat in int v_unit;
flat in vec4 v_tile;
flat in int v_id;
flat in int v_flags;

layout(location = 0) out vec4 o_color;
layout(location = 1) out int o_id;

#if TEXTURES > 0
uniform sampler2D hz_textures[TEXTURES];

// GLSL ES can index samplers only by constants.
#define SAMPLE_UNIT(unit) if (v_unit == unit) return textureGrad(hz_textures[unit], uv, stepX, stepY);

vec4 texelAt(vec2 wanted, vec2 stepX, vec2 stepY) {
  vec2 uv = clamp(wanted, v_bounds.xy, v_bounds.zw);
#if TEXTURES > 8
  SAMPLE_UNIT(8) SAMPLE_UNIT(9) SAMPLE_UNIT(10) SAMPLE_UNIT(11)
#endif
#if TEXTURES > 4
  SAMPLE_UNIT(4) SAMPLE_UNIT(5) SAMPLE_UNIT(6) SAMPLE_UNIT(7)
#endif
#if TEXTURES > 2
  SAMPLE_UNIT(2) SAMPLE_UNIT(3)
#endif
#if TEXTURES > 1
  SAMPLE_UNIT(1)
#endif
  return textureGrad(hz_textures[0], uv, stepX, stepY);
}

vec4 textureColor(vec2 stepX, vec2 stepY) {
  bool isTiled = (v_flags & IS_TILED) != 0;
  vec2 uv = isTiled ? v_tile.xy + fract(v_uv) * v_tile.zw : v_uv;
  vec2 scale = isTiled ? v_tile.zw : vec2(1.0);
  // Glyphs have no mipmaps, so four samples on a rotated grid cover the pixel.
  int samples = (v_flags & IS_GLYPH) != 0 ? 4 : 1;
  vec2 offset = samples > 1 ? vec2(0.125, 0.375) : vec2(0.0);
  vec4 sum = vec4(0.0);
  for (int index = 0; index < samples; index++) {
    sum += texelAt(uv + offset.x * stepX + offset.y * stepY, stepX * scale, stepY * scale);
    offset = vec2(-offset.y, offset.x);
  }
  return sum / float(samples);
}
#endif

// Returns how much of this pixel lies between the inner and the outer radius.
float bandCoverage(vec2 stepX, vec2 stepY) {
  vec2 offset = vec2(v_uv.x - clamp(v_uv.x, -v_bounds.x, v_bounds.x), v_uv.y);
  float radius = length(offset);
  vec2 normal = radius > 0.0 ? offset / radius : vec2(0.0, 1.0);
  float pixel = max(length(vec2(dot(normal, stepX), dot(normal, stepY))), 1e-9);
  vec2 inside = vec2(v_bounds.y - radius, radius - v_bounds.z);
  vec2 covered = clamp(0.5 + inside / pixel, 0.0, 1.0);
  float fade = v_bounds.w > 0.0 ? smoothstep(0.0, v_bounds.w, min(inside.x, inside.y)) : 1.0;
  return max(covered.x + covered.y - 1.0, 0.0) * fade;
}

// How much of this pixel the figure covers, apart from its shape and texture. An extension sets it before `main` runs.
float hz_coverage = 1.0;

void main() {
  // Derivatives are undefined inside a branch.
  vec2 stepX = dFdx(v_uv);
  vec2 stepY = dFdy(v_uv);
  vec4 color = v_color * hz_coverage;
  if ((v_flags & (IS_LINE | IS_CIRCLE)) != 0) color *= bandCoverage(stepX, stepY);
#if TEXTURES > 0
  if (v_unit != NO_UNIT) color *= textureColor(stepX, stepY);
#endif
  // Added light hides nothing, so it never counts as opaque. With premultiplied blending, it is a colour with no alpha.
  bool isAdded = (v_flags & IS_ADDED) != 0;
  float alpha = isAdded ? min(color.a, 0.5) : color.a;
  if (alpha < hz_alphaRange.x || alpha >= hz_alphaRange.y || (hz_needsId && v_id == NO_ID)) discard;
  o_color = vec4(color.rgb, isAdded ? 0.0 : color.a);
  o_id = v_id;
}
