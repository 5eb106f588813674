import { sceneAssetSchema } from '../scene-files/scene-asset.js';
import type { SchemaList } from '../schema/schema.js';
import { asepriteAssetSchema } from './assets/aseprite.js';
import { componentSchemas } from './components/all.js';
import { filterSchemas } from './filters/all.js';
import { nodeSchemas } from './nodes/all.js';
import { widgetSchemas } from './widgets/all.js';

/** Every schema of the main entry point. A bundle that uses this holds all their kinds, so a game may list just its own. */
export const builtInSchemas: SchemaList = [
  sceneAssetSchema,
  asepriteAssetSchema,
  ...nodeSchemas,
  ...filterSchemas,
  ...componentSchemas,
  ...widgetSchemas,
];
