import { Unlit } from '../../scene/lighting/emission.js';
import { defineSchema } from '../../schema/define-schema.js';

export const unlitSchema = defineSchema('Unlit', Unlit, { preview: true });
