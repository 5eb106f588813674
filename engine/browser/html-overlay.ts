import { describe } from '../checks/checks.js';
import type { Rect, RectLike } from '../math/rect.js';
import { coverCanvas, toCanvasBox, watchCanvasBox } from './canvas-box.js';
import { CanvasWindow } from './canvas-window.js';
import { Cleanup } from './cleanup.js';
import { focusedElement, isOwn, ownsKeys } from './keyboard-focus.js';

/**
 * An HTML element that lies over a window's canvas and follows it around the page. Focus inside the element counts as
 * the window's own, so keys still reach the app, except those that a focused text field edits with.
 */
export class HtmlOverlay {
  /**
   * Add absolutely positioned children to it; `toCssRect` gives their places. It lets the pointer through, so a child
   * that takes clicks needs `pointer-events: auto`. It joins the page at the first `update()`.
   */
  readonly element: HTMLElement;
  /** Removes the element and stops following the canvas. Closing the window does so too. */
  readonly dispose: () => void;
  readonly #window: CanvasWindow;

  constructor(window: CanvasWindow) {
    if (!(window instanceof CanvasWindow))
      throw new TypeError(
        `HtmlOverlay: expected a CanvasWindow, but got ${describe(window)}. Pass a window on a page.`,
      );
    if (window._isDisposed) throw new Error('HtmlOverlay: this window is closed. Create the overlay while it is open.');
    const host = window._host;
    const element = host.page.document.createElement('div');
    const cleanup = new Cleanup();
    element.style.cssText =
      'position:absolute;box-sizing:border-box;margin:0;padding:0;border:0 solid transparent;overflow:clip;pointer-events:none';
    this.#window = window;
    this.element = element;
    host.overlays.add(element);
    cleanup.add(() => {
      element.remove();
      host.overlays.delete(element);
    });
    // An on-demand app has no frame coming when only the page has changed.
    watchCanvasBox({ ...host, cleanup }, () => element.hasChildNodes() && this.update());
    this.dispose = host.cleanup.add(() => cleanup.run());
  }

  /** Whether the keyboard is this window's, so that focusing a child takes focus from no other part of the page. */
  get canTakeFocus(): boolean {
    const host = this.#window._host;
    const { activeElement, body } = host.page.document;
    return isOwn(host, focusedElement(host)) || (!host.embedded && ownsKeys(host) && activeElement === body);
  }

  /**
   * Puts the element over the canvas now. In fullscreen a browser shows only the canvas, so the element becomes the
   * canvas's fallback content: assistive technology still reads it, but it is not drawn.
   */
  update(): void {
    const { element } = this;
    const { canvas, isFullscreen, _host: host } = this.#window;
    if (!host.overlays.has(element)) return;
    // Moving an element takes focus from it, so an element that is in place stays there.
    let previous = element.previousSibling;
    while (host.overlays.has(previous as HTMLElement)) previous = previous?.previousSibling ?? null;
    if (isFullscreen ? element.parentNode !== canvas : previous !== canvas)
      canvas.insertAdjacentElement(isFullscreen ? 'beforeend' : 'afterend', element);
    coverCanvas(element, host);
  }

  /** Converts a rectangle of the view to CSS pixels in the element. The result's `x` and `y` are its `left` and `top`. */
  toCssRect(viewRect: RectLike): Rect {
    return toCanvasBox(this.#window, viewRect);
  }
}
