import { describe } from '../../../checks/checks.js';
import type { AppWindow } from '../../../core/app-window.js';
import { Application } from '../../../core/application.js';
import type { AppFactory } from '../../../diagnostics/replay/app-factory.js';
import type { ReplayOptions } from '../../../diagnostics/replay/replay.js';
import type { PageJob } from '../protocol.js';

export interface Game extends Pick<ReplayOptions, 'events' | 'schemas'> {
  readonly create: AppFactory;
}

/** Returns how to make the game from the export that the job names, or else the reason why it cannot be made. */
export function findGame(exports: Record<string, unknown>, { moduleName, exportName }: PageJob): Game | string {
  const found = exports[exportName];
  if (found === undefined) {
    const names = Object.keys(exports).join(', ') || 'nothing';
    return `${moduleName} has no export "${exportName}". It exports ${names}. Name the one that makes the game as exportName.`;
  }
  if (typeof found === 'function') {
    const isClass = found === Application || found.prototype instanceof Application;
    const Class = found as new (window: AppWindow) => Application;
    const { events, schemas } = exports as Partial<Game>;
    return { create: isClass ? (window) => new Class(window) : (found as AppFactory), events, schemas };
  }
  const config = found as Game | null;
  if (typeof config?.create === 'function')
    return { create: (window) => config.create(window), events: config.events, schemas: config.schemas };
  return typeof found === 'object'
    ? `the export "${exportName}" of ${moduleName} has no create. Add create: (window) => new Game(window).`
    : `the export "${exportName}" of ${moduleName} must be a config, a function or a class, but it is ${describe(found)}.`;
}
