// Extends a scene's fragment shader, or a material's: applies the view's light map. It follows light-map.glsl.

// The scale and the offset from a pixel of the target to the light map's coordinates.
uniform highp vec4 hz_toLightMap;

void main() {
  hz_inner();
  hz_output = hz_applyLight(hz_output, gl_FragCoord.xy * hz_toLightMap.xy + hz_toLightMap.zw);
}
