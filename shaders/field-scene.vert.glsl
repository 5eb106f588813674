// Extends scene-drawing.vert.glsl, after field.vert.glsl.

void main() {
  hz_inner();
  hz_useNoField();
  int entry = currentEntry();
  int unit = entry & 15;
  if (v_unit != 14 || unit == NO_TEXTURE) return;
  int texel = (entry >> 6) * 3;
  hz_useField(floatsAt(hz_records, texel + 2), 0.5 * v_uv / v_bounds.xy, unit, wordsAt(hz_records, texel + 1).y);
}
