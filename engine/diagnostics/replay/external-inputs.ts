import { checkFunction } from '../../checks/checks.js';
import type { Application } from '../../core/application.js';
import type { ExternalInputs } from '../../core/external-inputs.js';
import { checkApp } from '../common/observers.js';

/** Lets everything through. */
export const PASS_THROUGH: ExternalInputs = {
  isReplaying: false,
  beginAsync() {},
  readValue: (_key, fromPlatform) => fromPlatform(),
  completeAsync: (_key, deliver) => deliver(),
};

/** Returns what `read` does, such as the date. A recording keeps it under `key`, so it must survive JSON. */
export function recordedValue<Value>(app: Application, key: string, read: () => Value): Value {
  checkFunction('recordedValue: read', read);
  return (checkApp('recordedValue', app)._externalInputs ?? PASS_THROUGH).readValue(`app:${key}`, read);
}

/**
 * Settles as `promise` does, such as a download of your own. A recording keeps the moment under `key`, and a replay
 * holds the promise back until then. The result is not kept: pass it through `recordedValue` if it can change.
 */
export function recordedArrival<Result>(app: Application, key: string, promise: PromiseLike<Result>): Promise<Result> {
  checkApp('recordedArrival', app)._externalInputs?.beginAsync(`app:${key}`);
  const arrive = (settle: () => void): void =>
    (app._externalInputs ?? PASS_THROUGH).completeAsync(`app:${key}`, () => {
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
