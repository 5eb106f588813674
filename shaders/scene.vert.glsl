// Draws a view's render list. Each entry is a sprite, or with DRAWINGS it may be a record of a retained drawing.
// The layouts are described in engine/scene/render: command-writer.ts, transform-texture.ts and quad-table.ts.

uniform usampler2D hz_entries;
uniform usampler2D hz_transforms;
uniform usampler2D hz_appearances;
uniform usampler2D hz_groups;
uniform vec2 hz_viewport;

#if FULL_FEATURES
flat out vec4 v_tile;
#endif
#ifdef MATERIAL
out vec2 v_corner;
#else
vec2 v_corner;
#endif

// A mask's shape counts, however faint its nodes are.
vec4 nodeColor(uint word) {
  return STENCIL_ONLY != 0 ? vec4(1.0) : unpackColor(word);
}

// Applies the second texel of a group or of a drawing's header: its origin, its colour, and whether it snaps.
void project(vec2 offset, uvec4 group) {
  vec2 origin = uintBitsToFloat(group.xy);
  v_color *= nodeColor(group.z);
  gl_Position = hz_viewProjection * vec4(offset + origin, 0.0, 1.0);
  if ((group.w & 1u) != 0u) {
    // The origin snaps to a pixel's corner. The bias keeps an exact half from flickering.
    vec2 place = ((hz_viewProjection * vec4(origin, 0.0, 1.0)).xy + 1.0) * 0.5 * hz_viewport;
    gl_Position.xy += 2.0 * (floor(place + 0.501) - place) / hz_viewport;
  }
}

// Puts a sprite's anchor on the grid of texels. Along an axis on which the sprite is upright and whole texels long, its
// edges go on the grid too. engine/math/texel-grid.ts has the same rules for the CPU.
vec2 snapToTexels(vec2 anchor, vec2 corner, mat2 sides, float texelSize) {
  vec2 size = (sides[0] + sides[1]) / texelSize;
  vec2 isWhole = step(abs(size - round(size)), vec2(0.01)) * float(isUpright(sides));
  vec2 snapped = floor(corner / texelSize + 0.49609375) * texelSize;
  return floor(anchor / texelSize + 0.50390625) * texelSize + mix(corner, snapped, isWhole);
}

// A slot's transform is in its patch, if it has one.
int transformTexel(int slot) {
  ivec2 starts = ivec2(wordsAt(hz_transforms, 0).xy);
  if (starts.x == 0) return slot + 1;
  uint word = wordsAt(hz_transforms, starts.x + (slot >> 3))[(slot >> 1) & 3];
  int number = int(word >> ((slot & 1) * 16)) & 65535;
  return number == 0 ? slot + 1 : starts.y + number - 1;
}

void placeSprite(int slot) {
  vec4 transform = floatsAt(hz_transforms, transformTexel(slot));
  vec4 shape = floatsAt(hz_appearances, slot * 3);
  uvec4 appearance = wordsAt(hz_appearances, slot * 3 + 1);
  int group = int(appearance.w >> 2);
  vec2 scale = uintBitsToFloat(appearance.xy);
  // A skewed quad has a matrix in place of its rectangle, and an offset in place of its scale.
  bool isSkewed = (appearance.w & 2u) != 0u;
  vec2 point = isSkewed ? mat2(shape) * v_corner + scale : (shape.xy + shape.zw * v_corner) * scale;
  mat2 linear = mat2(floatsAt(hz_groups, group * 2));
  uvec4 parent = wordsAt(hz_groups, group * 2 + 1);
  mat2 rotation = turn(transform.z);
  vec2 offset = linear * (transform.xy + rotation * point);
  mat2 sides = linear * rotation * (isSkewed ? mat2(shape) : mat2(shape.z * scale.x, 0.0, 0.0, shape.w * scale.y));
  if (parent.w > 1u)
    offset = snapToTexels(linear * transform.xy, linear * rotation * point, sides, uintBitsToFloat(parent.w & ~1u));
  v_color = nodeColor(appearance.z);
  project(offset, parent);
  alignToPixels(sides, hz_viewport);
  if (v_unit != NO_TEXTURE) {
    vec2 corner = (appearance.w & 1u) != 0u ? turnedCorner(v_corner) : v_corner;
    useRegion(floatsAt(hz_appearances, slot * 3 + 2), corner, v_unit);
  }
}

#ifdef DRAWINGS
// scene-drawing.vert.glsl defines it, so that an app without drawings does not carry that code.
void placeRecord(int texel, bool hasHeader);
#endif

int currentEntry() {
  return int(wordsAt(hz_entries, gl_VertexID >> 4)[(gl_VertexID >> 2) & 3]);
}

void main() {
  int entry = currentEntry();
  v_corner = quadCorner();
  v_uv = vec2(0.0);
  v_color = v_bounds = vec4(0.0);
  v_unit = entry & 15;
#if FULL_FEATURES
  v_tile = vec4(0.0);
#endif
#ifdef DRAWINGS
  if ((entry & 16) != 0) placeRecord((entry >> 6) * 3, (entry & 32) != 0);
  else
#endif
  placeSprite(entry >> 6);
}
