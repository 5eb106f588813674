import { describe } from '../../checks/checks.js';
import { type AppObserver, appCreatedHooks } from '../../core/app-observer.js';
import { AppWindow } from '../../core/app-window.js';
import type { Application } from '../../core/application.js';

/** Adds a system that only observes. Returns a function that removes it. */
export function observe(app: Application, observer: AppObserver): () => void {
  return app._systems.add({ _observer: observer });
}

/**
 * Calls back with the next app on a window or a canvas, before the constructor of its subclass continues. Callbacks
 * run in the order that they were registered, unless one asks to go first. Returns a function that cancels the wait.
 */
export function awaitApp(target: object, onCreated: (app: Application) => void, goesFirst = false): () => void {
  const earlier = appCreatedHooks.get(target);
  let isWanted = true;
  appCreatedHooks.set(target, (app) => {
    appCreatedHooks.delete(target);
    if (!goesFirst) earlier?.(app);
    if (isWanted) onCreated(app);
    if (goesFirst) earlier?.(app);
  });
  return () => void (isWanted = false);
}

/** Returns the key to give `awaitApp`, after checking that a tool can still see the window's app from its start. */
export function checkUnusedWindow(call: string, window: AppWindow | HTMLCanvasElement): object {
  if (!(window instanceof AppWindow) && typeof window?.getContext !== 'function')
    throw new TypeError(
      `${call}: expected a window or a canvas, but got ${describe(window)}. Pass it before the app gets it.`,
    );
  if (window instanceof AppWindow && window._systems)
    throw new Error(
      `${call}: this window already has its Application. A recording covers an app from its start, so do this first.`,
    );
  return (window as { canvas?: object }).canvas ?? window;
}
