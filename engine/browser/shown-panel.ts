import type { CanvasWindow } from './canvas-window.js';
import { Cleanup } from './cleanup.js';
import { focusFirst, tabStopsIn } from './focus-trap.js';
import type { HtmlOverlay } from './html-overlay.js';
import { focusedElement } from './keyboard-focus.js';
import type { PanelBox } from './panel-box.js';
import { PanelClicks } from './panel-clicks.js';
import { PanelKeys } from './panel-keys.js';

/** The controls that a user goes on to operate with keys after a click. */
const KEEPS_FOCUS =
  'textarea,select,:read-write,input:not([type=button],[type=submit],[type=reset],[type=checkbox],[type=radio],[type=range])';

/** A panel from one attach to its detach. It moves the page's focus in and out, and makes the panel inert while it is covered. */
export class ShownPanel {
  readonly #cleanup = new Cleanup();
  readonly #keys: PanelKeys;
  readonly #clicks: PanelClicks;
  /** Undefined until the first `update`, which follows the layer's `onAttach`. */
  #state: 'covered' | 'modal' | 'open' | undefined;
  #wasUncovered = false;
  /** The element that had focus when the panel was covered. */
  #lastFocus: HTMLElement | undefined;

  constructor(
    readonly box: PanelBox,
    private readonly window: CanvasWindow,
    private readonly overlay: HtmlOverlay,
  ) {
    const { element, layer } = box;
    element.inert = false;
    this.#keys = new PanelKeys(element, window._host, this.#cleanup);
    this.#clicks = new PanelClicks(box, window._host, this.#cleanup);
    // Beside a running game, a control that kept focus after a pointer's use would take Space and the arrows from the game.
    const releaseUnlessModal = (): void => {
      if (!layer.modal) this.#releaseFocus();
    };
    this.#cleanup.listenTo(window.canvas, 'pointerdown', releaseUnlessModal);
    this.#cleanup.listenTo(element, 'click', ({ isTrusted }: MouseEvent) => {
      if (isTrusted && this.#keys.isPointerLatest && !this.#innermostFocus?.matches(KEEPS_FOCUS)) releaseUnlessModal();
    });
  }

  update(isCovered: boolean): void {
    const { element, layer } = this.box;
    const before = this.#state;
    this.#state = isCovered ? 'covered' : layer.modal ? 'modal' : 'open';
    if (this.#state === before) return;
    if (isCovered) {
      this.#lastFocus = this.#innermostFocus;
      this.#releaseFocus();
      element.inert = true;
      return;
    }
    element.inert = false;
    if (before === 'covered') for (const guard of [this.#keys, this.#clicks]) guard.reset();
    const first = this.#wasUncovered ? this.#lastFocus : element.querySelector<HTMLElement>('[autofocus]');
    this.#wasUncovered = true;
    this.#lastFocus = undefined;
    if (this.#canTakeFocus) focusFirst([first], true);
    if (!layer.modal) return;
    // A locked pointer cannot reach the panel, and a fullscreen canvas hides it. A page that is unloading may refuse.
    Promise.all([this.window.setPointerLock(false), this.window.setFullscreen(false)]).catch(() => undefined);
  }

  /** Moves focus into a modal panel, unless it is in a panel already or belongs to another part of the page. */
  takeFocus(): void {
    const { element } = this.box;
    const isInPanel = focusedElement(this.window._host)?.closest('[data-html-layer]');
    if (this.#state === 'modal' && !isInPanel && this.#canTakeFocus)
      focusFirst([element.querySelector<HTMLElement>('[autofocus]'), ...tabStopsIn(element), element], true);
  }

  remove(): void {
    this.#state = undefined;
    this.#releaseFocus();
    this.#clicks.guardClosingClick();
    this.#cleanup.run();
    this.box.element.remove();
  }

  /** The end of fullscreen moves the overlay, which would take focus from it again. */
  get #canTakeFocus(): boolean {
    return this.overlay.canTakeFocus && !this.window.isFullscreen;
  }

  /** The focused element, if it lies in this panel. */
  get #innermostFocus(): HTMLElement | undefined {
    let focus = focusedElement(this.window._host);
    if (!focus || !this.box.element.contains(focus)) return undefined;
    while (focus.shadowRoot?.activeElement) focus = focus.shadowRoot.activeElement;
    return focus as HTMLElement;
  }

  /** Gives the keys back to the game. An embedded window would lose them if focus fell to the page. */
  #releaseFocus(): void {
    const focus = this.#innermostFocus;
    if (focus && !focusFirst([this.window.canvas], true)) focus.blur();
  }
}
