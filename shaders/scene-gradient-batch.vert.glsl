// Extends batch.vert.glsl: every quad has the one gradient in hz_gradients, which is placed in the world.

uniform usampler2D hz_gradients;

flat out int hz_gradient;
out vec2 hz_gradientPoint;

void main() {
  hz_inner();
  mat3 toClip = mat3(hz_viewProjection[0].xyw, hz_viewProjection[1].xyw, hz_viewProjection[3].xyw);
  vec3 point = inverse(toClip) * gl_Position.xyw;
  hz_gradient = 0;
  hz_gradientPoint = point * mat2x3(floatsAt(hz_gradients, 0).xyz, floatsAt(hz_gradients, 1).xyz);
}
