import type { SchemaList } from '../../schema/schema.js';
import {
  clipNodeSchema,
  colorNodeSchema,
  drawNodeSchema,
  labelSchema,
  ldtkMapSchema,
  meshSchema,
  particleEmitterSchema,
  renderTextureNodeSchema,
  shapeNodeSchema,
  spriteSchema,
  spriteShaderSchema,
  tileMapSchema,
  trailSchema,
  worldStreamerSchema,
} from './index.js';

export const nodeSchemas: SchemaList = [
  clipNodeSchema,
  colorNodeSchema,
  drawNodeSchema,
  labelSchema,
  ldtkMapSchema,
  meshSchema,
  particleEmitterSchema,
  renderTextureNodeSchema,
  shapeNodeSchema,
  spriteSchema,
  spriteShaderSchema,
  tileMapSchema,
  trailSchema,
  worldStreamerSchema,
];
