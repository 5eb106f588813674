// Extends quad.frag.glsl, after field.frag.glsl.

void main() {
  float coverage = hz_fieldCoverage();
  hz_inner();
  fragColor *= coverage;
#if STENCIL_ONLY
  if (fragColor.a < 0.5) discard;
#endif
}
