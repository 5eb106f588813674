import type { Application } from './application.js';
import { readValue } from './external-inputs.js';

/** Whether the user has asked their system for less motion. A recording keeps the answer. */
export function prefersReducedMotion(app: Application): boolean {
  return readValue(app, 'reducedMotion', () => app.window._reducedMotion);
}
