import type { ParticleEmitter } from '../../particles/particle-emitter.js';

/** In seconds. */
const STEP = 1 / 30;
/** A burst shows as it is after the fewer steps, and a stream after the more. */
const MIN_STEPS = 8;
const MAX_STEPS = 60;

/** Runs an emitter of a paused scene for a moment, so that it shows a still picture that moves with its node. */
export function showStillParticles(emitter: ParticleEmitter, burst: number): void {
  // The emitter's constructor has added the component that runs it.
  const [runner] = emitter.components;
  emitter.autoRemove = false;
  emitter.configure({ space: 'local' });
  emitter.clear();
  if (burst > 0) emitter.burst(burst);
  else emitter.start();
  for (let step = 0; step < MAX_STEPS && runner.enabled && (step < MIN_STEPS || emitter.isEmitting); step++)
    runner.onUpdate?.(STEP);
}
