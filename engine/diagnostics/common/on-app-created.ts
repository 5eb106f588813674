import { checkFunction, describe } from '../../checks/checks.js';
import { AppWindow } from '../../core/app-window.js';
import type { Application } from '../../core/application.js';
import { awaitApp } from './observers.js';

/** Calls back with the app that is made on a window, before the constructor of its subclass goes on. */
export function onAppCreated(window: AppWindow, callback: (app: Application) => void): void {
  if (!(window instanceof AppWindow))
    throw new TypeError(`onAppCreated: expected a CanvasWindow or a HeadlessWindow, but got ${describe(window)}.`);
  if (window._systems) throw new Error('onAppCreated: this window already has its Application. Call this first.');
  awaitApp(window.canvas ?? window, checkFunction('onAppCreated: callback', callback));
}
