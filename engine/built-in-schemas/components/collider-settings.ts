import { property } from '../../schema/property.js';

/** Any 32 bits, signed or not. */
export const BITS = { integer: true, min: -0x8000_0000, max: 0xffff_ffff };

export const groupAndMask = {
  group: property.number(1, { ...BITS, description: 'The category bits.' }),
  mask: property.number(-1, { ...BITS, description: 'The groups that it collides with. -1 is all of them.' }),
};

export const solid = property.choice([false, true, 'one-way'], {
  description: 'Whether moveAndSlide stops here. A one-way solid stops only what lands on it.',
});
