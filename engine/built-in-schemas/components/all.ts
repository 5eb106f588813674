import type { SchemaList } from '../../schema/schema.js';
import { streamedSoundAssetSchema } from '../assets/streamed-sound.js';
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
  soundEmitterSchema,
  soundListenerSchema,
  spotLightSchema,
  tileMapColliderSchema,
  tileMapOccluderSchema,
  unlitSchema,
} from './index.js';

/** The components outside the widgets, and the one asset schema that they take but do not name. */
export const componentSchemas: SchemaList = [
  colliderSchema,
  tileMapColliderSchema,
  ambientLightSchema,
  directionalLightSchema,
  pointLightSchema,
  spotLightSchema,
  occluderSchema,
  colliderOccluderSchema,
  tileMapOccluderSchema,
  emissiveSchema,
  unlitSchema,
  colorFillSchema,
  parallaxSchema,
  soundEmitterSchema,
  soundListenerSchema,
  streamedSoundAssetSchema,
];
