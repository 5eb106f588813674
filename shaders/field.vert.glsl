// Starts the vertex extensions for glyphs of distance fields. Each renderer draws such a glyph as a shape that has a
// texture, because a shape's quad grows by a pixel. engine/renderer/field-paint.ts describes the paint's bits.

// The point in the sheet, in texels.
out vec2 hz_fieldPoint;
// The centres of the glyph's first and last texels.
flat out vec4 hz_fieldBounds;
// The size of a texel in uv, the texture unit, and flags: 1 to read alpha, 2 to leave the letter's inside clear.
flat out vec4 hz_fieldSheet;
// The value at the edge, half the width of a blur in values, and the range in texels. The range is 0 for other quads.
flat out vec3 hz_fieldPaint;

void hz_useNoField() {
  hz_fieldPoint = vec2(0.0);
  hz_fieldBounds = hz_fieldSheet = vec4(0.0);
  hz_fieldPaint = vec3(0.0);
}

// `offset` is from the middle of the glyph's box, as a share of its size. The rest of the program sees a plain colour.
void hz_useField(vec4 region, vec2 offset, int unit, uint paint) {
  vec2 texel = 2.0 * hz_halfTexels[unit];
  vec4 box = region / texel.xyxy;
  vec2 inset = min(vec2(0.5), 0.5 * (box.zw - box.xy));
  hz_fieldPoint = mix(box.xy, box.zw, offset + 0.5);
  hz_fieldBounds = box + vec4(inset, -inset);
  hz_fieldSheet = vec4(texel, unit, (paint >> 29 & 1u) + 2u * (paint >> 31));
  hz_fieldPaint = vec3(uvec3(paint, paint >> 12, paint >> 19) & uvec3(4095, 127, 1023)) / vec3(4096.0, 254.0, 4.0);
  v_unit = NO_TEXTURE;
}
