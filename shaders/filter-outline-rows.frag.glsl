// Finds two texels within reach in the row: the nearest that is not clear, and the nearest of the most opaque.
// Writes the distance, in 255ths, and the alpha of each.

uniform float u_reach;

in vec2 v_uv;
out vec4 fragColor;

void main() {
  vec2 texel = vec2(texelSize().x, 0.0);
  vec4 found = vec4(0.0);
  for (float away = 0.0; away < u_reach + 1.0 && found.w < 0.999; away++) {
    float alpha = max(sampleInput(v_uv - away * texel).a, sampleInput(v_uv + away * texel).a);
    if (alpha > found.w + 0.002) found.zw = vec2(away / 255.0, alpha);
    if (found.y == 0.0) found.xy = found.zw;
  }
  fragColor = found;
}
