export { ParticleEmitter, type ParticleEmitterOptions } from './particle-emitter.js';
export type { Particle } from './particle-renderer.js';
export type { ParticleColor, ParticleSettings, ParticleValue } from './particle-settings.js';
