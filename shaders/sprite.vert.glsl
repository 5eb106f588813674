// One sprite, for a fragment shader of the user's own.

uniform mat4 u_matrix;
// Left, bottom, right and top, in the node's space and in the texture.
uniform vec4 u_quad;
uniform vec4 u_region;
uniform bool u_rotated;
uniform vec4 u_tint;

out vec2 v_uv;
out vec2 v_corner;
out vec4 v_color;

void main() {
  v_corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  v_uv = mix(u_region.xy, u_region.zw, u_rotated ? vec2(v_corner.y, 1.0 - v_corner.x) : v_corner);
  v_color = u_tint;
  gl_Position = u_matrix * vec4(mix(u_quad.xy, u_quad.zw, v_corner), 0.0, 1.0);
}
