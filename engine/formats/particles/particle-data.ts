import type { EmbeddedImage } from '../image/image-data.js';

/** A quantity that each particle draws from `value - variance` to `value + variance`. */
export interface Varied {
  readonly value: number;
  readonly variance: number;
}

/** Each channel runs 0 to 1. */
export interface VariedColor {
  readonly red: Varied;
  readonly green: Varied;
  readonly blue: Varied;
  readonly alpha: Varied;
}

/** A cocos2d particle emitter, in the engine's units: pixels with y up, seconds, and radians counter-clockwise. */
export interface ParticleData {
  /** Particle Designer 2's `configName`, or empty. */
  readonly name: string;
  readonly mode: 'gravity' | 'radius';
  readonly maxParticles: number;
  /** Particles a second: `maxParticles / lifespan`. It is Infinity when the lifespan is 0. */
  readonly emissionRate: number;
  /** How long it emits. Infinity is for ever. */
  readonly duration: number;
  readonly lifespan: Varied;
  /** The value is where the emitter stood in the editor, and the variance is how far from it particles begin. */
  readonly x: Varied;
  readonly y: Varied;
  readonly angle: Varied;
  readonly startSize: Varied;
  /** Null keeps the starting size. */
  readonly endSize: Varied | null;
  readonly startRotation: Varied;
  readonly endRotation: Varied;
  readonly startColor: VariedColor;
  readonly endColor: VariedColor;
  /** Gravity mode. */
  readonly gravity: { readonly x: number; readonly y: number };
  readonly speed: Varied;
  readonly radialAcceleration: Varied;
  readonly tangentialAcceleration: Varied;
  /** Whether a particle starts turned to face the way it leaves. */
  readonly rotationIsDirection: boolean;
  /** Radius mode. A particle is at `-radius * (cos(angle), sin(angle))`. */
  readonly startRadius: Varied;
  /** Null keeps the starting radius. */
  readonly endRadius: Varied | null;
  /** Radians a second that are added to the angle. */
  readonly angularSpeed: Varied;
  /** 1 or -1. cocos2d-x multiplies movement by it: on both axes in gravity mode, and on y in radius mode. */
  readonly yCoordFlipped: number;
  /** WebGL blend factors. */
  readonly blend: { readonly source: number; readonly destination: number };
  /** As written, or empty. */
  readonly textureFileName: string;
  /** Where to load the texture from. Null when it is embedded, or none is named. */
  readonly textureAddress: string | null;
  readonly embeddedTexture: EmbeddedImage | null;
}
