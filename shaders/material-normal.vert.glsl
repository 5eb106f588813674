// Extends a material's vertex shader: passes on copies of its outputs, since the user's source may declare any of those.

out vec4 hz_uvAndCorner;
flat out vec4 hz_uvBounds;

void main() {
  hz_inner();
  hz_uvAndCorner = vec4(v_uv, v_corner);
  hz_uvBounds = v_bounds;
}
