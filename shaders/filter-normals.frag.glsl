// Ends the chain of a filtered node whose normals are being drawn. The normals stay only where the filters left the node.

in vec2 v_uv;
out vec4 fragColor;

void main() {
  vec4 normals = sampleOriginal(v_uv);
  fragColor = normals * min(sampleInput(v_uv).a / max(normals.a, 1e-3), 1.0);
}
