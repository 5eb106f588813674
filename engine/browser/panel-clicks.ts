import { Cleanup } from './cleanup.js';
import { isOwn } from './keyboard-focus.js';
import type { PanelBox } from './panel-box.js';
import type { SourceHost } from './source-host.js';

/** In milliseconds. It is the default of Windows and macOS, and a page cannot read the user's own. */
const DOUBLE_CLICK_TIME = 500;
/** CSS pixels between the two presses of a double click, and of a double tap. */
const [MOUSE_REACH, TOUCH_REACH] = [10, 30];

/**
 * Keeps a click that was meant for another layer from a panel that has just appeared, and the reverse. A press that is
 * kept from the canvas never becomes an event, so a replay needs no such rule.
 */
export class PanelClicks {
  /** When the panel appeared or was uncovered, on the clock of `Event.timeStamp`, and the presses in it since then. */
  #shownAt = 0;
  #presses = 0;
  /** The latest press or release in the panel, unless a key has been pressed since. */
  #latest: PointerEvent | undefined;

  constructor(
    private readonly box: PanelBox,
    private readonly host: SourceHost,
    cleanup: Cleanup,
  ) {
    const listen = (type: string, listener: (event: PointerEvent) => void): void =>
      void cleanup.listenTo(box.element, type, listener, { capture: true });
    this.reset();
    listen('pointerdown', () => this.#presses++);
    for (const type of ['pointerdown', 'pointerup']) listen(type, (event) => (this.#latest = event));
    listen('keydown', () => (this.#latest = undefined));
    // `detail` counts the clicks in a row, wherever they began. A tap on the canvas is clicked on what lies there afterwards.
    for (const type of ['mousedown', 'mouseup', 'click', 'dblclick']) {
      listen(type, (event) => {
        if (event.isTrusted && event.detail > this.#presses && event.timeStamp < this.#shownAt + DOUBLE_CLICK_TIME)
          swallow(event);
      });
    }
  }

  reset(): void {
    this.#shownAt = this.host.page.performance.now();
    this.#presses = 0;
  }

  /** Call it as the panel leaves. If a click closed the panel, a second click there is kept from what the panel hid. */
  guardClosingClick(): void {
    const { page, cleanup } = this.host;
    const click = this.#latest;
    if (!click || page.performance.now() > click.timeStamp + DOUBLE_CLICK_TIME) return;
    const { layers } = this.box.layer.app;
    const known = new WeakSet(layers);
    const reach = click.pointerType === 'mouse' ? MOUSE_REACH : TOUCH_REACH;
    const isRepeat = ({ timeStamp, clientX, clientY, target }: PointerEvent): boolean =>
      timeStamp < click.timeStamp + DOUBLE_CLICK_TIME &&
      Math.max(Math.abs(clientX - click.clientX), Math.abs(clientY - click.clientY)) <= reach &&
      isOwn(this.host, target) &&
      // A modal layer that has opened since may be the next page of a conversation, which players click through quickly.
      ![...layers].some((layer) => layer.modal && !known.has(layer));

    const root = this.host.canvas.getRootNode();
    const listeners = new Cleanup();
    const stopListening = cleanup.add(() => listeners.run());
    let isSwallowing = false;
    const onPress = (event: PointerEvent): void => {
      isSwallowing = !isSwallowing && isRepeat(event);
      if (isSwallowing) swallow(event);
      else stopListening();
    };
    // A press whose default was prevented still ends in a click, which another panel would act on.
    const onClick = (event: MouseEvent): void => {
      if (!isSwallowing || event.detail === 0) return;
      swallow(event);
      stopListening();
    };
    listeners.listenTo(root, 'pointerdown', onPress, { capture: true });
    listeners.listenTo(root, 'click', onClick, { capture: true });
  }
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
