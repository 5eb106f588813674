// Blurs along one axis. engine/filters/gaussian.ts gives each tap's offset in texels, and its weight. The centre weighs 1.

uniform vec2 u_taps[6];
uniform int u_tapCount;

in vec2 v_uv;
out vec4 fragColor;

void main() {
  vec2 texel = passValues().xy * texelSize();
  vec4 sum = sampleInput(v_uv);
  float total = 1.0;
  for (int index = 0; index < u_tapCount; index++) {
    vec2 tap = u_taps[index];
    sum += (sampleInput(v_uv - tap.x * texel) + sampleInput(v_uv + tap.x * texel)) * tap.y;
    total += 2.0 * tap.y;
  }
  fragColor = sum / total;
}
