import type { SceneContext } from './node-data.js';

/** Errors from hooks that ran outside an attached scene, where no Application can take them. */
const pendingErrors: unknown[] = [];
let depth = 0;

/** Runs a change of several steps. An error from a hook waits until the change is complete. */
export function runChange(context: SceneContext | undefined, change: () => void): void {
  if (context?.isRunning) return context.runDeferred(change);
  depth++;
  try {
    change();
  } finally {
    depth--;
  }
  if (depth > 0 || pendingErrors.length === 0) return;
  const errors = pendingErrors.splice(0);
  throw errors.length === 1 ? errors[0] : new AggregateError(errors, errors.map(String).join('\n'));
}

/** Calls a user's hook. Outside an attached scene it must be called within `runChange`, which rethrows its error. */
export function tryCall(context: SceneContext | undefined, hook: () => void): void {
  try {
    hook();
  } catch (error) {
    reportHookError(context, error);
  }
}

/** Does with a hook's error what `tryCall` does. */
export function reportHookError(context: SceneContext | undefined, error: unknown): void {
  if (context && depth === 0) context.reportError(error);
  // A hook has attached the scene during this change. Between frames, reporting an error may rethrow it at once.
  else if (context?.isRunning) tryCall(undefined, () => context.reportError(error));
  else pendingErrors.push(error);
}
