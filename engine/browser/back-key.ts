import type { AppWindow } from '../core/app-window.js';
import { BackPressedEvent } from '../events/device-events.js';
import { CanvasWindow } from './canvas-window.js';

/** The key in `history.state` that marks the extra entry, which a back press pops in place of leaving the page. */
const GUARD = 'hazelBackGuard';

/** For each page, its apps in the order that they enabled the key. Each function asks one app to handle a press. */
const handlersByPage = /* @__PURE__ */ new WeakMap<Window, Set<() => boolean>>();
/** The `popstate` events that were dealt with. Each app has a listener, but history must move only once. */
const handledEvents = /* @__PURE__ */ new WeakSet<Event>();

/**
 * Makes the phone's back key, and the browser's, send `BackPressedEvent`. If no layer handles it, or the app closes
 * in answer, the browser goes back as usual. Returns a function that turns it off.
 */
export function enableBackKey(window: AppWindow): () => void {
  if (!(window instanceof CanvasWindow)) return () => undefined;
  const { page, cleanup, send } = window._host;
  const { history } = page;
  const handlers = handlersByPage.get(page) ?? new Set();
  handlersByPage.set(page, handlers);
  /** False after an unhandled press. With no earlier page the user stays, and the page may push over the guard entry. */
  let isGuardNext = true;

  function pushGuard(): void {
    isGuardNext = true;
    if (history.state?.[GUARD] === 'guard') return;
    history.replaceState({ ...history.state, [GUARD]: 'base' }, '');
    history.pushState({ ...history.state, [GUARD]: 'guard' }, '');
  }

  function handleBack(): boolean {
    const event = new BackPressedEvent();
    send(event);
    return event.handled && handlers.has(handleBack);
  }

  const stopListening = cleanup.listenTo(page, 'popstate', (event) => {
    const { state } = history;
    if (state?.[GUARD] === 'guard') isGuardNext = true;
    // Other entries belong to the page's own links and routing.
    if (state?.[GUARD] !== 'base' || handledEvents.has(event)) return;
    handledEvents.add(event);
    if (![...handlers].some((each) => each())) {
      isGuardNext = false;
      history.back();
    } else if (isGuardNext && history.state === state) {
      // A new entry without a new gesture would make Chromium's back button skip the whole page.
      history.forward();
    } else pushGuard();
  });
  handlers.add(handleBack);
  pushGuard();

  // The spare entry stays: going back here would race with an app that starts again at once, which reuses the entry.
  return cleanup.add(() => {
    handlers.delete(handleBack);
    stopListening();
  });
}
