// Reads a filter's own texture or region. Shaders interpolate for themselves, so its filter, wrap and neighbours do not matter.

uniform highp sampler2D u_image;
uniform mat3 u_imageMatrix;
uniform vec4 u_imageBounds;
uniform vec2 u_imageSize;

// The column and the row count from the bottom left. Outside the image all is clear.
vec4 imagePixel(vec2 cell) {
  vec2 uv = (u_imageMatrix * vec3((cell + 0.5) / u_imageSize, 1.0)).xy;
  return clamp(uv, u_imageBounds.xy, u_imageBounds.zw) == uv ? textureLod(u_image, uv, 0.0) : vec4(0.0);
}

// Interpolates among the four pixels in two columns and two rows.
vec4 imageBetween(vec2 first, vec2 second, vec2 share) {
  vec4 firstRow = mix(imagePixel(first), imagePixel(vec2(second.x, first.y)), share.x);
  return mix(firstRow, mix(imagePixel(vec2(first.x, second.y)), imagePixel(second), share.x), share.y);
}
