// Gives each cell of a grid the colour at its centre.

uniform float u_size;

in vec2 v_uv;
out vec4 fragColor;

void main() {
  mat2 cellsToUv = mat2(unitsToUv(vec2(u_size, 0.0)), unitsToUv(vec2(0.0, u_size)));
  // The small offset keeps a row of pixels that lies exactly between two cells in one of them.
  vec2 cell = floor(inverse(cellsToUv) * (v_uv - originUv() + 0.01 * texelSize()));
  fragColor = sampleInput(originUv() + cellsToUv * (cell + 0.5));
}
