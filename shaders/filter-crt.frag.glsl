// Bends the input, and dims it with scanlines and with stripes of red, green and blue.

uniform float u_curvature;
uniform float u_scanlines;
uniform float u_mask;
// In pixels.
uniform float u_period;
uniform bool u_isOnNode;

in vec2 v_uv;
out vec4 fragColor;

// How much of a pixel lies in bands that fill the first `share` of each period. Its centre is given in periods.
vec4 bandCoverOf(vec4 centre, vec4 share) {
  vec4 low = centre - 0.5 / u_period;
  vec4 high = centre + 0.5 / u_period;
  return ((floor(high) - floor(low)) * share + min(fract(high), share) - min(fract(low), share)) * u_period;
}

void main() {
  vec2 centred = 2.0 * v_uv - 1.0;
  vec2 bent = centred * (1.0 + u_curvature * centred.yx * centred.yx);
  vec4 texel = sampleInput(0.5 + 0.5 * bent);

  vec2 periods = v_uv / (texelSize() * u_period);
  vec4 bands = bandCoverOf(periods.xxxy - vec4(0.0, 1.0, 2.0, 0.0) / 3.0, vec4(vec3(1.0 / 3.0), 0.5));
  vec3 light = (1.0 - u_mask * (1.0 - bands.rgb)) * (1.0 - u_scanlines * bands.a);
  if (u_isOnNode) fragColor = vec4(texel.rgb * light, texel.a);
  else {
    // A view is black beyond the screen. Its lines also dim the layers that show through it.
    vec2 inside = clamp((1.0 - abs(bent)) / (2.0 * texelSize()) + 0.5, 0.0, 1.0);
    light *= inside.x * inside.y;
    fragColor = vec4(texel.rgb * light, 1.0 - (1.0 - texel.a) * dot(light, vec3(1.0 / 3.0)));
  }
}
