import { property } from '../../schema/property.js';
import { positive } from '../values/numbers.js';

/** The options of every asset that has images. */
export const samplingOptions = {
  filter: property.choice(['linear', 'nearest'], { description: 'Use nearest for pixel art.' }),
  wrap: property.choice(['clamp', 'repeat', 'mirror']),
  mipmaps: property.boolean(false),
};

export const resolution = positive(1, { description: 'Image pixels for each view unit.' });
