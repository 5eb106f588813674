// Applies a colour matrix to straight colour.

// Each column holds one row of the matrix.
uniform mat4 u_weights;
uniform vec4 u_offsets;

in vec2 v_uv;
out vec4 fragColor;

void main() {
  vec4 texel = sampleInput(v_uv);
  // Added light can be brighter than its alpha, and keeps that excess.
  float cover = max(max(texel.r, texel.g), max(texel.b, texel.a));
  vec4 result = clamp(vec4(texel.rgb / max(cover, 0.001), texel.a) * u_weights + u_offsets, 0.0, 1.0);
  fragColor = vec4(result.rgb * (result.a + cover - texel.a), result.a);
}
