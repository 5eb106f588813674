// The input is the blurred original. Its alpha gives a glow behind the original, and the alpha that it lost a glow within.

uniform vec4 u_color;
// Outer, then inner.
uniform vec2 u_strengths;

in vec2 v_uv;
out vec4 fragColor;

void main() {
  vec4 original = sampleOriginal(v_uv);
  float blurred = sampleInput(v_uv).a;
  float inner = clamp((1.0 - blurred / max(original.a, 0.001)) * u_strengths.y, 0.0, 1.0);
  float outer = min(blurred * u_strengths.x, 1.0);
  fragColor = mix(original, u_color * original.a, inner) + u_color * outer * (1.0 - original.a);
}
