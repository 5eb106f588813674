import type { Application } from './application.js';
import { checkApp } from './check-app.js';

/**
 * Keeps `run()` from stepping an app, as a debugger's pause does. The app still gets its events and is still drawn, and
 * `app.step` still makes a frame. Returns a function that ends this pause.
 */
export function pauseApp(app: Application): () => void {
  const removeSystem = checkApp('pauseApp', app)._systems.add({
    _filterFrame() {
      drawWithoutStepping(app);
      return undefined;
    },
  });
  return () => {
    removeSystem();
    app.requestFrame();
  };
}

/** Draws the app's present state. Call it from outside the app's callbacks. */
export function drawWithoutStepping(app: Application): void {
  app._queue.run(() => app._render());
}
