import { checkFunction } from '../../checks/checks.js';
import type { Application } from '../../core/application.js';
import { checkApp } from '../../core/check-app.js';
import { beginAsync, completeAsync, readValue } from '../../core/external-inputs.js';

/** Returns the result of `read`, such as the date. A recording keeps the result under `key`, so it must survive JSON. */
export function recordedValue<Value>(app: Application, key: string, read: () => Value): Value {
  checkFunction('recordedValue: read', read);
  return readValue(checkApp('recordedValue', app), `app:${key}`, read);
}

/**
 * Settles as `promise` does, such as a download of your own. A recording keeps the moment under `key`, and a replay
 * holds the promise back until then. The result is not kept: pass it through `recordedValue` if it can change.
 */
export function recordedArrival<Result>(app: Application, key: string, promise: PromiseLike<Result>): Promise<Result> {
  beginAsync(checkApp('recordedArrival', app), `app:${key}`);
  const arrive = (settle: () => void): void =>
    completeAsync(app, `app:${key}`, () => {
      app._queue.markLatest();
      settle();
    });
  return new Promise((resolve, reject) => {
    Promise.resolve(promise).then(
      (result) => arrive(() => resolve(result)),
      (error: unknown) => arrive(() => reject(error)),
    );
  });
}
