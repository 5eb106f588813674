import type { Application } from './application.js';

/** Whether the user has asked their system for less motion. A recording keeps the answer. */
export function prefersReducedMotion(app: Application): boolean {
  const ask = (): boolean => app.window._reducedMotion;
  return app._externalInputs ? app._externalInputs.readValue('reducedMotion', ask) : ask();
}
