// Extends world.frag.glsl, after field.frag.glsl.

void main() {
  hz_coverage = hz_fieldCoverage();
  hz_inner();
}
