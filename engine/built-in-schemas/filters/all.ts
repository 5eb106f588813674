import type { SchemaList } from '../../schema/schema.js';
import {
  bloomFilterSchema,
  blurFilterSchema,
  colorLookupFilterSchema,
  colorMatrixFilterSchema,
  crtFilterSchema,
  displacementFilterSchema,
  dissolveFilterSchema,
  dropShadowFilterSchema,
  glowFilterSchema,
  outlineFilterSchema,
  pixelateFilterSchema,
  shaderFilterSchema,
  vignetteFilterSchema,
} from './index.js';

export const filterSchemas: SchemaList = [
  bloomFilterSchema,
  blurFilterSchema,
  colorLookupFilterSchema,
  colorMatrixFilterSchema,
  crtFilterSchema,
  displacementFilterSchema,
  dissolveFilterSchema,
  dropShadowFilterSchema,
  glowFilterSchema,
  outlineFilterSchema,
  pixelateFilterSchema,
  vignetteFilterSchema,
  shaderFilterSchema,
];
