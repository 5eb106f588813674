// Applies a light map to a premultiplied colour. It follows the fragment shader of a lit command.

uniform highp sampler2D hz_lightMap;
// The light that is added, and the factor for the map's light.
uniform highp vec4 hz_emission;

highp vec4 hz_applyLight(highp vec4 unlit, highp vec2 place) {
  highp vec3 light = textureLod(hz_lightMap, place, 0.0).rgb * hz_emission.a + hz_emission.rgb;
  // Bright light stops at white, so that a soft edge stays soft.
  return vec4(min(unlit.rgb * light, max(unlit.rgb, unlit.a)), unlit.a);
}
