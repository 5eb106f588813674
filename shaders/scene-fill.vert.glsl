// Extends scene.vert.glsl: finds the node's fill. engine/scene/drawing/fill-buffer.ts describes the layout.

uniform usampler2D hz_fills;

// The fill's colour, premultiplied by its amount.
flat out vec4 hz_fill;

void main() {
  hz_inner();
  int entry = currentEntry();
  int word = (entry >> 6) * 2;
#ifdef DRAWINGS
  if ((entry & 16) != 0) word = int(wordsAt(hz_records, (entry >> 6) * 3 + 1).w >> 5) * 2 + 1;
#endif
  hz_fill = unpackColor(wordsAt(hz_fills, word >> 2)[word & 3]);
}
