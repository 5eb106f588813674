import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { HttpError } from './http-error.js';

/** The headers of every response. Other sites may not frame, embed or script the page, and get no `Referer` from it. */
export const GUARD_HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
};

const REMEDY = 'Open the URL that "hazel-web edit" has printed.';

/** Returns the request's URL. Throws if the request names another host or comes from another site. */
export function checkedUrlOf({ headers, method, socket, url = '' }: IncomingMessage): URL {
  const origins = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).origin);
  const origin = `http://${headers.host}`;
  if (!origins.includes(origin) || !url.startsWith('/')) throw new HttpError(403, `The host is wrong. ${REMEDY}`);

  // Browsers send no Origin with a page's own GET. A link in a web terminal opens the page from another site.
  const isOwnOrigin = headers.origin === undefined ? method === 'GET' || method === 'HEAD' : headers.origin === origin;
  const isOtherSite = /^(cross|same)-site$/.test(String(headers['sec-fetch-site']));
  if (!isOwnOrigin || (isOtherSite && headers['sec-fetch-dest'] !== 'document'))
    throw new HttpError(403, `Only the editor's own page may ask this. ${REMEDY}`);
  return new URL(origin + url);
}

/** Whether the first part of a URL's path is the token. */
export function hasToken({ pathname }: URL, token: string): boolean {
  const [given, wanted] = [Buffer.from(pathname.split('/')[1]), Buffer.from(token)];
  return given.length === wanted.length && timingSafeEqual(given, wanted);
}

/** A game's URL such as `/assets/hero.png` has no token, so the token must be in the URL of the page that asks. */
export function checkReferer({ headers: { referer = '' } }: IncomingMessage, { origin }: URL, token: string): void {
  if (!referer.startsWith(`${origin}/`) || !hasToken(new URL(referer), token))
    throw new HttpError(403, `The token is missing or wrong. ${REMEDY}`);
}
