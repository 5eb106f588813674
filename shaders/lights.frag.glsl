// Adds one light to the light map. `lights.vert.glsl` describes the inputs, and docs/lights.md has the formula.

in vec4 v_color;
in vec4 v_place;
in vec4 v_cone;

uniform mat2 u_toWorld;
uniform vec2 u_texelToClip;
// The size of a pixel, in world units.
uniform float u_pixelSize;
// What a light of 1 is stored as, and the light between two values of a fixed-point map, or 0.
uniform vec2 u_storage;

out vec4 fragColor;

#if NORMALS
uniform highp sampler2D u_normals;
uniform mat2 u_normalToWorld;
#endif

#if SHADOWS
in vec4 v_shadow;
uniform highp sampler2D u_data;

// The share of the light's source that a pixel sees. A beam runs from the pixel to the source, with x along it and y
// across. Its rays are numbered from -1 to 1, and each edge blocks a range of them. The beam starts one pixel wide,
// which smooths a hard shadow's edge.
//
// `depth` is how far the light has travelled at the pixel. The edges are sorted by the same measure.
float visibleShare(vec2 offset, vec2 toLight, float depth, bool isDirectional) {
  float start = 0.5 * u_pixelSize;
  float span = isDirectional ? v_shadow.y : depth;
  float widening = isDirectional ? v_shadow.x : (max(v_shadow.x, 0.001 * start) - start) / span;
  mat2 toBeam = mat2(toLight.x, -toLight.y, toLight.y, toLight.x);
  // The rays that the edges from either side have left open.
  vec2 open = vec2(-1.0, 1.0);
  // The range that holds all the blocked stretches between those, and the sum of their widths.
  vec2 middle = vec2(1.0, -1.0);
  float blocked = 0.0;
  for (int index = int(v_shadow.z + 0.5) + (int(v_shadow.w + 0.5) << 10); open.x < open.y; index += 2) {
    // An edge's depth, 1 / litDepth and a 1. A texel of zeros ends the list.
    vec4 head = texelFetch(u_data, ivec2(index & 1023, index >> 10), 0);
    if (head.z == 0.0 || head.x > depth) break;
    vec4 ends = texelFetch(u_data, ivec2((index + 1) & 1023, (index + 1) >> 10), 0);
    vec2 from = toBeam * (ends.xy - offset);
    vec2 to = toBeam * (ends.zw - offset);
    vec2 delta = to - from;
    // The part of the edge that lies beside the beam, and the rays at its two ends.
    vec2 along = clamp(vec2(from.x, to.x), 0.0, span);
    vec2 beyond = along - vec2(from.x, to.x);
    vec2 across = vec2(from.y, to.y) + beyond * (delta.y / (delta.x == 0.0 ? 1.0 : delta.x));
    vec2 rays = across / max(start + along * widening, 0.001 * start);
    if (beyond.x * beyond.y > 0.0) rays = vec2(0.0);

    // Light that leaves an occluder stops. Light that enters one fades over its lit depth, by losing its middle rays.
    float behind = from.x + delta.x * clamp(-from.y / (delta.y == 0.0 ? 1.0 : delta.y), 0.0, 1.0);
    float strength = rays.x > rays.y ? 1.0 : behind * head.y;
    if (isDirectional) strength = min(strength, 4.0 * (span - behind) / span);
    strength = clamp(strength, 0.0, 1.0);
    rays = clamp(vec2(min(rays.x, rays.y), max(rays.x, rays.y)), -strength, strength);
    if (rays.x < rays.y) {
      if (rays.x <= open.x) open.x = max(open.x, rays.y);
      else if (rays.y >= open.y) open.y = min(open.y, rays.x);
      else {
        middle = vec2(min(middle.x, rays.x), max(middle.y, rays.y));
        blocked += rays.y - rays.x;
      }
    }
  }
  float density = min(blocked / max(middle.y - middle.x, 1e-6), 1.0);
  float overlap = max(min(middle.y, open.y) - max(middle.x, open.x), 0.0);
  return 0.5 * max(open.y - open.x - density * overlap, 0.0);
}
#endif

void main() {
  bool isDirectional = v_place.z == 0.0;
  vec2 offset = u_toWorld * (gl_FragCoord.xy * u_texelToClip - 1.0) - v_place.xy;
  float range = max(length(offset), 0.001 * u_pixelSize);
  vec2 toLight = isDirectional ? -v_cone.xy : -offset / range;

  // The rim of the circle and the sides of the cone fade over one pixel at least.
  float share = min(range * v_place.z, 1.0);
  float amount = pow(max(1.0 - share * share, 1e-9), v_color.a) * min((1.0 - share) / (u_pixelSize * v_place.z), 1.0);
  float fade = max(v_cone.w - v_cone.z, sqrt(max(1.0 - v_cone.z * v_cone.z, 1e-6)) * u_pixelSize / range);
  float inside = clamp((-dot(toLight, v_cone.xy) - v_cone.z) / fade, 0.0, 1.0);
  amount = isDirectional ? 1.0 : v_cone.z < -1.5 ? amount : amount * inside * inside * (3.0 - 2.0 * inside);

#if NORMALS
  vec4 surface = texelFetch(u_normals, ivec2(gl_FragCoord.xy), 0);
  vec2 slope = surface.rg / max(surface.b, 1e-3) * 2.0 - 1.0;
  vec3 normal = vec3(u_normalToWorld * slope, sqrt(max(1.0 - dot(slope, slope), 0.0)));
  vec3 ray = vec3(toLight * (isDirectional ? v_cone.z : range), v_place.w);
  float facing = dot(normal, ray) * inversesqrt(max(dot(normal, normal) * dot(ray, ray), 1e-30));
  amount *= mix(1.0, max(facing, 0.0), surface.b);
#endif
#if SHADOWS
  if (amount > 0.0) amount *= visibleShare(offset, toLight, isDirectional ? -dot(offset, toLight) : range, isDirectional);
#endif

  vec3 light = v_color.rgb * amount;
  // A fixed-point map is dithered, differently for each light, so that dim lights add up and do not round to nothing.
  if (u_storage.y > 0.0 && amount > 0.0) {
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698)) + dot(v_place.xy, vec2(0.618, 0.414)) / u_pixelSize);
    light = floor(light / u_storage.y + noise) * u_storage.y;
  }
  fragColor = vec4(light * u_storage.x, 0.0);
}
