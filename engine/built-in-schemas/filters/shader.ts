import { ShaderFilter } from '../../filters/shader-filter.js';
import type { Uniforms } from '../../gl/shader.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { nonNegative } from '../values/numbers.js';
import { replaceUniforms, uniformsProperty } from '../values/uniforms.js';

/** A shader that changes nothing. */
const FRAGMENT = 'in vec2 v_uv;\nout vec4 color;\nvoid main() {\n  color = sampleInput(v_uv);\n}\n';

/** The schema of `ShaderFilter`. */
export const shaderFilterSchema = defineSchema('ShaderFilter', ShaderFilter<Uniforms>, {
  properties: {
    name: property.text('ShaderFilter', { readOnly: true, description: 'Shown in errors.' }),
    fragment: property.text(FRAGMENT, { readOnly: true, multiline: true }),
    uniforms: uniformsProperty,
    padding: nonNegative(0, { description: 'How far the shader draws or reads beyond a point, in units.' }),
  },
  set: {
    uniforms(filter, uniforms) {
      replaceUniforms(filter.uniforms, uniforms);
      filter.invalidate();
    },
  },
  create: ({ name, fragment }, context) => new context.class({ name, fragment }),
  preview: true,
});
