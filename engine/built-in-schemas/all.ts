import { sceneAssetSchema } from '../scene-files/scene-asset.js';
import type { SchemaList } from '../schema/schema.js';
import { componentSchemas } from './components/all.js';
import { colorNodeSchema, spriteSchema } from './nodes/index.js';
import { widgetSchemas } from './widgets/all.js';

/** Every schema of the main entry point. A bundle that uses this holds all their kinds, so a game may list just its own. */
export const builtInSchemas: SchemaList = [
  sceneAssetSchema,
  colorNodeSchema,
  spriteSchema,
  ...componentSchemas,
  ...widgetSchemas,
];
