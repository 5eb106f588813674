// Draws one pass of a filter over several areas. engine/scene/effects/pass-batcher.ts writes eight texels for each:
// 0. The result's corner in the viewport, and the viewport's size.
// 1. The area's size, the pass's resolution, and the width of the clear border.
// 2. Where v_uv runs from 0 to 1: the corner, from that of the area, and the size.
// 3. The area's corner in the input, and in the original.
// 4. The resolutions of those two, and the corner of v_uv from the origin of v_position.
// 5 to 7. The matrices from units and from v_position to pixels, and the pass's values.

uniform highp usampler2D hz_regions;
uniform highp sampler2D hz_input;
uniform highp sampler2D hz_original;

out vec2 v_uv;
out vec2 v_position;
flat out vec4 hz_inputMapping;
flat out vec4 hz_inputRange;
flat out vec4 hz_originalMapping;
flat out vec4 hz_originalRange;
flat out vec4 hz_unitsToUv;
flat out vec2 hz_texelSize;
flat out vec2 hz_originUv;
flat out vec4 hz_values;

vec4 regionTexel(int index) {
  int texel = (gl_VertexID >> 2) * 8 + index;
  return uintBitsToFloat(texelFetch(hz_regions, ivec2(texel & 2047, texel >> 11), 0));
}

// The scale and the offset from v_uv to a texture's coordinates.
vec4 uvMappingOf(vec4 bounds, vec2 start, float resolution, vec2 size) {
  return vec4(bounds.zw * resolution, start + bounds.xy * resolution) / size.xyxy;
}

// The coordinates that may be sampled.
vec4 uvRangeOf(vec4 area, vec2 start, float resolution, vec2 size) {
  float inset = 0.5 - area.w;
  return vec4(start + inset, start + ceil(area.xy * resolution) - inset) / size.xyxy;
}

void main() {
  vec4 target = regionTexel(0);
  vec4 area = regionTexel(1);
  vec4 bounds = regionTexel(2);
  vec4 starts = regionTexel(3);
  vec4 rest = regionTexel(4);
  vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * ceil(area.xy * area.z);
  gl_Position = vec4((target.xy + corner) / target.zw * 2.0 - 1.0, 0.0, 1.0);
  vec2 pixel = corner / area.z - bounds.xy;
  v_uv = pixel / bounds.zw;

  vec2 size = vec2(textureSize(hz_input, 0));
  hz_inputMapping = uvMappingOf(bounds, starts.xy, rest.x, size);
  hz_inputRange = uvRangeOf(area, starts.xy, rest.x, size);
  size = vec2(textureSize(hz_original, 0));
  hz_originalMapping = uvMappingOf(bounds, starts.zw, rest.y, size);
  hz_originalRange = uvRangeOf(area, starts.zw, rest.y, size);

  hz_texelSize = 1.0 / (bounds.zw * rest.x);
  hz_originUv = -rest.zw / bounds.zw;
  hz_unitsToUv = regionTexel(5) / bounds.zwzw;
  // A node that is scaled to nothing has no inverse, though its children in world space may still draw.
  mat2 toPixels = mat2(regionTexel(6));
  v_position = determinant(toPixels) == 0.0 ? vec2(0.0) : inverse(toPixels) * (pixel + rest.zw);
  hz_values = regionTexel(7);
}
