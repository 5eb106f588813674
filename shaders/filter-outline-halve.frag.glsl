// Halves the resolution and keeps the greatest alpha of each four texels, so that a thin line does not fade.

in vec2 v_uv;
out vec4 fragColor;

void main() {
  vec2 offset = 0.5 * texelSize();
  vec2 mirrored = vec2(offset.x, -offset.y);
  vec4 greatest = max(sampleInput(v_uv - offset), sampleInput(v_uv + offset));
  fragColor = max(greatest, max(sampleInput(v_uv - mirrored), sampleInput(v_uv + mirrored)));
}
