// External inputs are what an app learns other than through events: values that it reads from the platform, and the
// moments at which asynchronous work ends. They pass through here so that a recorder can note them and a replay supply them.
import type { SystemList } from './system-list.js';

/** Supplies external inputs in place of the platform. Each method serves the function of the same name below. */
export interface ExternalInputs {
  /** True while a recording is played, when nothing should be saved for good. */
  readonly isReplaying: boolean;
  /** True while a replay seeks, when nothing should be shown or heard. */
  readonly isSeeking: boolean;
  /** False for work whose result the replay cannot supply, because a changed game has begun it. */
  hasResultOf(key: string): boolean;
  readValue<Value>(key: string, fromPlatform: () => Value): Value;
  beginAsync(key: string): void;
  completeAsync(key: string, deliver: () => void): void;
}

/** An Application, or its window. A window has no systems until it has an app. */
interface SystemOwner {
  readonly _systems: SystemList | undefined;
}

/** Reads a value that the platform supplies, such as a saved setting. The value must survive JSON. */
export function readValue<Value>({ _systems: systems }: SystemOwner, key: string, fromPlatform: () => Value): Value {
  const value = systems?.inputSource ? systems.inputSource.readValue(key, fromPlatform) : fromPlatform();
  systems?.notifyObservers('valueRead', key, value);
  return value;
}

/** Announces work, such as a download, that will end in `completeAsync` with this key whether it succeeds or fails. */
export function beginAsync({ _systems: systems }: SystemOwner, key: string): void {
  systems?.inputSource?.beginAsync(key);
}

/** Calls `deliver` to tell the app that the work has ended: at once, or in a replay at the recorded moment. */
export function completeAsync({ _systems: systems }: SystemOwner, key: string, deliver: () => void): void {
  const complete = (): void => {
    systems?.notifyObservers('asyncCompleted', key);
    deliver();
  };
  if (systems?.inputSource) systems.inputSource.completeAsync(key, complete);
  else complete();
}
