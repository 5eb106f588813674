import { isHidden } from '../browser/focus.js';
import type { SourceHost } from '../browser/source-host.js';

/** Browsers differ in which of these counts as a gesture. */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'click', 'keydown'];

/** Owns the `AudioContext`, and keeps it running whenever the browser allows and the page is showing. */
export class AudioContextOwner {
  /** Made at the first gesture, because one made earlier earns a warning and cannot run. */
  context: AudioContext | undefined;
  readonly #host: SourceHost;
  readonly #onRunning: () => void;
  #isClosed = false;

  constructor(host: SourceHost, onRunning: () => void) {
    const { page, cleanup } = host;
    this.#host = host;
    this.#onRunning = onRunning;
    // These stay for good, since a call or an alarm can stop the context at any time. They capture at the top of the
    // page, so that they hear a gesture whoever handles it.
    const onGesture = (event: Event): void => {
      if (!page.navigator.userActivation) return event.isTrusted ? this.wake() : undefined;
      this.wakeIfAllowed();
    };
    for (const type of GESTURES) cleanup.listen(page, type, onGesture, { capture: true, passive: true });
    cleanup.listen(page.document, 'visibilitychange', () => {
      if (isHidden(page.document)) this.context?.suspend().catch(ignore);
      else if (this.context) this.wake();
    });
    cleanup.add(() => {
      this.#isClosed = true;
      this.context?.close().catch(ignore);
      this.context = undefined;
    });
  }

  get isRunning(): boolean {
    return this.context?.state === 'running';
  }

  wakeIfAllowed(): void {
    if (this.#host.page.navigator.userActivation?.hasBeenActive) this.wake();
  }

  wake(): void {
    const { page, cleanup } = this.#host;
    if (this.#isClosed || this.isRunning || isHidden(page.document) || typeof AudioContext === 'undefined') return;
    if (!this.context) {
      this.context = new AudioContext();
      cleanup.listen(this.context, 'statechange', () => this.#settle());
    }
    if (this.isRunning) this.#settle();
    else this.context.resume().catch(ignore);
  }

  #settle(): void {
    if (!this.isRunning) return;
    // The page can be hidden while a request to resume is on its way.
    if (isHidden(this.#host.page.document)) this.context?.suspend().catch(ignore);
    else this.#onRunning();
  }
}

/** A refusal needs no answer: the next gesture asks again. */
function ignore(): void {}
