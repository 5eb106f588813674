// Applies a light map to what hooks have drawn over a whole view. It follows light-map.glsl.

in vec2 v_uv;
out vec4 fragColor;

void main() {
  fragColor = hz_applyLight(sampleInput(v_uv), v_uv);
}
