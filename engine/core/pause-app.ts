import type { Application } from './application.js';
import { checkApp } from './check-app.js';

/**
 * Keeps `run()` from stepping an app, as a debugger's pause does. The app still gets its events and is still drawn, and
 * `app.step` still makes a frame. Returns a function that ends this pause.
 */
export function pauseApp(app: Application): () => void {
  const removeSystem = checkApp('pauseApp', app)._systems.add({
    _filterFrame() {
      app._queue.run(() => app._render());
      return undefined;
    },
  });
  return () => {
    removeSystem();
    app.requestFrame();
  };
}
