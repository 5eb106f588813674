import { Unlit } from '../../scene/lighting/emission.js';
import { defineSchema } from '../../schema/define-schema.js';

/** The schema of `Unlit`. */
export const unlitSchema = defineSchema('Unlit', Unlit, { preview: true });
