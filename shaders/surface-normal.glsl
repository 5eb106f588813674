// Turns a texel of a normal map into a normal in the axes of the view's pixels. Both normal shaders follow it.

precision highp float;

// Returns the normal's x and y, from 0 to 1, and a blue of 1, or black without a normal map.
// `corner` runs from 0 to 1 across the upright frame.
vec3 hz_surfaceNormal(vec4 texel, vec2 corner, bool isMapped) {
  // Inverting the derivatives of the frame's coordinates gives its axes on screen, through any flip or turn.
  vec2 perX = dFdx(corner);
  vec2 perY = dFdy(corner);
  float handedness = sign(perX.x * perY.y - perX.y * perY.x);
  if (!isMapped || texel.a == 0.0 || handedness == 0.0) return vec3(0.0);
  mat2 axes = handedness * mat2(normalize(vec2(perY.y, -perX.y)), normalize(vec2(-perY.x, perX.x)));
  vec3 normal = texel.rgb / texel.a * 2.0 - 1.0;
  return vec3(normalize(vec3(axes * normal.xy, max(normal.z, 1e-3))).xy * 0.5 + 0.5, 1.0);
}
