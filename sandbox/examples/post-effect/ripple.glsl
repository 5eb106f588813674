#type vertex
in vec2 a_corner;
out vec2 v_uv;

void main() {
  v_uv = a_corner;
  gl_Position = vec4(a_corner * 2.0 - 1.0, 0.0, 1.0);
}

#type fragment
uniform sampler2D u_scene;
uniform vec2 u_center;
uniform float u_age;
uniform float u_aspect;
in vec2 v_uv;
out vec4 color;

void main() {
  vec2 away = (v_uv - u_center) * vec2(u_aspect, 1.0);
  float ahead = length(away) - 0.35 * u_age;
  float wave = sin(ahead * 50.0) * exp(-ahead * ahead * 90.0);
  vec2 bend = normalize(away + 1e-6) * wave * 0.014;

  // Each channel bends a little differently, as in glass.
  vec3 scene = vec3(
    texture(u_scene, v_uv + bend * 1.4).r,
    texture(u_scene, v_uv + bend).g,
    texture(u_scene, v_uv + bend * 0.6).b
  );
  float vignette = 1.0 - 1.5 * dot(v_uv - 0.5, v_uv - 0.5);
  color = vec4(scene * vignette, 1.0);
}
