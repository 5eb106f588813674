// Keeps the bright parts of the original at half the resolution, and mixes the input in.

uniform float u_threshold;
uniform float u_inputShare;
uniform float u_inputResolution;

in vec2 v_uv;
out vec4 fragColor;

vec4 brightPartAt(vec2 uv) {
  vec3 light = sampleOriginal(uv).rgb;
  float brightness = max(light.r, max(light.g, light.b));
  return vec4(light, brightness) * smoothstep(u_threshold, 1.0, brightness);
}

void main() {
  // Each pixel meets the threshold before it is averaged, so that a small spark does not flicker as it moves.
  vec2 offset = 0.5 * u_inputResolution * texelSize();
  vec2 mirrored = vec2(offset.x, -offset.y);
  vec4 sum = brightPartAt(v_uv - offset) + brightPartAt(v_uv + offset);
  sum += brightPartAt(v_uv - mirrored) + brightPartAt(v_uv + mirrored);
  fragColor = mix(0.25 * sum, sampleInput(v_uv), u_inputShare);
}
