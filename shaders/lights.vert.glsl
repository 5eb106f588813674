// Each triangle covers a part of one light. `engine/lights/light-batch.ts` writes the data.

// The position, in world units from the view's centre. Then the first texel of the light, and of the list of edges.
in vec4 a_vertex;

uniform highp sampler2D u_data;
uniform mat2 u_toClip;

// The values are the same at all three corners. They are not flat, which would cost Direct3D a geometry shader.
//             A point or spot light                             A directional light
// v_color     colour times intensity, falloff                   colour times intensity
// v_place     x, y, 1 / radius, height                          0, 0, 0, the sine of the elevation
// v_cone      the axis, the outer and the inner cosine          the direction, the cosine of the elevation
// v_shadow    the source's radius, 0, the list of edges         the tangent of half the source, shadowLength, the list
out vec4 v_color;
out vec4 v_place;
out vec4 v_cone;
#if SHADOWS
// The list is a column and a row of the data, because small numbers come through interpolation unharmed.
out vec4 v_shadow;
#endif

void main() {
  // A light's texels start at a multiple of four, so they lie in one row.
  ivec2 first = ivec2(int(a_vertex.z) & 1023, int(a_vertex.z) >> 10);
  v_color = texelFetch(u_data, first, 0);
  v_place = texelFetch(u_data, first + ivec2(1, 0), 0);
  v_cone = texelFetch(u_data, first + ivec2(2, 0), 0);
#if SHADOWS
  v_shadow = vec4(texelFetch(u_data, first + ivec2(3, 0), 0).xy, int(a_vertex.w) & 1023, int(a_vertex.w) >> 10);
#endif
  gl_Position = vec4(u_toClip * a_vertex.xy, 0.0, 1.0);
}
