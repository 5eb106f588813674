// Removes the input where a noise is below a level, and colours it just above that level.

uniform float u_level;
uniform float u_edge;
uniform float u_size;
uniform vec4 u_color;
uniform uint u_seed;

in vec2 v_uv;
in vec2 v_position;
out vec4 fragColor;

// Whole numbers give the same pattern on every GPU.
float valueNoiseAt(vec2 place) {
  uvec4 cell = uvec4(ivec2(floor(place)).xyxy + ivec4(0, 0, 1, 1));
  uvec4 bits = cell.xzxz * 0x9e3779b1u + cell.yyww * 0x85ebca77u + u_seed * 0xc2b2ae3du;
  bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
  bits = (bits ^ (bits >> 12)) * 0x297a2d39u;
  vec4 corners = vec4(bits >> 16) / 65535.0;
  vec2 share = smoothstep(0.0, 1.0, fract(place));
  vec2 rows = mix(corners.xz, corners.yw, share.x);
  return mix(rows.x, rows.y, share.y);
}

void main() {
  // Each octave is turned, which hides the grid.
  mat2 turn = mat2(0.8, 0.6, -0.6, 0.8);
  vec2 place = turn * v_position / u_size;
  float sum = 0.7 * valueNoiseAt(place) + 0.3 * valueNoiseAt(turn * place * 2.5 + 17.0);
  // The sum is mostly near a half. This curve spreads it, so that the holes grow about evenly with the level.
  float above = smoothstep(0.0, 1.0, smoothstep(0.0, 1.0, sum)) - u_level;
  float pixel = max(fwidth(above), 0.0001);
  float heat = 1.0 - smoothstep(0.5 * u_edge, u_edge + 0.0001, above);
  vec4 texel = sampleInput(v_uv);
  fragColor = mix(texel, u_color * texel.a, u_edge > 0.0 ? heat : 0.0) * clamp(above / pixel, 0.0, 1.0);
}
