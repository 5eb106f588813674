// The input is the blurred original. Its alpha gives a glow behind the original, and the alpha that it lost a glow within.
// The values are the colour as 0xrrggbb, the outer strength and the inner strength.

in vec2 v_uv;
out vec4 fragColor;

void main() {
  vec4 values = passValues();
  vec4 color = vec4((ivec3(values.x) >> ivec3(16, 8, 0)) & 255, 255) / 255.0;
  vec4 original = sampleOriginal(v_uv);
  float blurred = sampleInput(v_uv).a;
  float inner = clamp((1.0 - blurred / max(original.a, 0.001)) * values.z, 0.0, 1.0);
  float outer = min(blurred * values.y, 1.0);
  fragColor = mix(original, color * original.a, inner) + color * outer * (1.0 - original.a);
}
