import { isHidden } from '../browser/focus.js';
import type { SourceHost } from '../browser/source-host.js';

/** Browsers differ in which of these events count as a user gesture. */
export const GESTURES: readonly string[] = ['pointerdown', 'pointerup', 'touchend', 'click', 'keydown'];

/** Owns the `AudioContext`, and keeps it running whenever the browser allows and the page is visible. */
export class AudioContextOwner {
  /** Created at the first gesture, because a context created earlier logs a warning and cannot run. */
  context: AudioContext | undefined;
  readonly #host: SourceHost;
  readonly #onRunning: () => void;
  #isClosed = false;

  constructor(host: SourceHost, onRunning: () => void) {
    const { page, cleanup } = host;
    this.#host = host;
    this.#onRunning = onRunning;
    // The listeners stay until the window closes, because a phone call or an alarm can stop the context at any time.
    // They capture at the top of the page, so they see a gesture whichever element handles it.
    const onGesture = (event: Event): void => {
      if (!page.navigator.userActivation) return event.isTrusted ? this.resume() : undefined;
      this.resumeIfAllowed();
    };
    for (const type of GESTURES) cleanup.listenTo(page, type, onGesture, { capture: true, passive: true });
    cleanup.listenTo(page.document, 'visibilitychange', () => {
      if (isHidden(page.document)) this.context?.suspend().catch(ignore);
      else if (this.context) this.resume();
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

  resumeIfAllowed(): void {
    if (this.#host.page.navigator.userActivation?.hasBeenActive) this.resume();
  }

  resume(): void {
    const { page, cleanup } = this.#host;
    if (this.#isClosed || this.isRunning || isHidden(page.document) || typeof AudioContext === 'undefined') return;
    if (!this.context) {
      this.context = new AudioContext();
      cleanup.listenTo(this.context, 'statechange', () => this.#onStateChange());
    }
    if (this.isRunning) this.#onStateChange();
    else this.context.resume().catch(ignore);
  }

  #onStateChange(): void {
    if (!this.isRunning) return;
    // The page may have been hidden while the request to resume was pending.
    if (isHidden(this.#host.page.document)) this.context?.suspend().catch(ignore);
    else this.#onRunning();
  }
}

/** A rejected request needs no handling, because the next gesture tries again. */
function ignore(): void {}
