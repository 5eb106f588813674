import type { Application } from './application.js';
import { readValue } from './external-inputs.js';

/** A `CanvasWindow` has a page to ask, and a `HeadlessWindow` has an option. */
interface MotionSource {
  readonly _host?: { readonly page: Window };
  readonly _reducedMotion?: boolean;
}

/** Whether the user has asked their system for less motion. A recording keeps the answer. */
export function prefersReducedMotion(app: Application): boolean {
  const { _host: host, _reducedMotion: option = false } = app.window as MotionSource;
  return readValue(
    app,
    'reducedMotion',
    () => host?.page.matchMedia('(prefers-reduced-motion: reduce)').matches ?? option,
  );
}
