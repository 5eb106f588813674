// The input is the blurred original. Its alpha is drawn behind the original, at an offset in units.

uniform vec2 u_offset;

in vec2 v_uv;
out vec4 fragColor;

void main() {
  vec4 color = passValues();
  vec4 original = sampleOriginal(v_uv);
  fragColor = original + color * sampleInput(v_uv - unitsToUv(u_offset)).a * (1.0 - original.a);
}
