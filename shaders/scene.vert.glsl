// A scene's quads. The GPU turns each one and applies its parent; engine/scene/quad-table.ts has the layout.

uniform usampler2D hz_quads;
uniform usampler2D hz_poses;
uniform usampler2D hz_looks;
uniform usampler2D hz_groups;
uniform vec2 hz_viewport;

void main() {
  int entry = int(wordsAt(hz_quads, gl_VertexID >> 4)[(gl_VertexID >> 2) & 3]);
  int slot = entry >> 4;
  vec4 pose = floatsAt(hz_poses, slot);
  mat2 shape = mat2(floatsAt(hz_looks, slot * 3));
  uvec4 look = wordsAt(hz_looks, slot * 3 + 1);
  int group = int(look.w >> 1);
  mat2 parent = mat2(floatsAt(hz_groups, group * 2));
  uvec4 parentRest = wordsAt(hz_groups, group * 2 + 1);
  vec2 origin = uintBitsToFloat(parentRest.xy);

  vec2 corner = quadCorner();
  vec2 local = pose.xy + turn(pose.z) * (shape * corner + uintBitsToFloat(look.xy));
  gl_Position = hz_viewProjection * vec4(parent * local + origin, 0.0, 1.0);
  if (parentRest.w != 0u) {
    // The group's origin snaps to a pixel's corner. The bias keeps an exact half from flickering.
    vec2 place = ((hz_viewProjection * vec4(origin, 0.0, 1.0)).xy + 1.0) * 0.5 * hz_viewport;
    gl_Position.xy += 2.0 * (floor(place + 0.501) - place) / hz_viewport;
  }

  v_color = unpackColor(look.z) * unpackColor(parentRest.z);
  v_uv = vec2(0.0);
  v_bounds = vec4(0.0);
  v_unit = entry & 15;
  if (v_unit != NO_TEXTURE) {
    useRegion(floatsAt(hz_looks, slot * 3 + 2), (look.w & 1u) != 0u ? turnedCorner(corner) : corner, v_unit);
  }
}
