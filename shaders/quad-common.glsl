// The start of both quad vertex shaders. They have no attributes: each vertex pulls its record by gl_VertexID.

precision highp usampler2D;

uniform mat4 hz_viewProjection;
// Half a texel of each bound texture, in uv.
uniform vec2 hz_halfTexels[12];

out vec2 v_uv;
out vec4 v_color;
flat out vec4 v_bounds;
flat out int v_unit;

const int NO_TEXTURE = 15;

uvec4 wordsAt(usampler2D data, int texel) {
  return texelFetch(data, ivec2(texel & 2047, texel >> 11), 0);
}

vec4 floatsAt(usampler2D data, int texel) {
  return uintBitsToFloat(wordsAt(data, texel));
}

vec2 quadCorner() {
  return vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
}

// Converts 0xaarrggbb to premultiplied channels.
vec4 unpackColor(uint word) {
  vec4 color = vec4(uvec4(word >> 16, word >> 8, word, word >> 24) & 255u) / 255.0;
  return vec4(color.rgb * color.a, color.a);
}

// Returns a rotation matrix.
// The built-in sin and cos may be off by 1/2000, which is a pixel at the end of a long line.
mat2 turn(float angle) {
  float x = 0.5 * (angle - 6.2831853 * round(angle / 6.2831853));
  float s = x * x;
  float sine = x * (1.0 + s * (-0.16666657 + s * (0.0083330251 + s * (-0.00019807419 + s * 0.0000026019031))));
  float cosine = 1.0 + s * (-0.5 + s * (0.041666642 + s * (-0.0013888397 + s * (0.00002476090 - s * 0.0000002605))));
  vec2 axis = vec2(1.0 - 2.0 * sine * sine, 2.0 * sine * cosine);
  return mat2(axis, -axis.y, axis.x);
}

// Samples stay half a texel inside the region, so that filtering never reaches its neighbours.
void useRegion(vec4 region, vec2 corner, int unit) {
  vec2 inset = min(hz_halfTexels[unit], 0.5 * (region.zw - region.xy));
  v_uv = mix(region.xy, region.zw, corner);
  v_bounds = region + vec4(inset, -inset);
  v_unit = unit;
}

// Where a corner of the upright image lies in a region that is stored turned clockwise.
vec2 turnedCorner(vec2 corner) {
  return vec2(corner.y, 1.0 - corner.x);
}
