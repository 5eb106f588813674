import { KeyCancelledEvent, KeyPressedEvent } from '../events/key-events.js';
import type { Cleanup } from './cleanup.js';
import { belongsToElement } from './element-keys.js';
import type { SourceHost } from './source-host.js';

/** Shares the keys between a panel's focused control and the app. */
export class PanelKeys {
  /** Whether the panel was last operated with a pointer, and not with a key. */
  isPointerLatest = false;
  /** The codes of the keys that went down in the panel. Any other key was already held when focus came in. */
  readonly #pressedHere = new Set<string>();

  constructor(element: HTMLElement, host: SourceHost, cleanup: Cleanup) {
    // With no overlays, the panel's controls count as the page's, and keep the keys that those keep.
    const asPage: SourceHost = { ...host, overlays: new Set() };
    const isForPanel = (event: KeyboardEvent): boolean =>
      event.key === 'Tab' || (event.key !== 'Escape' && event.target !== element && belongsToElement(asPage, event));

    const ignoreIfHeld = (event: KeyboardEvent): void => {
      if (event.type === 'keydown' && !event.repeat) {
        this.#pressedHere.add(event.code);
        this.isPointerLatest = false;
      }
      const isHeld = !this.#pressedHere.has(event.code);
      if (event.type === 'keyup') this.#pressedHere.delete(event.code);
      // A held Tab goes on through the page, and a soft keyboard's keys have no code.
      if (!isHeld || !event.code || event.key === 'Tab' || !isForPanel(event)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    // The key that opens a panel sends its keypress to the control that has just got focus.
    for (const type of ['keydown', 'keypress', 'keyup'])
      cleanup.listenTo(element, type, ignoreIfHeld, { capture: true });
    cleanup.listenTo(element, 'pointerdown', () => (this.isPointerLatest = true), { capture: true });

    cleanup.listenTo(element, 'keydown', (event: KeyboardEvent) => {
      if (isForPanel(event)) return event.stopPropagation();
      if (event.key !== 'Escape' || event.repeat || event.isComposing || event.defaultPrevented) return;
      // The window leaves every key to a text area or a list, and Escape must still close the panel from there.
      if (!belongsToElement(host, event)) return;
      event.stopPropagation();
      host.send(new KeyPressedEvent('Escape', event), new KeyCancelledEvent('Escape', event));
    });
  }

  /** Treats the keys that are down now as held from before. */
  reset(): void {
    this.#pressedHere.clear();
  }
}
