// Extends scene-drawing.vert.glsl: finds a record's gradient. engine/scene/drawing/gradient-records.ts describes the layout.

// The first texel of the gradient's table, or -1.
flat out int hz_gradient;
out vec2 hz_gradientPoint;

void main() {
  hz_inner();
  hz_gradient = -1;
  hz_gradientPoint = vec2(0.0);
  int entry = currentEntry();
  if ((entry & 16) == 0) return;
  int texel = (entry >> 6) * 3;
  uvec4 second = wordsAt(hz_records, texel + 1);
  if ((second.w & 16u) == 0u) return;

  uint kind = second.w & 7u;
  hz_gradient = texel - 3 * int(kind >= 4u ? second.z : kind == 3u ? wordsAt(hz_records, texel + 2).y : second.y);
  vec3 point = vec3(hz_drawingPoint, 1.0);
  hz_gradientPoint = point * mat2x3(floatsAt(hz_records, hz_gradient).xyz, floatsAt(hz_records, hz_gradient + 1).xyz);
}
