import { Mesh } from '../../scene/nodes/mesh.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property, withDefault } from '../../schema/property.js';
import { textureProperty } from '../assets/texture-property.js';
import { nonNegative } from '../values/numbers.js';
import { shaderProperty } from '../values/shader-property.js';
import { drawableNodeSchema } from './drawable.js';

const numbers = property.list(property.number(0));

const triangles = property.record({
  positions: property.list(property.number(0), { description: 'Pairs of x and y.' }),
  indices: property.optional(property.list(nonNegative(0, { integer: true }))),
  uvs: property.optional(numbers, { description: 'A pair for each vertex. A texture needs them.' }),
  colors: property.optional(property.list(property.color(0xffffff))),
  opacities: property.optional(property.list(property.number(1, { slider: [0, 1] }))),
});

const ONE_TRIANGLE = { positions: [-50, -50, 50, -50, 0, 50], uvs: [0, 0, 1, 0, 0.5, 1] };

/** The schema of `Mesh`. */
export const meshSchema = defineSchema('Mesh', Mesh, {
  extends: drawableNodeSchema,
  properties: {
    triangles: withDefault('triangles', triangles, ONE_TRIANGLE),
    texture: property.optional(textureProperty),
    shader: shaderProperty,
  },
  get: {
    triangles: ({ triangles: { positions, indices, uvs, colors, opacities } }) => ({
      positions: [...positions],
      indices: indices && [...indices],
      uvs: uvs && [...uvs],
      colors: colors.every((color) => color === 0xffffff) ? undefined : [...colors],
      opacities: opacities.every((opacity) => opacity === 1) ? undefined : [...opacities],
    }),
  },
  set: { triangles: (mesh, given) => (mesh.triangles = { ...given, texture: mesh.texture }) },
  create: (values, context) => new context.class({ ...values.triangles, texture: values.texture }),
  preview: true,
});
