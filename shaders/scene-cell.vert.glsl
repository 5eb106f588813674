// Extends scene.vert.glsl: moves each entry to its own cell of the target. engine/scene/effects/input-batcher.ts has the layout.

void main() {
  hz_inner();
  int word = int(wordsAt(hz_entries, 0).x) + (gl_VertexID >> 2);
  int shift = int(wordsAt(hz_entries, word >> 2)[word & 3]);
  gl_Position.xy += 2.0 * vec2((shift << 16) >> 16, shift >> 16) / hz_viewport;
}
