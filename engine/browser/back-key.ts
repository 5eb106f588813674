import type { AppWindow } from '../core/app-window.js';
import { BackPressedEvent } from '../events/device-events.js';
import { CanvasWindow } from './canvas-window.js';

/** Marks the history entry that stands between the user and leaving. */
const GUARD = 'hazelBackGuard';

/**
 * Makes the phone's back key, and the browser's, send `BackPressedEvent`. If no layer handles it, or the app closes
 * in answer, the browser goes back as usual. Returns a function that turns it off.
 */
export function enableBackKey(window: AppWindow): () => void {
  if (!(window instanceof CanvasWindow)) return () => undefined;
  const { page, cleanup, send } = window._host;
  const { history } = page;
  const isGuarded = (): boolean => history.state?.[GUARD] === 'guard';
  let isEnabled = true;

  function guard(): void {
    if (isGuarded()) return;
    history.replaceState({ ...history.state, [GUARD]: 'base' }, '');
    history.pushState({ ...history.state, [GUARD]: 'guard' }, '');
  }

  const stopListening = cleanup.listen(page, 'popstate', () => {
    // Other entries belong to the page's own links and routing.
    if (history.state?.[GUARD] !== 'base') return;
    const event = new BackPressedEvent();
    send(event);
    if (event.handled && isEnabled) guard();
    else history.back();
  });
  guard();

  // The spare entry stays: going back here would race with an app that starts again at once, and it reuses the entry.
  return cleanup.add(() => {
    isEnabled = false;
    stopListening();
  });
}
