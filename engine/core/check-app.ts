import { describe } from '../checks/checks.js';
import { Application } from './application.js';

export function checkApp(call: string, app: unknown): Application {
  if (app instanceof Application) return app;
  throw new TypeError(`${call}: expected an Application, but got ${describe(app)}. In a layer, pass this.app.`);
}
