// Blurs along one axis. engine/filters/gaussian.ts gives each tap's offset in texels, and its weight. The centre weighs 1.
// The values are the direction, and whether to mirror the input at its edges.

uniform vec2 u_taps[6];
uniform int u_tapCount;

in vec2 v_uv;
out vec4 fragColor;

vec4 sampleMirrored(vec2 uv) {
  return sampleInput(passValues().z > 0.0 ? 1.0 - abs(1.0 - abs(uv)) : uv);
}

void main() {
  vec2 texel = passValues().xy * texelSize();
  vec4 sum = sampleInput(v_uv);
  float total = 1.0;
  for (int index = 0; index < u_tapCount; index++) {
    vec2 tap = u_taps[index];
    sum += (sampleMirrored(v_uv - tap.x * texel) + sampleMirrored(v_uv + tap.x * texel)) * tap.y;
    total += 2.0 * tap.y;
  }
  fragColor = sum / total;
}
