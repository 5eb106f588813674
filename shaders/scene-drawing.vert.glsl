// Places the records of retained drawings. It follows scene.vert.glsl in the variants that have DRAWINGS.
// engine/scene/drawing/record-buffer.ts describes the layout.

uniform usampler2D hz_records;
uniform usampler2D hz_headers;

// The vertex's place in its drawing's space, for a gradient.
vec2 hz_drawingPoint;

// How many of a shape's own units one pixel spans, along one of its axes.
float unitsPerPixel(vec2 axis) {
  return 1.0 / max(length((hz_viewProjection * vec4(axis, 0.0, 0.0)).xy * hz_viewport * 0.5), 1e-6);
}

// Returns the vertex's place in the drawing's space. The fourth vertex repeats the third, so one triangle is empty.
vec2 triangleVertex(int texel, vec4 first, uvec4 second) {
  int vertex = min(gl_VertexID & 3, 2);
  v_color = unpackColor(wordsAt(hz_records, texel + 2)[vertex]);
  if ((second.w & 7u) == 5u) {
    vec4 uvs = floatsAt(hz_records, texel + 3 + (vertex >> 1));
    vec4 region = floatsAt(hz_records, texel + 5);
    if (v_unit != NO_TEXTURE) useRegion(region, v_corner, v_unit);
    v_uv = vertex == 1 ? uvs.zw : uvs.xy;
    v_corner = region.x < 0.0 ? v_uv : (v_uv - region.xy) / (region.zw - region.xy);
    if (floatsAt(hz_records, texel + 4).z != 0.0) v_corner = vec2(1.0 - v_corner.y, v_corner.x);
#if FULL_FEATURES
    if ((second.w & 8u) != 0u) v_tile = vec4(region.xy, -region.zw);
#endif
  }
  return vertex == 0 ? first.xy : vertex == 1 ? first.zw : uintBitsToFloat(second.xy);
}

// Returns the vertex's place in the drawing's space, for a quad, a tiled quad or a shape.
vec2 boxVertex(int texel, vec4 box, uvec4 second, mat2 linear) {
  uint kind = second.w & 7u;
  vec4 third = floatsAt(hz_records, texel + 2);
  mat2 rotation = turn(uintBitsToFloat(second.x));
  // A quarter turn is exact, so that a rotated tile shares its corners with its neighbours.
  if (abs(rotation[0].x) < 0.00001) rotation = mat2(round(rotation[0]), round(rotation[1]));
  vec2 local = (v_corner - 0.5) * box.zw;
  v_color = unpackColor(second.z);
  if (kind == 3u) {
    // The quad grows by a pixel to make room for the soft edge.
    vec2 halfSize = 0.5 * abs(box.zw);
    mat2 axes = linear * rotation;
    local = (v_corner * 2.0 - 1.0) * (halfSize + vec2(unitsPerPixel(axes[0]), unitsPerPixel(axes[1])));
    v_uv = local;
    v_bounds = vec4(halfSize, min(halfSize.x, halfSize.y) * third.x, uintBitsToFloat(second.y));
    v_unit = 14;
  } else if (v_unit != NO_TEXTURE) {
    vec2 along = v_corner;
    if (kind == 2u) {
      vec4 tiling = floatsAt(hz_records, texel + 3);
      along = along * tiling.xy - tiling.zw;
    }
    if ((second.w & 8u) != 0u) along = turnedCorner(along);
    useRegion(third, along, v_unit);
#if FULL_FEATURES
    if (kind == 2u) {
      v_uv = along;
      v_tile = vec4(third.xy, third.zw - third.xy);
    }
#endif
  }
  return box.xy + rotation * local;
}

void placeRecord(int texel, bool hasHeader) {
  uvec4 second = wordsAt(hz_records, texel + 1);
  uint kind = second.w & 7u;
  // An empty record lies outside the clip volume.
  gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
  if (kind == 0u) return;

  vec4 first = floatsAt(hz_records, texel);
  int group = int(second.w >> 5);
  mat2 linear = mat2(hasHeader ? floatsAt(hz_headers, group * 2) : floatsAt(hz_groups, group * 2));
  uvec4 header = hasHeader ? wordsAt(hz_headers, group * 2 + 1) : wordsAt(hz_groups, group * 2 + 1);
  hz_drawingPoint = kind >= 4u ? triangleVertex(texel, first, second) : boxVertex(texel, first, second, linear);
  project(linear * hz_drawingPoint, header);
  if (kind < 3u) alignToPixels(linear * turn(uintBitsToFloat(second.x)), hz_viewport);
}
