import { findCanvas } from '../browser/canvas-options.js';
import { checkKeys, describe } from '../checks/checks.js';
import { messageOf } from '../diagnostics/common/describe.js';
import type { OwnEventClass } from '../diagnostics/replay/event-codec.js';
import type { KeyCode } from '../events/key-code.js';
import type { SchemaList } from '../schema/schema.js';
import { showEarlyFailure } from './notice.js';
import { watchPageErrors } from './page-errors.js';
import { onPageKey } from './page-key.js';
import type { Session } from './session.js';
import { requestSessions } from './sessions.js';

/** Options for `keepPlace`. */
export interface KeepPlaceOptions {
  /** The key that starts afresh. The app never gets that key. `F8` by default. */
  key?: KeyCode;
  /** Your own event classes, for events that are sent from outside the app's callbacks. */
  events?: readonly OwnEventClass[];
  /** The schemas of your own classes, for edits that were made in the inspector. */
  schemas?: SchemaList;
}

/** What `keepPlace` returns, for a dev server's client to reload the page with. */
export interface PlaceKeeper {
  /** Reloads the page after an edit. Unlike other reloads by a script, it is never taken for a loop. */
  readonly reload: () => void;
  /** Forgets the run, and reloads the page. */
  readonly startAfresh: () => void;
}

/** The key that the latest call has named. */
let afreshKey: KeyCode = 'F8';

/**
 * Records the app that is made on a canvas, and after a reload of the page replays it to where it was. Call it before
 * creating the app, and only in development. With no canvas, it takes the first app on any canvas.
 */
export function keepPlace(canvasOrSelector?: HTMLCanvasElement | string, options: KeepPlaceOptions = {}): PlaceKeeper {
  checkKeys('keepPlace', options, ['key', 'events', 'schemas']);
  if (typeof document === 'undefined') throw new Error('keepPlace: there is no page here. Call it only in a browser.');
  const { key, events, schemas = [] } = options;
  if (!Array.isArray(schemas)) throw new TypeError(`keepPlace: schemas must be a list, but got ${describe(schemas)}.`);
  const canvas = canvasOrSelector === undefined ? undefined : findCanvas(canvasOrSelector);
  let latest: Session | undefined;
  const startAfresh = (): void => (latest ? latest.restart({}) : location.reload());
  const beforeApp = new AbortController();
  afreshKey = key ?? afreshKey;
  requestSessions({
    canvas,
    events,
    schemas,
    keepsPlace: true,
    key: afreshKey,
    onSession(session) {
      latest = session;
      beforeApp.abort();
      onPageKey(window, afreshKey, startAfresh, session.signal);
    },
  });
  watchPageErrors(
    (error) => document.querySelector('.hazel-place') ?? showEarlyFailure(messageOf(error), beforeApp.signal),
    beforeApp.signal,
  );
  return {
    startAfresh,
    reload() {
      latest?.keeper.expectEdit();
      location.reload();
    },
  };
}
