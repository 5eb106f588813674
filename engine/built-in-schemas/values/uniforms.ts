import type { Uniforms } from '../../gl/shader.js';
import { property } from '../../schema/property.js';
import type { Property } from '../../schema/property-types.js';
import { textureAssetSchema } from '../assets/texture.js';

const [number, texture] = [property.number(0), property.asset(textureAssetSchema)];

const uniform = property.record({
  name: property.text('u_value'),
  value: property.oneOf({
    number,
    boolean: property.boolean(false),
    list: property.list(property.oneOf({ number, texture })),
    texture,
  }),
});

/** A shader's uniforms, stored as a list of names and values. A typed array comes back as a plain one. */
export const uniformsProperty: Property<Uniforms> = property.converted(property.list(uniform), {
  fromStored: (list) => Object.fromEntries(list.map(({ name, value }) => [name, value])) as Uniforms,
  toStored: (uniforms: Uniforms) =>
    Object.entries(uniforms).map(([name, value]) => ({
      name,
      value: (ArrayBuffer.isView(value) ? Array.from(value as ArrayLike<number>) : value) as never,
    })),
});

/** A shader keeps one object of uniforms, so it changes in place. */
export function replaceUniforms(target: Uniforms, uniforms: Uniforms): void {
  for (const name in target) delete target[name];
  Object.assign(target, uniforms);
}
