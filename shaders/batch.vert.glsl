// Builds Renderer2D's quads from their records. engine/renderer/quad-buffer.ts describes the layout.

uniform usampler2D hz_records;
uniform usampler2D hz_sizes;
uniform usampler2D hz_frames;
uniform vec2 hz_viewport;

#if FULL_FEATURES
uniform usampler2D hz_transforms;
// For a tiled quad, the region that repeats. Otherwise zero.
flat out vec4 v_tile;

// How many of a shape's own units one pixel spans, along one of its axes. `center` is in clip space.
float unitsPerPixel(vec2 axis, vec4 center) {
  vec4 along = hz_viewProjection * vec4(axis, 0.0, 0.0);
  return 2.0 * center.w * center.w / max(length((along.xy * center.w - center.xy * along.w) * hz_viewport), 1e-6);
}
#endif

void main() {
  uvec4 record = wordsAt(hz_records, gl_VertexID >> 2);
  int code = int(record.w);
  int kind = code & 3;
  int unit = code >> 2 & 15;
  int detail = code >> 7 & 4095;
  int transform = code >> 19;
  vec2 center = uintBitsToFloat(record.xy);
  // Width, height, rotation and thickness.
  vec4 size =
    (code & 64) != 0 ? floatsAt(hz_sizes, gl_VertexID >> 2) : vec4(floatsAt(hz_frames, detail * 4 + 1).xy, 0.0, 0.0);

  vec2 corner = quadCorner();
  mat2 rotation = turn(size.z);
  vec2 local = (corner - 0.5) * size.xy;
  v_color = unpackColor(record.z);
  v_uv = vec2(0.0);
  v_bounds = vec4(0.0);
  v_unit = unit;
  if (unit != NO_TEXTURE) useRegion(floatsAt(hz_frames, detail * 4), corner, unit);

#if FULL_FEATURES
  v_tile = vec4(0.0);
  mat2 linear = mat2(1.0);
  vec2 shift = vec2(0.0);
  if (transform != 0) {
    linear = mat2(floatsAt(hz_transforms, transform * 2));
    uvec4 more = wordsAt(hz_transforms, transform * 2 + 1);
    shift = uintBitsToFloat(more.xy);
    v_color *= unpackColor(more.z);
  }

  if (kind == 1) {
    vec4 region = floatsAt(hz_frames, detail * 4);
    vec2 flags = floatsAt(hz_frames, detail * 4 + 1).zw;
    vec4 trim = floatsAt(hz_frames, detail * 4 + 2);
    vec4 tiling = floatsAt(hz_frames, detail * 4 + 3);
    vec2 along = corner * tiling.xy - tiling.zw;
    if (flags.x != 0.0) along = turnedCorner(along);
    local = (mix(trim.xy, trim.zw, corner) - 0.5) * size.xy;
    useRegion(region, along, unit);
    if (flags.y != 0.0) {
      v_uv = along;
      v_tile = vec4(region.xy, region.zw - region.xy);
    }
  } else if (kind == 2) {
    // The quad grows by a pixel to make room for the soft edge.
    vec2 halfSize = 0.5 * abs(size.xy);
    vec4 clip = hz_viewProjection * vec4(linear * center + shift, 0.0, 1.0);
    v_uv = local = (corner * 2.0 - 1.0) * (halfSize + vec2(unitsPerPixel(linear * rotation[0], clip), unitsPerPixel(linear * rotation[1], clip)));
    v_bounds = vec4(halfSize, min(halfSize.x, halfSize.y) * float(detail) / 4095.0, size.w);
    v_unit = 14; // The unit that stands for a shape.
  }

  vec2 position = center + rotation * local;
  if (kind == 3) {
    // The fourth vertex repeats the third, which leaves the quad's second triangle empty.
    int vertex = min(gl_VertexID & 3, 2);
    position = vertex == 0 ? center : vertex == 1 ? size.xy : size.zw;
    v_color *= float(detail >> vertex & 1);
  }
  position = linear * position + shift;
  rotation = linear * rotation;
#else
  vec2 position = center + rotation * local;
#endif

  gl_Position = hz_viewProjection * vec4(position, 0.0, 1.0);
  alignToPixels(rotation, hz_viewport);
}
