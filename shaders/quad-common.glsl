// The start of both quad vertex shaders. They have no attributes: each vertex pulls its record by gl_VertexID.

precision highp usampler2D;

uniform mat4 hz_viewProjection;
// Half a texel of each bound texture, in uv.
uniform vec2 hz_halfTexels[12];
// A bit for each bound texture whose filter is nearest.
uniform int hz_nearest;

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
  return vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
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
  // Lambert's continued fraction for x / tan(x), and then the double-angle formulas.
  float run = 1.0 - s / (3.0 - s / (5.0 - s / (7.0 - s / (9.0 - s / (11.0 - s / 13.0)))));
  vec2 axis = vec2(run * run - s, 2.0 * run * x) / (run * run + s);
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

// Whether a quad's sides run along the axes, flipped or not, at any quarter turn.
bool isUpright(mat2 sides) {
  return length(sides[0] * sides[1]) < 1e-4 * abs(determinant(sides));
}

// Moves a vertex of an upright quad with a nearest texture to a pixel's corner. Halfway between two corners, pixels would
// sample the borders of texels, and rounding errors would drop some texels and double others. The quad covers the same
// pixels as before. The threshold lies well away from a half, and from the fractions that people type.
void alignToPixels(mat2 sides, vec2 viewport) {
  if ((hz_nearest >> v_unit & 1) != 0 && gl_Position.w == 1.0 && isUpright(mat2(hz_viewProjection) * sides))
    gl_Position.xy = floor((gl_Position.xy + 1.0) * viewport * 0.5 + 0.473) / viewport * 2.0 - 1.0;
}
