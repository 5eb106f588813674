// Extends batch.vert.glsl, after field.vert.glsl.

void main() {
  hz_inner();
  hz_useNoField();
  int code = int(wordsAt(hz_records, gl_VertexID >> 2).w);
  int unit = code >> 2 & 15;
  if (v_unit != 14 || unit == NO_TEXTURE) return;
  vec4 region = floatsAt(hz_frames, (code >> 7 & 4095) * 4);
  hz_useField(region, 0.5 * v_uv / v_bounds.xy, unit, wordsAt(hz_sizes, gl_VertexID >> 2).w);
}
