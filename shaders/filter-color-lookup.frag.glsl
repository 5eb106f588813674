// Looks straight colour up in a table of tiles. It follows filter-image.glsl.

uniform float u_levels;
uniform float u_amount;

in vec2 v_uv;
out vec4 fragColor;

vec3 lookUpInTile(float tile, vec2 low, vec2 share) {
  float row = floor((tile + 0.5) * u_levels / u_imageSize.x);
  vec2 first = vec2(tile * u_levels - row * u_imageSize.x + low.x, u_imageSize.y - 1.0 - row * u_levels - low.y);
  return imageBetween(first, first + vec2(1.0, -1.0), share).rgb;
}

void main() {
  vec4 texel = sampleInput(v_uv);
  // Added light can be brighter than its alpha, and keeps that excess.
  float cover = max(max(texel.r, texel.g), max(texel.b, texel.a));
  vec3 place = texel.rgb / max(cover, 0.001) * (u_levels - 1.0);
  vec3 low = min(floor(place), u_levels - 2.0);
  vec3 share = place - low;
  vec3 graded = mix(lookUpInTile(low.b, low.rg, share.rg), lookUpInTile(low.b + 1.0, low.rg, share.rg), share.b);
  fragColor = vec4(mix(texel.rgb, graded * cover, u_amount), texel.a);
}
