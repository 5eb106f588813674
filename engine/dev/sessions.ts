import { appCreatedHooks } from '../core/app-observer.js';
import { Application } from '../core/application.js';
import { checkEventClasses } from '../diagnostics/replay/event-codec.js';
import { showNotice } from './notice.js';
import { Session, type SessionOptions } from './session.js';

/** A tool's wish for a session with each app that is made on a canvas. */
export interface SessionRequest extends SessionOptions {
  /** Undefined for any canvas, one app at a time. */
  readonly canvas: HTMLCanvasElement | undefined;
  /** The key that starts afresh, for the notice to name. */
  readonly key?: string;
  /** Called from the app's constructor. */
  onSession(session: Session): void;
}

const requests = /* @__PURE__ */ new Set<SessionRequest>();
const sessions = /* @__PURE__ */ new WeakMap<Application, Session>();
/** The app that a request with no canvas is serving. */
let servedApp: Application | undefined;

/** All the requests for one canvas share a session. Returns a function that withdraws the request. */
export function requestSessions(request: SessionRequest): () => void {
  checkEventClasses(request.events ?? []);
  requests.add(request);
  appCreatedHooks.set(Application, startSession);
  return () => void requests.delete(request);
}

export const sessionOf = (app: Application): Session | undefined => sessions.get(app);

function startSession(app: Application): void {
  const { canvas } = app.window;
  const isFirst = !servedApp || servedApp.isClosed;
  const matches = [...requests].filter((request) => (request.canvas ? request.canvas === canvas : isFirst));
  if (!canvas || matches.length === 0) return;
  if (matches.some((request) => !request.canvas)) servedApp = app;
  const session = new Session(app, canvas, {
    keepsPlace: matches.some(({ keepsPlace }) => keepsPlace),
    events: matches.flatMap(({ events = [] }) => events),
    schemas: [...new Set(matches.flatMap(({ schemas = [] }) => schemas))],
  });
  sessions.set(app, session);
  if (session.recorder) showNotice(session, matches.findLast(({ key }) => key)?.key);
  for (const request of matches) request.onSession(session);
}
