// Reads what filter-outline-rows.frag.glsl found in the rows within reach, and writes the alpha of the grown shape.

uniform float u_reach;
uniform bool u_isSquare;

in vec2 v_uv;
out vec4 fragColor;

float grownAlphaOf(vec4 found, float rows) {
  vec2 columns = round(found.xz * 255.0);
  vec2 away = u_isSquare ? max(columns, rows) : sqrt(columns * columns + rows * rows);
  vec2 alphas = found.yw * clamp(u_reach + 1.0 - away, 0.0, 1.0);
  return max(alphas.x, alphas.y);
}

void main() {
  float height = texelSize().y;
  float alpha = 0.0;
  for (float rows = 0.0; rows < u_reach + 1.0 && alpha < 0.999; rows++) {
    vec2 offset = vec2(0.0, rows * height);
    alpha = max(alpha, grownAlphaOf(sampleInput(v_uv - offset), rows));
    alpha = max(alpha, grownAlphaOf(sampleInput(v_uv + offset), rows));
  }
  fragColor = vec4(alpha);
}
