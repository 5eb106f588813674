import type { Application } from './application.js';
import { checkApp } from './check-app.js';

/** Runs one frame of `dt` seconds as `app.step` does, but draws nothing. The canvas keeps the last frame that was drawn. */
export function stepWithoutDrawing(app: Application, dt: number): void {
  const systems = checkApp('stepWithoutDrawing', app)._systems;
  const { skipsDrawing } = systems;
  systems.skipsDrawing = true;
  try {
    app.step(dt);
  } finally {
    systems.skipsDrawing = skipsDrawing;
  }
}
