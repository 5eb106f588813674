import { Parallax } from '../../scene/parallax.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';

const factor = property.number(1, {
  slider: [0, 2],
  description: '1 moves with the world, and 0 stays on the screen.',
});
const origin = property.number(0, { description: 'A view that is centred here shows the node at its own position.' });

/** The schema of `Parallax`. */
export const parallaxSchema = defineSchema('Parallax', Parallax, {
  properties: { factorX: factor, factorY: factor, originX: origin, originY: origin },
  preview: true,
});
