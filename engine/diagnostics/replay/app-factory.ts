import { checkFunction, describe } from '../../checks/checks.js';
import type { AppWindow } from '../../core/app-window.js';
import type { Application } from '../../core/application.js';
import { awaitApp } from '../common/observers.js';

/** Makes an app on the window that it is given, as `(window) => new Game(window)` does. */
export type AppFactory<App extends Application = Application> = (window: AppWindow) => App;

/** Makes an app that only its caller steps: `run()` does nothing, so a constructor may call it. */
export function createIdleApp<App extends Application>(call: string, create: AppFactory<App>, window: AppWindow): App {
  checkFunction(`${call}: the maker of the app`, create);
  awaitApp(window, (app) => app._systems.add({ _disablesRun: true }));
  const app = create(window);
  if (app?.window === window) return app;
  throw new TypeError(
    `${call}: expected an Application on the window that was given, but got ${describe(app)}. Pass (window) => new Game(window).`,
  );
}
