import type { SourceHost } from './source-host.js';

export type ModeCall = 'setFullscreen' | 'setPointerLock';

/**
 * Tells from the document's events how a request for fullscreen or pointer lock ended. No browser gives a promise for
 * leaving pointer lock, and Safari before 18.4 gives none for entering it. Closing the window ends the wait.
 */
export function waitForMode({ page, cleanup }: SourceHost, call: ModeCall, isDone: () => boolean): Promise<void> {
  const mode = call === 'setFullscreen' ? 'fullscreen' : 'pointerlock';
  let stops: (() => void)[] = [];
  return new Promise<void>((resolve, reject) => {
    const refuse = (): void => reject(new Error(`${call}: the browser refused. Call it during a user's gesture.`));
    stops = [
      cleanup.listenTo(page.document, `${mode}change`, () => isDone() && resolve()),
      cleanup.listenTo(page.document, `${mode}error`, refuse),
      cleanup.add(resolve),
    ];
    if (isDone()) resolve();
  }).finally(() => {
    for (const stop of stops) stop();
  });
}
