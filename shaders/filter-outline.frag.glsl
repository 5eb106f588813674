// The input is the grown shape. The line fills only the alpha that growing added, so it does not show through a translucent shape.

in vec2 v_uv;
out vec4 fragColor;

void main() {
  vec4 color = passValues();
  vec4 original = sampleOriginal(v_uv);
  fragColor = original + color * max(sampleInput(v_uv).a - original.a, 0.0);
}
