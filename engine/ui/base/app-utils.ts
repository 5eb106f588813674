import { CanvasWindow } from '../../browser/canvas-window.js';
import type { AppSystem } from '../../core/app-system.js';
import { Application } from '../../core/application.js';

/** The app's window, if it is on a page. */
export function canvasWindowOf({ window }: Application): CanvasWindow | undefined {
  return window instanceof CanvasWindow ? window : undefined;
}

/** Calls the base class's `addSystem`, because a user's subclass may have an unrelated member of that name. */
export function addAppSystem(app: Application, system: AppSystem): void {
  Application.prototype.addSystem.call(app, system);
}
