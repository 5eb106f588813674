// Passes a filter's input on. At half the resolution it averages four texels, and at a higher one it interpolates.

in vec2 v_uv;
out vec4 fragColor;

void main() {
  fragColor = sampleInput(v_uv);
}
