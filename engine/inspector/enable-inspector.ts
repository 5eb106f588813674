import { findCanvas } from '../browser/canvas-options.js';
import { checkKeys } from '../checks/checks.js';
import type { Application } from '../core/application.js';
import { isLayerPushed } from '../core/layer-stack-controller.js';
import { awaitApp } from '../diagnostics/common/observers.js';
import type { OwnEventClass } from '../diagnostics/replay/event-codec.js';
import type { KeyCode } from '../events/key-code.js';
import { Inspector } from './inspector.js';
import { Session } from './session.js';

/** Options for `enableInspector`. */
export interface EnableInspectorOptions {
  /** The key that opens and closes the inspector. The app never gets that key. `Backquote` by default. */
  key?: KeyCode;
  /** Where the panel goes. By default it floats at the top right of the page. */
  container?: HTMLElement;
  /** Your own event classes, for replays. */
  events?: readonly OwnEventClass[];
}

/**
 * Puts an `Inspector` on a key, for the next app on that canvas, and lets it record and replay. Call it before creating
 * the app. Returns a function that does what the key does. The key stops working when the app closes.
 */
export function enableInspector(
  canvasOrSelector: HTMLCanvasElement | string,
  options: EnableInspectorOptions = {},
): () => void {
  checkKeys('enableInspector', options, ['key', 'container', 'events']);
  const { key = 'Backquote', container, events } = options;
  const canvas = findCanvas(canvasOrSelector);
  const page = canvas.ownerDocument.defaultView ?? window;
  const inspector = new Inspector({ container });
  const session = new Session(canvas, events);
  inspector._session = session;
  let app: Application | undefined;

  const toggle = (): void => {
    if (!app)
      throw new Error('enableInspector: no app has been made on this canvas since. Call it before creating the app.');
    if (isLayerPushed(inspector)) app.popOverlay(inspector);
    else if (!app.isClosed) app.pushOverlay(inspector);
  };
  const onKey = (event: KeyboardEvent): void => {
    const isTyping = (event.composedPath()[0] as Partial<Element>).matches?.('input, textarea, [contenteditable]');
    if (event.code !== key || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    event.stopImmediatePropagation();
    event.preventDefault();
    if (!event.repeat) toggle();
  };

  page.addEventListener('keydown', onKey, true);
  awaitApp(canvas, (made) => {
    app = made;
    made._systems.add({ onClose: () => page.removeEventListener('keydown', onKey, true) });
    // The microtask runs after the constructor of the app has finished.
    if (session.recorder ?? session.replay) queueMicrotask(toggle);
  });
  return toggle;
}
