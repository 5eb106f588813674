// Moves the input by a map's red and green. It follows filter-image.glsl.

uniform vec2 u_strength;
uniform vec2 u_offset;
uniform float u_scale;
uniform bool u_repeat;

in vec2 v_uv;
in vec2 v_position;
out vec4 fragColor;

vec2 wrapCell(vec2 cell) {
  // The half keeps the division away from whole numbers, where it may round either way.
  return u_repeat ? mod(cell + 0.5, u_imageSize) - 0.5 : cell;
}

void main() {
  vec2 place = (v_position - u_offset) / u_scale - 0.5;
  vec2 low = floor(place);
  vec4 map = imageBetween(wrapCell(low), wrapCell(low + 1.0), place - low);
  // The map is premultiplied, so its alpha weakens the movement.
  vec2 movement = max((map.rg * 255.0 - 128.0 * map.a) / 127.0, -1.0);
  fragColor = sampleInput(v_uv - unitsToUv(movement * u_strength));
}
