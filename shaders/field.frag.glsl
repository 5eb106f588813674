// Starts the fragment extensions for glyphs of distance fields. field.vert.glsl describes the inputs.

in vec2 hz_fieldPoint;
flat in vec4 hz_fieldBounds;
flat in vec4 hz_fieldSheet;
flat in vec3 hz_fieldPaint;

vec4 hz_fieldTexel(vec2 uv) {
  int unit = int(hz_fieldSheet.z);
  // GLSL ES can index samplers only by constants.
#define hz_SAMPLE_FIELD(index) if (unit == index) return textureLod(hz_textures[index], uv, 0.0);
#if TEXTURES > 0
  hz_SAMPLE_FIELD(0)
#endif
#if TEXTURES > 1
  hz_SAMPLE_FIELD(1)
#endif
#if TEXTURES > 2
  hz_SAMPLE_FIELD(2) hz_SAMPLE_FIELD(3)
#endif
#if TEXTURES > 4
  hz_SAMPLE_FIELD(4) hz_SAMPLE_FIELD(5) hz_SAMPLE_FIELD(6) hz_SAMPLE_FIELD(7)
#endif
#if TEXTURES > 8
  hz_SAMPLE_FIELD(8) hz_SAMPLE_FIELD(9) hz_SAMPLE_FIELD(10) hz_SAMPLE_FIELD(11)
#endif
  return vec4(0.0);
}

// The field's value, which rises into the letter. Beyond the glyph's box it goes on falling, so no neighbour shows.
float hz_fieldValue(vec2 point) {
  vec2 inside = clamp(point, hz_fieldBounds.xy, hz_fieldBounds.zw);
  vec4 texel = hz_fieldTexel(inside * hz_fieldSheet.xy);
  float median = max(min(texel.r, texel.g), min(max(texel.r, texel.g), texel.b));
  return ((int(hz_fieldSheet.w) & 1) != 0 ? texel.a : median) - distance(point, inside) / hz_fieldPaint.z;
}

// How much of this pixel the glyph covers. Every pixel of a quad takes the same branches up to the derivatives.
float hz_fieldCoverage() {
  float edge = hz_fieldPaint.x;
  float range = hz_fieldPaint.z;
  if (range == 0.0) return 1.0;
  mat2 perPixel = mat2(dFdx(hz_fieldPoint), dFdy(hz_fieldPoint));
  float value = hz_fieldValue(hz_fieldPoint);
  vec2 slope = vec2(dFdx(value), dFdy(value));

  // A pixel that spans several texels can hold a whole stroke, or more than the range. It takes a grid of samples.
  vec2 texels = vec2(length(perPixel[0]), length(perPixel[1]));
  vec2 grid = hz_fieldPaint.y > 0.0 ? vec2(1.0) : clamp(ceil(0.6 * texels), 1.0, 4.0);
  // The slope is noisy, so it gives only the edge's direction. That matters where the text is stretched.
  if (dot(slope, slope) < 1e-14) slope = texels;
  vec2 normal = normalize(slope.x * perPixel[1] - slope.y * perPixel[0] + 1e-18).yx * vec2(1.0, -1.0);
  // The ramp is one sample wide. It must end within the values that the sheet holds, or the glyph's box would show.
  float ramp = max(length(normal * perPixel / grid) / range, 2.0 * hz_fieldPaint.y);
  ramp = clamp(ramp, 1e-6, 2.0 * min(edge, 1.0 - edge));
  // An outline stays under the letter's edge by a pixel and half a texel, to leave no seam.
  float hollow = hz_fieldSheet.w > 1.5 ? 0.5 + (max(texels.x, texels.y) + 0.5) / range : 1e6;

  float sum = 0.0;
  for (float row = 0.5; row < grid.y; row++) {
    for (float column = 0.5; column < grid.x; column++) {
      if (grid.x + grid.y > 2.0) value = hz_fieldValue(hz_fieldPoint + perPixel * (vec2(column, row) / grid - 0.5));
      sum += clamp((value - edge) / ramp + 0.5, 0.0, 1.0) - clamp((value - hollow) / ramp + 0.5, 0.0, 1.0);
    }
  }
  sum /= grid.x * grid.y;
  return hz_fieldPaint.y > 0.0 ? smoothstep(0.0, 1.0, sum) : sum;
}
