import type { Cleanup } from './cleanup.js';

/** Keeps the keyboard's focus among an element's children while a modal panel is on top. */
export class FocusTrap {
  /** The tab stop after the children. Insert them before it. */
  readonly end: HTMLElement;
  readonly #stops: readonly HTMLElement[];
  #panel: { takeFocus(): void } | undefined;

  constructor(root: HTMLElement, canvas: HTMLCanvasElement, cleanup: Cleanup) {
    // The browser decides the order of tabbing, and these two stops catch the focus as it leaves at either end.
    this.#stops = [0, 1].map(() => root.appendChild(root.ownerDocument.createElement('span')));
    this.end = this.#stops[1];
    for (const stop of this.#stops) {
      cleanup.listenTo(stop, 'focus', ({ relatedTarget }: FocusEvent) => {
        const controls = tabStopsIn(root).filter((each) => !this.#stops.includes(each));
        const isBackwards = root.contains(relatedTarget as Node | null) !== (stop === this.end);
        if (!focusFirst(isBackwards ? controls.reverse() : controls)) this.#panel?.takeFocus();
      });
    }
    cleanup.listenTo(canvas, 'focus', () => this.#panel?.takeFocus());
    cleanup.listenTo(canvas, 'pointerdown', () => this.#panel?.takeFocus());
    // The default of a press beside the panel would move focus out of it.
    cleanup.listenTo(canvas, 'mousedown', (event) => this.#panel && event.preventDefault());
  }

  /** The modal panel that no other layer covers, if there is one. Setting it brings stray focus back. */
  set panel(panel: { takeFocus(): void } | undefined) {
    this.#panel = panel;
    for (const stop of this.#stops) {
      if (panel) stop.tabIndex = 0;
      else stop.removeAttribute('tabindex');
    }
    panel?.takeFocus();
  }
}

/** The elements that Tab may visit, in open shadow roots too. Some may be hidden, disabled or inert. */
export function tabStopsIn(parent: ParentNode): HTMLElement[] {
  return [...parent.querySelectorAll<HTMLElement>('*')].flatMap((each) => [
    ...(each.tabIndex >= 0 || each.contentEditable === 'true' ? [each] : []),
    ...(each.shadowRoot ? tabStopsIn(each.shadowRoot) : []),
  ]);
}

/** Focuses the first of the elements that the browser lets have focus. Returns false if there is none. */
export function focusFirst(elements: readonly (HTMLElement | null | undefined)[], preventScroll = false): boolean {
  return elements.some((element) => {
    element?.focus({ preventScroll });
    return element && (element.getRootNode() as Partial<DocumentOrShadowRoot>).activeElement === element;
  });
}
