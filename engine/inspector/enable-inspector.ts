import { findCanvas } from '../browser/canvas-options.js';
import { checkKeys } from '../checks/checks.js';
import type { Application } from '../core/application.js';
import { isLayerPushed } from '../core/layer-stack-controller.js';
import { onPageKey } from '../dev/page-key.js';
import type { Session } from '../dev/session.js';
import { requestSessions } from '../dev/sessions.js';
import type { OwnEventClass } from '../diagnostics/replay/event-codec.js';
import type { KeyCode } from '../events/key-code.js';
import type { SchemaList } from '../schema/schema.js';
import { Inspector } from './inspector.js';

/** Options for `enableInspector`. */
export interface EnableInspectorOptions {
  /** The key that opens and closes the inspector. The app never gets that key. `Backquote` by default. */
  key?: KeyCode;
  /** Where the panel goes. By default it floats at the top right of the page. */
  container?: HTMLElement;
  /** Your own event classes, for replays. */
  events?: readonly OwnEventClass[];
  /** The schemas of your own classes, for the property panel. */
  schemas?: SchemaList;
  /** The config that a saved test imports, as a path from the project's folder. `hazel-web.config.js` by default. */
  config?: string;
}

/**
 * Puts an `Inspector` on a key, for the next app on that canvas, and lets it record and replay. Call it before creating
 * the app. Returns a function that does what the key does. The key stops working when the app closes.
 */
export function enableInspector(
  canvasOrSelector: HTMLCanvasElement | string,
  options: EnableInspectorOptions = {},
): () => void {
  checkKeys('enableInspector', options, ['key', 'container', 'events', 'schemas', 'config']);
  const { key = 'Backquote', container, events, schemas, config } = options;
  const canvas = findCanvas(canvasOrSelector);
  const inspector = new Inspector({ container, schemas, config });
  const closing = new AbortController();
  let app: Application | undefined;

  const toggle = (): void => {
    if (!app)
      throw new Error('enableInspector: no app has been made on this canvas since. Call it before creating the app.');
    if (isLayerPushed(inspector)) app.popOverlay(inspector);
    else if (!app.isClosed) app.pushOverlay(inspector);
  };
  const withdraw = requestSessions({
    canvas,
    events,
    schemas,
    onSession(session) {
      withdraw();
      app = session.app;
      app._systems.add({ onClose: () => closing.abort() });
      // The panel was open before the reload. It would slow a seek, so it waits for the end.
      if (session.toolState !== undefined) afterSeeking(session, () => isLayerPushed(inspector) || toggle());
    },
  });
  onPageKey(canvas.ownerDocument.defaultView ?? window, key, toggle, closing.signal);
  return toggle;
}

/** Calls back once, at the earliest after the constructor of the app has finished. */
function afterSeeking(session: Session, callback: () => void): void {
  const check = (): void => {
    if (session.state === 'seeking') return;
    unsubscribe();
    callback();
  };
  const unsubscribe = session.changes.add(check);
  queueMicrotask(check);
}
