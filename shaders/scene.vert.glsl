// A scene's quads, by slot. The GPU turns each one and applies its parent; engine/scene/scene-buffers.ts has the layout.

uniform usampler2D u_poses;
uniform usampler2D u_looks;
uniform usampler2D u_groups;

void main() {
  int slot = gl_VertexID >> 2;
  vec4 pose = floatsAt(u_poses, slot);
  mat2 shape = mat2(floatsAt(u_looks, slot * 3));
  uvec4 look = wordsAt(u_looks, slot * 3 + 1);
  int group = int(look.w >> 5);
  mat2 parent = mat2(floatsAt(u_groups, group * 2));
  uvec4 parentRest = wordsAt(u_groups, group * 2 + 1);

  vec2 corner = quadCorner();
  vec2 local = pose.xy + turn(pose.z) * (shape * corner + uintBitsToFloat(look.xy));
  gl_Position = u_viewProjection * vec4(parent * local + uintBitsToFloat(parentRest.xy), 0.0, 1.0);

  v_color = unpackColor(look.z) * unpackColor(parentRest.z);
  v_uv = vec2(0.0);
  v_bounds = vec4(0.0);
  v_unit = int(look.w & 15u);
  if (v_unit != NO_TEXTURE) {
    useRegion(floatsAt(u_looks, slot * 3 + 2), (look.w & 16u) != 0u ? turnedCorner(corner) : corner, v_unit);
  }
}
