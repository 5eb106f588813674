// Builds Renderer3D's figures from their records. engine/renderer3d/figure-list.ts describes the layout.

uniform usampler2D hz_records;
// A word for each quad of the draw: its figure's index, with the texture unit in the top byte.
uniform usampler2D hz_order;
// The viewport's size in pixels, and then in view units.
uniform vec4 hz_viewSizes;
// How much clip z changes when a point comes nearer by the width of one pixel.
uniform float hz_depthPerPixel;

// For a tiled quad, the corner and size of the region that repeats. Otherwise zero.
flat out vec4 v_tile;
flat out int v_id;
flat out int v_flags;

// Returns how much the depth of a plane changes from one pixel to the next. The arguments are in clip space.
float depthSlope(vec4 across, vec4 up, vec4 center) {
  vec3 normal = cross(across.xyw, up.xyw);
  vec3 plane = across.z * cross(up.xyw, center.xyw) + up.z * cross(center.xyw, across.xyw) + center.z * normal;
  return min(dot(abs(plane.xy), 2.0 / hz_viewSizes.xy) / max(abs(dot(normal, center.xyw)), 1e-30), 0.01);
}

// Returns how far a circle's quad must grow along an axis to make room for the soft edge, in the circle's own units.
float edgeMargin(vec4 axis, vec4 center) {
  float pixels = length((axis.xy * center.w - center.xy * axis.w) * hz_viewSizes.xy);
  return min(3.0 * center.w * center.w / max(pixels, 1e-30), 1.0);
}

// Returns a corner of a quad that faces the screen and covers a line with round ends. The ends are in clip space.
vec4 lineCorner(vec4 from, vec4 to, float thickness, float bias) {
  // An end behind the camera has no place on the screen, and one far to the side has an imprecise one.
  vec2 kept = vec2(0.0, 1.0);
  for (int side = 0; side < 5; side++) {
    vec4 plane = side == 4 ? vec4(0.0, 0.0, 1.0, 1.0) : vec4(0.0, 0.0, 0.0, 4.0);
    if (side < 4) plane.xy = (side < 2 ? vec2(1.0, 0.0) : vec2(0.0, 1.0)) * float((side & 1) * 2 - 1);
    float first = dot(from, plane);
    float last = dot(to, plane);
    if (first < 0.0 && last < 0.0) kept = vec2(2.0, -1.0);
    else if (first < 0.0) kept.x = max(kept.x, first / (first - last));
    else if (last < 0.0) kept.y = min(kept.y, first / (first - last));
  }
  if (kept.x > kept.y) return vec4(2.0, 2.0, 2.0, 1.0);
  vec4 start = from + (to - from) * kept.x;
  vec4 end = from + (to - from) * kept.y;

  vec2 unitsPerClip = 0.5 * hz_viewSizes.zw;
  vec2 span = (end.xy / end.w - start.xy / start.w) * unitsPerClip;
  float extent = length(span);
  vec2 along = extent > 1e-4 ? span / extent : vec2(1.0, 0.0);
  vec2 pixel = hz_viewSizes.zw / hz_viewSizes.xy;
  vec2 corner = quadCorner() * 2.0 - 1.0;
  vec2 reach = corner * (0.5 * thickness + max(pixel.x, pixel.y));
  v_uv = vec2(0.5 * extent * corner.x, 0.0) + reach;
  v_bounds = vec4(0.5 * extent, 0.5 * thickness, -0.5 * thickness, 0.0);

  // The line comes nearer by twice its thickness, so that a surface that it lies on does not bury half of it.
  vec4 tip = corner.x < 0.0 ? start : end;
  float depth = (tip.z - hz_depthPerPixel * (2.0 * thickness / pixel.y + bias)) / tip.w;
  return vec4(tip.xy / tip.w + mat2(along, -along.y, along.x) * reach / unitsPerClip, max(depth, -1.0), 1.0);
}

void main() {
  int quad = gl_VertexID >> 2;
  int entry = int(wordsAt(hz_order, quad >> 2)[quad & 3]);
  int at = (entry & 0xffffff) * 7;
  vec4 across = hz_viewProjection * floatsAt(hz_records, at);
  vec4 up = hz_viewProjection * floatsAt(hz_records, at + 1);
  uvec4 record = wordsAt(hz_records, at + 3);
  vec4 detail = floatsAt(hz_records, at + 4);
  float bias = uintBitsToFloat(record.w);
  v_color = unpackColor(record.x);
  v_id = int(record.y);
  v_flags = int(record.z);
  v_uv = vec2(0.0);
  v_bounds = v_tile = vec4(0.0);
  v_unit = entry >> 24;
  if ((v_flags & IS_LINE) != 0) {
    gl_Position = lineCorner(across, up, detail.x, bias);
    return;
  }

  vec4 center = hz_viewProjection * floatsAt(hz_records, at + 2);
  vec2 corner = quadCorner();
  vec2 local = corner - 0.5;
  if ((v_flags & IS_CIRCLE) != 0) {
    local *= 1.0 + 2.0 * vec2(edgeMargin(across, center), edgeMargin(up, center));
    v_uv = local;
    v_bounds = vec4(0.0, 0.5, detail.xy);
  } else if (v_unit != NO_TEXTURE) {
    bool isTiled = (v_flags & IS_TILED) != 0;
    vec4 tiling = floatsAt(hz_records, at + 5);
    if (isTiled) corner = corner * tiling.xy - tiling.zw;
    if ((v_flags & IS_ROTATED) != 0) corner = turnedCorner(corner);
    useRegion(detail, corner, v_unit);
    if (isTiled) {
      v_uv = corner;
      v_tile = vec4(detail.xy, detail.zw - detail.xy);
    }
  }
  gl_Position = center + across * local.x + up * local.y;
  // A step outweighs the rounding of vertices to a sixteenth of a pixel, and the rounding of a 24-bit depth.
  gl_Position.z -= bias * (0.125 * depthSlope(across, up, center) + 0.0000005) * gl_Position.w;
}
