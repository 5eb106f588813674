import { SpriteShader } from '../../scene/nodes/sprite-shader.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { replaceUniforms, uniformsProperty } from '../values/uniforms.js';

/** A shader that draws as a plain sprite does. */
const FRAGMENT = `uniform sampler2D u_texture;
in vec2 v_uv;
in vec4 v_color;
out vec4 color;
void main() {
  color = texture(u_texture, v_uv) * v_color;
}
`;

/** The schema of `SpriteShader`. List it for a sprite, a mesh or a trail that has a `shader`. */
export const spriteShaderSchema = defineSchema('SpriteShader', SpriteShader, {
  properties: {
    name: property.text('sprite', { readOnly: true, description: 'Shown in errors.' }),
    fragment: property.text(FRAGMENT, { readOnly: true, multiline: true }),
    uniforms: uniformsProperty,
  },
  get: {
    name: (shader) => shader._allOptions.name,
    fragment: (shader) => shader._allOptions.fragment,
    uniforms: (shader) => shader._allOptions.uniforms,
  },
  set: { uniforms: (shader, uniforms) => replaceUniforms(shader.uniforms, uniforms) },
  create: ({ name, fragment }, context) => new context.class({ name, fragment }),
  preview: true,
});
