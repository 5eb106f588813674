// Extends quad.frag.glsl or a user's fragment shader: blends the colour towards the node's fill, and keeps its opacity.

flat in mediump vec4 hz_fill;

void main() {
  hz_inner();
  hz_output.rgb = hz_output.rgb * (1.0 - hz_fill.a) + hz_fill.rgb * hz_output.a;
}
