// Draws one pass of a filter over several areas. engine/scene/effects/pass-batcher.ts writes nine vectors for each.

uniform vec4 hz_regions[216];

out vec2 v_uv;
out vec2 v_position;
flat out vec4 hz_inputMapping;
flat out vec4 hz_inputRange;
flat out vec4 hz_originalMapping;
flat out vec4 hz_originalRange;
flat out vec4 hz_unitsToUv;
flat out vec2 hz_texelSize;

void main() {
  int at = (gl_VertexID >> 2) * 9;
  vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
  gl_Position = vec4(hz_regions[at].xy + hz_regions[at].zw * corner, 0.0, 1.0);
  v_uv = hz_regions[at + 1].xy + hz_regions[at + 1].zw * corner;
  hz_inputMapping = hz_regions[at + 2];
  hz_inputRange = hz_regions[at + 3];
  hz_originalMapping = hz_regions[at + 4];
  hz_originalRange = hz_regions[at + 5];
  hz_unitsToUv = hz_regions[at + 6];
  v_position = mat2(hz_regions[at + 7]) * v_uv + hz_regions[at + 8].xy;
  hz_texelSize = hz_regions[at + 8].zw;
}
