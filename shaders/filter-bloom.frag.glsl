// Screens the blurred light over the original, so that bright parts keep their detail.

uniform float u_strength;

in vec2 v_uv;
out vec4 fragColor;

void main() {
  vec4 original = sampleOriginal(v_uv);
  fragColor = original + min(sampleInput(v_uv) * u_strength, 1.0) * (1.0 - original);
}
