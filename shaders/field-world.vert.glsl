// Extends world.vert.glsl, after field.vert.glsl.

void main() {
  hz_inner();
  hz_useNoField();
  if ((v_flags & IS_CIRCLE) == 0 || v_unit == NO_TEXTURE) return;
  int quad = gl_VertexID >> 2;
  int at = (int(wordsAt(hz_order, quad >> 2)[quad & 3]) & 0xffffff) * 7;
  hz_useField(floatsAt(hz_records, at + 4), v_uv, v_unit, wordsAt(hz_records, at + 5).x);
  v_flags &= ~IS_CIRCLE;
}
