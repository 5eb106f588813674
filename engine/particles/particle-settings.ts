import type { Varied } from '../formats/particles/particle-data.js';
import type { TextureLike } from '../gl/texture-region.js';
import type { Color } from '../math/color.js';
import type { Vector2 } from '../math/vector.js';

/** A number, or a `value` from which each particle differs at random, by up to plus or minus `variance`. */
export type ParticleValue = number | Varied;

/** One colour, or channels from 0 to 1 that vary separately. */
export type ParticleColor = Color | Readonly<Record<'red' | 'green' | 'blue', ParticleValue>>;

/** An emitter's settings. Lengths are in world units, times in seconds, and angles in radians counter-clockwise. */
export interface ParticleSettings {
  /** The particles' image. It is a soft white dot by default. */
  texture?: TextureLike;
  /** In `gravity` mode, the default, particles fly. In `radius` mode they circle the emitter. */
  mode?: 'gravity' | 'radius';
  /** What live particles move with: nothing (`world`, the default), the emitter's parent, or the emitter. */
  space?: 'world' | 'parent' | 'local';
  /** The most particles alive at once, up to 1,000,000. 200 by default. */
  maxParticles?: number;
  /** Particles per second. By default `maxParticles / lifespan`. `Infinity` emits up to `maxParticles` at once. */
  emissionRate?: number;
  /** Seconds that the stream runs after each start. `Infinity` by default. */
  duration?: number;
  /** Seconds that a particle lives. 1 by default. */
  lifespan?: ParticleValue;
  /** A particle's direction, or in radius mode its starting angle on the circle. Any angle by default. */
  angle?: ParticleValue;

  /** Gravity mode: how far to either side of the emitter, and above or below it, particles spawn. */
  spread?: Readonly<Vector2>;
  /** Gravity mode: the starting speed, in units per second. 100 by default. */
  speed?: ParticleValue;
  /** Gravity mode: units per second squared, along the axes of `space`. */
  gravity?: Readonly<Vector2>;
  /** Gravity mode: acceleration away from where the particle was emitted, in units per second squared. 0 by default. */
  radialAcceleration?: ParticleValue;
  /** Gravity mode: acceleration counter-clockwise around that point, in units per second squared. 0 by default. */
  tangentialAcceleration?: ParticleValue;
  /** Gravity mode: whether a particle starts rotated to face its direction, in place of `startRotation`. */
  rotationIsDirection?: boolean;

  /** Radius mode: the distance from the emitter, 100 by default. Any start value without an end value stays constant. */
  startRadius?: ParticleValue;
  /** Radius mode: the distance from the emitter as a particle dies. It is the starting distance by default. */
  endRadius?: ParticleValue;
  /** Radius mode: how fast a particle circles, in radians per second. 0 by default. */
  angularSpeed?: ParticleValue;

  /** A particle's starting width, in units. 16 by default. */
  startSize?: ParticleValue;
  /** A particle's width as it dies. It is the starting width by default. */
  endSize?: ParticleValue;
  /** Width over height. The texture's by default. */
  aspectRatio?: number;
  /** A particle's starting rotation, in radians. 0 by default. */
  startRotation?: ParticleValue;
  /** A particle's rotation as it dies. It is the starting rotation by default. */
  endRotation?: ParticleValue;
  /** A particle's starting colour. White by default. */
  startColor?: ParticleColor;
  /** A particle's colour as it dies. It is the starting colour by default. */
  endColor?: ParticleColor;
  /** A particle's starting opacity, from 0 to 1. 1 by default. */
  startOpacity?: ParticleValue;
  /** A particle's opacity as it dies, from 0 to 1. 0 by default. */
  endOpacity?: ParticleValue;
}

export const SETTING_KEYS: readonly string[] = [
  'texture',
  'mode',
  'space',
  'maxParticles',
  'emissionRate',
  'duration',
  'lifespan',
  'angle',
  'spread',
  'speed',
  'gravity',
  'radialAcceleration',
  'tangentialAcceleration',
  'rotationIsDirection',
  'startRadius',
  'endRadius',
  'angularSpeed',
  'startSize',
  'endSize',
  'aspectRatio',
  'startRotation',
  'endRotation',
  'startColor',
  'endColor',
  'startOpacity',
  'endOpacity',
];
