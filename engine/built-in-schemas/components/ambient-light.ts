import { AmbientLight } from '../../lights/ambient-light.js';
import { defineSchema } from '../../schema/define-schema.js';
import { lightSchema } from './light.js';

/** The schema of `AmbientLight`. */
export const ambientLightSchema = defineSchema('AmbientLight', AmbientLight, { extends: lightSchema, preview: true });
