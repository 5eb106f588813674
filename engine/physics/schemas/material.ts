import { property } from '../../index.js';
import { FIXTURE_DEFAULTS as DEFAULTS } from '../fixture.js';

/** The properties of `FixtureSettings`. */
export const material = {
  density: property.number(DEFAULTS.density, { min: 1e-6, max: 1e6, description: 'Kilograms for each square metre.' }),
  friction: property.number(DEFAULTS.friction, { min: 0, max: 1e3, slider: [0, 1], description: '0 slides freely.' }),
  bounce: property.number(DEFAULTS.bounce, {
    min: 0,
    max: 1,
    slider: [0, 1],
    description: 'The share of its speed that it keeps in a rebound.',
  }),
  sensor: property.boolean(DEFAULTS.sensor, { description: 'A sensor reports contacts, and stops nothing.' }),
  group: property.number(DEFAULTS.group, { min: 0, max: 0xffff, integer: true, description: 'The category bits.' }),
  mask: property.number(DEFAULTS.mask, {
    min: -0x8000_0000,
    max: 0xffff_ffff,
    integer: true,
    description: 'The groups that it meets. -1 is all of them.',
  }),
};
