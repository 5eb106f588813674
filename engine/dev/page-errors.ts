import { SaveError } from '../saves/save-error.js';

/** Calls back with each error that no code on the page has caught, until the signal aborts. */
export function watchPageErrors(onError: (error: unknown) => void, signal: AbortSignal): void {
  // An event with no error is a notice from the browser, such as that of a `ResizeObserver` loop.
  window.addEventListener('error', ({ error }) => error && onError(error), { signal });
  window.addEventListener('unhandledrejection', ({ reason }) => isRefusal(reason) || onError(reason), { signal });
}

/** A replay has no user's gesture and writes no save, so it is refused things that the live run was allowed. */
function isRefusal(reason: unknown): boolean {
  if (reason instanceof SaveError) return reason.kind === 'aborted';
  return reason instanceof DOMException && ['NotAllowedError', 'SecurityError', 'AbortError'].includes(reason.name);
}
