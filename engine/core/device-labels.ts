// What the platform tells of the labels on the player's keyboard and pads. A recording keeps each answer.

import type { Application } from './application.js';
import { checkApp } from './check-app.js';
import { beginAsync, completeAsync, readValue } from './external-inputs.js';
import { type PadStyle, padStyleOf } from './key-names.js';

type LayoutMap = Pick<ReadonlyMap<string, string>, 'get'>;

/** A page with the Keyboard Map API, which only some browsers have. */
type Page = Window & { readonly navigator: { readonly keyboard?: { getLayoutMap?(): Promise<LayoutMap> } } };

/** The keys whose character a layout decides. The digits keep their names, even where they take Shift. */
const WRITING_KEY = /^(Key[A-Z]|Bracket|Intl|Back(quote|slash)|Minus|Equal|Semicolon|Quote|Comma|Period|Slash)/;

/** For each app that has asked for the layout: the layout, once the browser has given it. */
const layouts = /* @__PURE__ */ new WeakMap<Application, LayoutMap | undefined>();

/** Only a `CanvasWindow` has a page to ask. */
const pageOf = (app: Application): Page | undefined =>
  (app.window as { readonly _host?: { readonly page: Page } })._host?.page;

/**
 * Asks the browser for the keyboard's layout, so that `controlName` gives each key's label. The promise settles when the
 * browser has answered, or at once if it cannot tell. Call it again after the player may have switched layouts.
 */
export function loadKeyboardLayout(app: Application): Promise<void> {
  checkApp('loadKeyboardLayout', app);
  beginAsync(app, 'keyboardLayout');
  return fetchLayout(app).then(() => new Promise((resolve) => completeAsync(app, 'keyboardLayout', resolve)));
}

async function fetchLayout(app: Application): Promise<void> {
  layouts.set(app, layouts.get(app));
  try {
    const layout = await pageOf(app)?.navigator.keyboard?.getLayoutMap?.();
    layouts.set(app, layout);
    if (layout && !app.isClosed) app.requestFrame();
  } catch {
    // A frame's permissions policy can forbid the call. The keys then keep their US names.
  }
}

/** The character on a key, or an empty string if the key has none or the layout is not known yet. */
export function keyLabelOf(app: Application, code: string): string {
  if (!WRITING_KEY.test(code)) return '';
  if (!layouts.has(app)) void fetchLayout(app);
  const label = readValue(app, `keyLabel:${code}`, () => layouts.get(app)?.get(code)?.trim() ?? '');
  // The capital of ß is two letters, and that of µ is Greek.
  return /^[\xdf\xb5]$/.test(label) ? label : label.toUpperCase();
}

/** The style of a pad, or of the first that is plugged in. It is Xbox's if nothing tells otherwise. */
export function connectedPadStyleOf(app: Application, pad = app.window._gamepads[0] ?? 0): PadStyle {
  return readValue(app, `padStyle:${pad}`, () => {
    try {
      return padStyleOf(pageOf(app)?.navigator.getGamepads()[pad]?.id ?? '');
    } catch {
      return 'xbox'; // An insecure page has no such function, and a frame's permissions policy can forbid it.
    }
  });
}
