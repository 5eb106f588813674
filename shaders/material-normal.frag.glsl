// Extends a user's fragment shader: writes a quad's normal premultiplied by the alpha that the shader gives it.

in vec4 hz_uvAndCorner;
flat in vec4 hz_uvBounds;

uniform sampler2D hz_normalMap;
uniform bool hz_isMapped;

void main() {
  vec4 texel = texture(hz_normalMap, clamp(hz_uvAndCorner.xy, hz_uvBounds.xy, hz_uvBounds.zw));
  vec3 normal = hz_surfaceNormal(texel, hz_uvAndCorner.zw, hz_isMapped);
  hz_inner();
  hz_output.rgb = normal * hz_output.a;
}
