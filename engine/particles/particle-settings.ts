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
  /** A soft white dot by default. */
  texture?: TextureLike;
  /** In `gravity` mode, the default, particles fly. In `radius` mode they circle the emitter. */
  mode?: 'gravity' | 'radius';
  /** What live particles move with: nothing (`world`, the default), the emitter's parent, or the emitter. */
  space?: 'world' | 'parent' | 'local';
  /** The most particles alive at once, up to 1,000,000. 200 by default. */
  maxParticles?: number;
  /** Particles per second. By default `maxParticles / lifespan`. `Infinity` emits up to `maxParticles` at once. */
  emissionRate?: number;
  /** How long the stream runs after each start. `Infinity` by default. */
  duration?: number;
  /** How long a particle lives. 1 by default. */
  lifespan?: ParticleValue;
  /** A particle's direction, or in radius mode its starting angle on the circle. Any angle by default. */
  angle?: ParticleValue;

  /** Gravity mode: how far to either side of the emitter, and above or below it, particles spawn. */
  spread?: Readonly<Vector2>;
  /** Gravity mode: the starting speed, in units per second. 100 by default. */
  speed?: ParticleValue;
  /** Gravity mode: units per second squared, along the axes of `space`. */
  gravity?: Readonly<Vector2>;
  /** Gravity mode: acceleration away from where the particle was emitted, and counter-clockwise around that point. */
  radialAcceleration?: ParticleValue;
  tangentialAcceleration?: ParticleValue;
  /** Gravity mode: whether a particle starts rotated to face its direction, in place of `startRotation`. */
  rotationIsDirection?: boolean;

  /** Radius mode: the distance from the emitter, 100 by default. Any start value without an end value stays constant. */
  startRadius?: ParticleValue;
  endRadius?: ParticleValue;
  /** Radius mode: radians per second. */
  angularSpeed?: ParticleValue;

  /** A particle's width. 16 by default. */
  startSize?: ParticleValue;
  endSize?: ParticleValue;
  /** Width over height. The texture's by default. */
  aspectRatio?: number;
  startRotation?: ParticleValue;
  endRotation?: ParticleValue;
  /** White by default. */
  startColor?: ParticleColor;
  endColor?: ParticleColor;
  /** From 0 to 1. By default particles fade from 1 to 0. */
  startOpacity?: ParticleValue;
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
