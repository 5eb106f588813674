import type { ParticleColor, ParticleValue } from '../../particles/particle-settings.js';
import { property } from '../../schema/property.js';
import type { NumberOptions, Property } from '../../schema/property-types.js';
import { textureProperty } from '../assets/texture-property.js';
import { nonNegative, positive } from './numbers.js';

const { optional } = property;

function varied(initial: number, options?: NumberOptions): Property<ParticleValue> {
  const [value, variance] = [property.number(initial, options), property.number(0, { isAngle: options?.isAngle })];
  return property.oneOf({ number: value, varied: property.record({ value, variance }) });
}

const setting = (initial: number, options?: NumberOptions, description?: string): Property<ParticleValue | undefined> =>
  optional(varied(initial, options), { description });

const [ANGLE, FRACTION, SIZE]: NumberOptions[] = [{ isAngle: true }, { slider: [0, 1] }, { slider: [0, 128] }];

const channel = varied(1, FRACTION);

const color: Property<ParticleColor | undefined> = optional(
  property.oneOf({
    color: property.color(0xffffff),
    channels: property.record({ red: channel, green: channel, blue: channel }),
  }),
);

/** The properties of `ParticleSettings`. One that is unset has the value from the emitter's file, or else its default. */
export const particleSettingsProperties = {
  texture: optional(textureProperty, { description: 'Unset, it is a soft white dot.' }),
  mode: optional(property.choice(['gravity', 'radius']), {
    description: 'Whether particles fly or circle the emitter.',
  }),
  space: optional(property.choice(['world', 'parent', 'local']), { description: 'What live particles move with.' }),
  maxParticles: optional(nonNegative(200, { max: 1_000_000, integer: true })),
  emissionRate: optional(nonNegative(200, { max: Infinity }), { description: 'Particles per second.' }),
  duration: optional(nonNegative(1, { max: Infinity }), { description: 'Seconds that the stream runs.' }),
  lifespan: setting(1, { min: 0, slider: [0, 10] }, 'Seconds that a particle lives.'),
  angle: setting(0, ANGLE, "A particle's direction. Unset, it is any."),
  spread: optional(property.vector(), { description: 'How far from the emitter particles spawn.' }),
  speed: setting(100, { slider: [0, 500] }),
  gravity: optional(property.vector()),
  radialAcceleration: setting(0),
  tangentialAcceleration: setting(0),
  rotationIsDirection: optional(property.boolean(false)),
  startRadius: setting(100, {}, 'In radius mode, the distance from the emitter.'),
  endRadius: setting(100),
  angularSpeed: setting(0, ANGLE, 'In radius mode, the turn in each second.'),
  startSize: setting(16, SIZE),
  endSize: setting(16, SIZE),
  aspectRatio: optional(positive(1), { description: "Width over height. Unset, it is the texture's." }),
  startRotation: setting(0, ANGLE),
  endRotation: setting(0, ANGLE),
  startColor: color,
  endColor: color,
  startOpacity: setting(1, FRACTION),
  endOpacity: setting(0, FRACTION),
};
