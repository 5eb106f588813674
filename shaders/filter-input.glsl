// The functions that a filter's fragment shader may call. Many areas share a texture, so each sample is kept to its own.

uniform highp sampler2D hz_input;
uniform highp sampler2D hz_original;

flat in highp vec4 hz_inputMapping;
flat in highp vec4 hz_inputRange;
flat in highp vec4 hz_originalMapping;
flat in highp vec4 hz_originalRange;
flat in highp vec4 hz_unitsToUv;
flat in highp vec2 hz_texelSize;
flat in highp vec2 hz_originUv;
flat in highp vec4 hz_values;

precision highp float;

vec4 sampleInput(vec2 uv) {
  return textureLod(hz_input, clamp(uv * hz_inputMapping.xy + hz_inputMapping.zw, hz_inputRange.xy, hz_inputRange.zw), 0.0);
}

vec4 sampleOriginal(vec2 uv) {
  return textureLod(hz_original, clamp(uv * hz_originalMapping.xy + hz_originalMapping.zw, hz_originalRange.xy, hz_originalRange.zw), 0.0);
}

vec4 passValues() {
  return hz_values;
}

vec2 originUv() {
  return hz_originUv;
}

vec2 texelSize() {
  return hz_texelSize;
}

vec2 unitsToUv(vec2 offset) {
  return mat2(hz_unitsToUv) * offset;
}
