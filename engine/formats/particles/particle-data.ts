import type { EmbeddedImage } from '../image/image-data.js';

/** A quantity that each particle picks at random, from `value - variance` to `value + variance`. */
export interface Varied {
  /** The middle of the range. */
  readonly value: number;
  /** How far a particle may differ from `value` either way, in the same unit. */
  readonly variance: number;
}

/** A colour with a variance for each channel. Channels run from 0 to 1. */
export interface VariedColor {
  readonly red: Varied;
  readonly green: Varied;
  readonly blue: Varied;
  readonly alpha: Varied;
}

/** A cocos2d particle emitter, in the engine's units: pixels with y up, seconds, and radians counter-clockwise. */
export interface ParticleData {
  /** Particle Designer 2's `configName`, or an empty string. */
  readonly name: string;
  readonly mode: 'gravity' | 'radius';
  /** The most particles alive at once. */
  readonly maxParticles: number;
  /** Particles per second: `maxParticles / lifespan`. The rate is Infinity when the lifespan is 0. */
  readonly emissionRate: number;
  /** How long the emitter emits, in seconds. Infinity means for ever. */
  readonly duration: number;
  readonly lifespan: Varied;
  /** The value is the emitter's position in the editor, and the variance is how far from there particles start. */
  readonly x: Varied;
  readonly y: Varied;
  readonly angle: Varied;
  readonly startSize: Varied;
  /** The final size, or null to keep the starting size. */
  readonly endSize: Varied | null;
  readonly startRotation: Varied;
  readonly endRotation: Varied;
  readonly startColor: VariedColor;
  readonly endColor: VariedColor;
  /** Used in gravity mode, as are the speed and the accelerations. */
  readonly gravity: { readonly x: number; readonly y: number };
  readonly speed: Varied;
  readonly radialAcceleration: Varied;
  readonly tangentialAcceleration: Varied;
  /** Whether a particle starts rotated to face its direction of travel. */
  readonly rotationIsDirection: boolean;
  /** Used in radius mode, where a particle is at `-radius * (cos(angle), sin(angle))`. */
  readonly startRadius: Varied;
  /** The final radius, or null to keep the starting radius. */
  readonly endRadius: Varied | null;
  /** Radians per second that are added to the angle. */
  readonly angularSpeed: Varied;
  /** 1 or -1. cocos2d-x multiplies movement by this value: on both axes in gravity mode, and on y in radius mode. */
  readonly yCoordFlipped: number;
  /** WebGL blend factors. */
  readonly blend: { readonly source: number; readonly destination: number };
  /** The texture's file name as written, or an empty string. */
  readonly textureFileName: string;
  /** The URL to load the texture from. It is null when the texture is embedded or the file names none. */
  readonly textureAddress: string | null;
  readonly embeddedTexture: EmbeddedImage | null;
}
