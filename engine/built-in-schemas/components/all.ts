import type { SchemaList } from '../../schema/schema.js';
import {
  ambientLightSchema,
  colliderOccluderSchema,
  colliderSchema,
  colorFillSchema,
  directionalLightSchema,
  emissiveSchema,
  occluderSchema,
  parallaxSchema,
  pointLightSchema,
  spotLightSchema,
  unlitSchema,
} from './index.js';

export const componentSchemas: SchemaList = [
  ambientLightSchema,
  colliderSchema,
  colliderOccluderSchema,
  colorFillSchema,
  directionalLightSchema,
  emissiveSchema,
  occluderSchema,
  parallaxSchema,
  pointLightSchema,
  spotLightSchema,
  unlitSchema,
];
