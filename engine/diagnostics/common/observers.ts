import { describe } from '../../checks/checks.js';
import { type AppObserver, appCreatedHooks } from '../../core/app-observer.js';
import { AppWindow } from '../../core/app-window.js';
import { Application } from '../../core/application.js';

/** One tool's interest in an app. */
export type Watcher = Partial<AppObserver>;

/** Lets several tools share an app's one probe. */
class Watchers implements AppObserver {
  /** Replaced, never changed, so that a watcher may leave while it is being called. */
  list: readonly Watcher[] = [];

  filterBatch: AppObserver['filterBatch'] = (batch) => this.list.some((watcher) => watcher.filterBatch?.(batch));

  dispatch: AppObserver['dispatch'] = (event) => {
    for (const watcher of this.list) watcher.dispatch?.(event);
  };

  beforeLayer: AppObserver['beforeLayer'] = (event, layer) => {
    for (const watcher of this.list) watcher.beforeLayer?.(event, layer);
  };

  afterLayer: AppObserver['afterLayer'] = (event, layer, isConsumable) => {
    for (const watcher of this.list) watcher.afterLayer?.(event, layer, isConsumable);
  };

  afterListener: AppObserver['afterListener'] = (listener, event, occasion, answer, scene) => {
    for (const watcher of this.list) watcher.afterListener?.(listener, event, occasion, answer, scene);
  };

  beginFrame: AppObserver['beginFrame'] = (dt) => {
    for (const watcher of this.list) watcher.beginFrame?.(dt);
  };

  beginPhase: AppObserver['beginPhase'] = (part, layer) => {
    for (const watcher of this.list) watcher.beginPhase?.(part, layer);
  };

  endFrame: AppObserver['endFrame'] = () => {
    for (const watcher of this.list) watcher.endFrame?.();
  };

  reportError: AppObserver['reportError'] = (error, layer) => {
    for (const watcher of this.list) watcher.reportError?.(error, layer);
  };
}

/** Returns a function that ends the watch. The newest watcher is asked first, so what it refuses no other sees. */
export function watch({ _queue: queue }: Application, watcher: Watcher): () => void {
  const watchers = queue.probe instanceof Watchers ? queue.probe : new Watchers();
  watchers.list = [watcher, ...watchers.list];
  queue.probe = watchers;
  return () => {
    watchers.list = watchers.list.filter((other) => other !== watcher);
    if (watchers.list.length === 0 && queue.probe === watchers) queue.probe = undefined;
  };
}

/** Calls back with the next app on a window or a canvas, before the constructor of its subclass goes on. */
export function awaitApp(home: object, adopt: (app: Application) => void): () => void {
  const earlier = appCreatedHooks.get(home);
  let isWanted = true;
  appCreatedHooks.set(home, (app) => {
    appCreatedHooks.delete(home);
    earlier?.(app);
    if (isWanted) adopt(app as Application);
  });
  return () => void (isWanted = false);
}

/** The same, with checks, for a tool that must see an app from its start. */
export function awaitAppOn(
  call: string,
  window: AppWindow | HTMLCanvasElement,
  adopt: (app: Application) => void,
): () => void {
  if (!(window instanceof AppWindow) && typeof window?.getContext !== 'function')
    throw new TypeError(
      `${call}: expected a window or a canvas, but got ${describe(window)}. Pass it before the app gets it.`,
    );
  if (window instanceof AppWindow && window._taken)
    throw new Error(
      `${call}: this window already has its Application. A recording covers an app from its start, so do this first.`,
    );
  return awaitApp((window as { canvas?: object }).canvas ?? window, adopt);
}

export function checkApp(call: string, app: unknown): Application {
  if (app instanceof Application) return app;
  throw new TypeError(`${call}: expected an Application, but got ${describe(app)}.`);
}
