import type { Varied } from '../formats/particles/particle-data.js';
import type { TextureLike } from '../gl/texture-region.js';
import type { Color } from '../math/color.js';
import type { Vector2 } from '../math/vector.js';

/** A number, or a `value` from which each particle strays by up to `variance` either way. */
export type ParticleValue = number | Varied;

/** One colour, or channels from 0 to 1 that vary separately. */
export type ParticleColor = Color | Readonly<Record<'red' | 'green' | 'blue', ParticleValue>>;

/** What an emitter's particles do. Lengths are units, times seconds, and angles radians counter-clockwise. */
export interface ParticleSettings {
  /** A soft white dot by default. */
  texture?: TextureLike;
  /** In `gravity` mode, the default, particles fly. In `radius` mode they circle the emitter. */
  mode?: 'gravity' | 'radius';
  /** What live particles move with: nothing (`world`, the default), the emitter's parent, or the emitter. */
  space?: 'world' | 'parent' | 'local';
  /** The most alive at once, up to 1,000,000. 200 by default. */
  maxParticles?: number;
  /** Particles a second. By default `maxParticles / lifespan`. `Infinity` fills every free place at once. */
  emissionRate?: number;
  /** How long it emits after each start. `Infinity` by default. */
  duration?: number;
  /** 1 by default. */
  lifespan?: ParticleValue;
  /** The way that a particle leaves, or in radius mode where on its circle it starts. Any way by default. */
  angle?: ParticleValue;

  /** Gravity mode: how far to either side of the emitter, and above or below it, particles begin. */
  spread?: Readonly<Vector2>;
  /** Gravity mode. 100 by default. */
  speed?: ParticleValue;
  /** Gravity mode: units a second squared, along the axes of `space`. */
  gravity?: Readonly<Vector2>;
  /** Gravity mode: away from where the emitter was, and counter-clockwise around it. */
  radialAcceleration?: ParticleValue;
  tangentialAcceleration?: ParticleValue;
  /** Gravity mode: whether a particle starts turned to face the way it leaves, in place of `startRotation`. */
  rotationIsDirection?: boolean;

  /** Radius mode. 100 by default. Here and below, a particle with no end value keeps the one it started with. */
  startRadius?: ParticleValue;
  endRadius?: ParticleValue;
  /** Radius mode: radians a second. */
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
  /** From 0 to 1. By default they fade from 1 to 0. */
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
