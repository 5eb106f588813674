import { property } from '../../schema/property.js';

/** The options of every asset that has images. */
export const samplingOptions = {
  filter: property.choice(['linear', 'nearest'], { description: 'Use nearest for pixel art.' }),
  wrap: property.choice(['clamp', 'repeat', 'mirror']),
  mipmaps: property.boolean(false),
};

export const resolution = property.number(1, { min: 1e-6, description: 'Image pixels for each view unit.' });
