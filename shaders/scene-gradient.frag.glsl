// Extends quad.frag.glsl: multiplies the colour by a gradient. engine/scene/drawing/gradient-table.ts describes the layout.

uniform highp usampler2D hz_gradients;

// The first texel of the gradient's table, or -1.
flat in int hz_gradient;
in vec2 hz_gradientPoint;

uvec2 gradientWords(int index) {
  int texel = hz_gradient + index;
  return texelFetch(hz_gradients, ivec2(texel & 2047, texel >> 11), 0).xy;
}

// Colours blend premultiplied, so a clear stop lends its colour to no neighbour.
vec4 stopColor(uint word) {
  vec4 color = vec4(uvec4(word >> 16, word >> 8, word, word >> 24) & 255u) / 255.0;
  return vec4(color.rgb * color.a, color.a);
}

// `perPixel` is how the point changes from one pixel to the next, across and up.
vec4 gradientColor(mat2 perPixel) {
  uvec2 header = gradientWords(2);
  float offset = header.y != 0u ? length(hz_gradientPoint) : hz_gradientPoint.x;
  vec2 direction = header.y != 0u ? hz_gradientPoint / max(offset, 1e-9) : vec2(1.0, 0.0);
  float pixel = max(length(direction * perPixel), 1e-9);
  uvec2 stop = gradientWords(3);
  vec4 before = stopColor(stop.y);
  vec4 color = before;
  for (int index = 1; index < int(header.x); index++) {
    float from = uintBitsToFloat(stop.x);
    stop = gradientWords(3 + index);
    float to = uintBitsToFloat(stop.x);
    vec4 after = stopColor(stop.y);
    // A blend takes at least a pixel, which smooths the edge between two stops at one offset.
    color += (after - before) * clamp((offset - 0.5 * (from + to)) / max(to - from, pixel) + 0.5, 0.0, 1.0);
    before = after;
  }
  return color;
}

void main() {
  mat2 perPixel = mat2(dFdx(hz_gradientPoint), dFdy(hz_gradientPoint));
  hz_inner();
  if (hz_gradient < 0) return;
  fragColor *= gradientColor(perPixel);
#if STENCIL_ONLY
  if (fragColor.a < 0.5) discard;
#else
  // Interleaved gradient noise of under half a level hides the bands of 8-bit colour, and leaves exact levels as they are.
  float noise = (fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))) - 0.5) * 0.9 / 255.0;
  noise *= min(255.0 * fragColor.a, 1.0);
  // A shadow has no colour to dither, so its opacity takes the noise.
  if (fragColor.r + fragColor.g + fragColor.b > 0.002) fragColor.rgb += noise;
  else fragColor.a += noise;
#endif
}
