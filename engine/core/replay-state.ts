import type { Application } from './application.js';
import { checkApp } from './check-app.js';

/**
 * Whether a recording is being played on the app. Skip what must not happen twice, such as sending a score to a server.
 * The game's own state must not depend on the answer.
 */
export function isReplaying(app: Application): boolean {
  return checkApp('isReplaying', app)._systems.inputSource?.isReplaying ?? false;
}

/** Whether a replay is seeking, when nobody sees or hears the app. Work that only updates the page can wait. */
export function isSeeking(app: Application): boolean {
  return checkApp('isSeeking', app)._systems.inputSource?.isSeeking ?? false;
}
