// Takes a node's opacity out of its pixels before the filters, or puts it back after them.

uniform float u_divisor;
uniform float u_factor;

in vec2 v_uv;
out vec4 fragColor;

void main() {
  vec4 texel = sampleInput(v_uv);
  // Where faded nodes overlap, the alpha is above the opacity.
  fragColor = texel * (u_factor / max(texel.a, u_divisor));
}
