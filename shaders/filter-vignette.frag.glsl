// Draws a colour over the input, more strongly towards the corners.

uniform vec4 u_color;
uniform float u_start;
uniform float u_softness;
uniform bool u_isOnNode;

in vec2 v_uv;
out vec4 fragColor;

void main() {
  vec4 texel = sampleInput(v_uv);
  float away = length(v_uv - 0.5) * sqrt(2.0);
  // A hard edge is still smoothed over one pixel.
  vec4 cover = u_color * smoothstep(0.0, max(u_softness, fwidth(away)), away - u_start);
  fragColor = texel * (1.0 - cover.a) + cover * (u_isOnNode ? texel.a : 1.0);
}
