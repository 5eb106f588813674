import type { CanvasWindow } from '../../browser/canvas-window.js';
import { HtmlOverlay } from '../../browser/html-overlay.js';
import type { Application } from '../../core/application.js';
import type { EngineEvent } from '../../events/event.js';
import { AccessibilityEvent } from '../../events/ui-events.js';
import { Rect } from '../../math/rect.js';
import { clamp } from '../../math/scalar.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { addAppSystem, canvasWindowOf } from '../base/app-utils.js';
import { seeingViewOf, viewBoxOf } from '../base/views.js';
import { appFocusOf, focusedNode } from '../focus/focus.js';
import { entryOf, type SemanticNode, semanticOrderOf, semanticTree } from '../focus/semantic-tree.js';
import { semanticsOf } from '../focus/semantics.js';
import { AccessibilityProxy } from './accessibility-proxy.js';

const overlays = /* @__PURE__ */ new WeakMap<Application, AccessibilityOverlay>();

/**
 * Mirrors the semantic tree in invisible elements over the canvas, for assistive technology. Returns a function that
 * turns it off. On a `HeadlessWindow` it does nothing; read `semanticTree` instead.
 */
export function enableAccessibility(app: Application): () => void {
  const show = (showsAll: boolean): void => {
    const overlay = accessibilityOverlayOf(app);
    if (!overlay) return;
    overlay.showsAll = showsAll;
    overlay.sync();
  };
  show(true);
  return () => show(false);
}

/** The app's overlay, made on first use. Undefined for an app that is closed or has no page. */
export function accessibilityOverlayOf(app: Application): AccessibilityOverlay | undefined {
  const window = canvasWindowOf(app);
  if (!window || app.isClosed) return undefined;
  if (!overlays.has(app)) overlays.set(app, new AccessibilityOverlay(app, window));
  return overlays.get(app);
}

/** Keeps the proxy elements and the page's focus in step with the app. What the user does there is sent as events. */
export class AccessibilityOverlay {
  /** When false, only the focused text field has a proxy. */
  showsAll = false;
  readonly #html: HtmlOverlay;
  readonly #root: HTMLElement;
  readonly #proxies = new Map<SceneNode, AccessibilityProxy>();
  #isSyncing = false;
  /** A text field that the user left, as by closing a phone's keyboard. It waits to be focused again. */
  #dismissed: SceneNode | undefined;

  constructor(
    private readonly app: Application,
    private readonly window: CanvasWindow,
  ) {
    this.#html = new HtmlOverlay(window);
    const root = this.#html.element;
    root.style.opacity = '0';
    this.#root = root;
    // The page's focus moves at once, because a phone opens its keyboard only during the tap.
    appFocusOf(app).onChange = () => {
      this.#dismissed = undefined;
      this.sync();
    };
    const listeners: [EventTarget, string, (event: Event) => void][] = [
      [root, 'focusin', (event) => this.#report('focus', event)],
      [root, 'focusout', (event) => this.#report('blur', event)],
      [root, 'click', (event) => this.#report('activate', event)],
      [window.canvas, 'focus', () => app.requestFrame()],
    ];
    for (const [target, type, listener] of listeners) target.addEventListener(type, listener);
    addAppSystem(app, {
      // The microtask runs when the frame that is starting has ended.
      onUpdate: () => queueMicrotask(this.sync),
      onClose() {
        for (const [target, type, listener] of listeners) target.removeEventListener(type, listener);
      },
    });
  }

  readonly sync = (): void => {
    if (this.app.isClosed || this.#isSyncing) return;
    this.#isSyncing = true;
    try {
      const focus = focusedNode(this.app);
      const field = focus && semanticsOf(focus)?._editor ? [entryOf(focus, true)] : [];
      const entries = this.showsAll ? semanticTree(this.app) : field;
      const stale = new Map(this.#proxies);
      if (entries.length > 0) this.#html.update();
      this.#fill(this.#root, entries, new Rect(), stale);
      // Focus moves before the stale proxies are removed, or it would fall out of an embedded window.
      this.#moveFocus(focus, stale);
      for (const [node, { element }] of stale) {
        element.remove();
        this.#proxies.delete(node);
        if (this.#dismissed === node && !node.scene?.isAttached) this.#dismissed = undefined;
      }
    } finally {
      this.#isSyncing = false;
    }
  };

  /** The element that has focus in the canvas's document or shadow tree. */
  get #activeElement(): Element | null | undefined {
    return (this.window.canvas.getRootNode() as Partial<DocumentOrShadowRoot>).activeElement;
  }

  readonly #send = (event: EngineEvent): void => this.window.send(event);

  #fill(
    parent: HTMLElement,
    entries: readonly SemanticNode[],
    origin: Rect,
    stale: Map<SceneNode, AccessibilityProxy>,
  ): void {
    let previous: Element | undefined;
    for (const entry of entries) {
      const { node } = entry;
      const proxy = this.#proxies.get(node) ?? new AccessibilityProxy(node, parent.ownerDocument, this.#send);
      const { element } = proxy;
      const box = this.#boxOf(node);
      this.#proxies.set(node, proxy);
      stale.delete(node);
      proxy.update(entry, new Rect(box.x - origin.x, box.y - origin.y, box.width, box.height));
      // Moving an element takes focus from it, so an element that is in order stays where it is.
      if (element.parentNode !== parent || !follows(element, previous))
        parent.insertBefore(element, previous ? previous.nextSibling : parent.firstElementChild);
      previous = element;
      this.#fill(element, entry.children, box, stale);
    }
  }

  /** A node that is out of view is placed just past the edge, so that scrolling a long list moves only a few elements. */
  #boxOf(node: SceneNode): Rect {
    const { window } = this;
    const box = viewBoxOf(node, seeingViewOf(node));
    box.x = clamp(box.x, -box.width, window.width);
    box.y = clamp(box.y, -box.height, window.height);
    return this.#html.toCssRect(box);
  }

  /** Makes the page's focus follow the app's. It never takes focus from the rest of the page. */
  #moveFocus(focus: SceneNode | undefined, stale: Map<SceneNode, AccessibilityProxy>): void {
    if (!this.#html.canTakeFocus) return;
    const { canvas } = this.window;
    const active = this.#activeElement;
    const proxy = focus && focus !== this.#dismissed && !stale.has(focus) ? this.#proxies.get(focus) : undefined;
    // An input cannot be typed into as fallback content. Keys then reach the field through the canvas.
    const wanted = proxy?.isInput && this.#root.parentNode === canvas ? undefined : proxy?.element;
    const next = wanted ?? (this.#root.contains(active ?? null) ? canvas : active);
    if (next !== active) (next as HTMLElement).focus({ preventScroll: true });
  }

  #report(action: AccessibilityEvent['action'], { target }: Event): void {
    const [node, proxy] = [...this.#proxies].find(([, { element }]) => element === target) ?? [];
    if (this.#isSyncing || !node || !proxy) return;
    // A click on a field only focuses it.
    if (action === 'activate' && proxy.isInput) return;
    // When the whole window loses focus, the field stays the active element.
    if (action === 'blur' && (!proxy.isInput || this.#activeElement === target)) return;
    const index = semanticOrderOf(this.app).indexOf(node);
    // The browser is in the middle of moving focus, and must be left to finish.
    this.#isSyncing = action === 'blur';
    try {
      if (index >= 0) this.#send(new AccessibilityEvent(action, index));
    } finally {
      this.#isSyncing = false;
    }
    if (action === 'blur') this.#dismissed = node;
  }
}

/** Whether `element` comes after `previous`. The first test nearly always decides; the second takes time in proportion to the number of siblings. */
function follows(element: Element, previous: Element | undefined): boolean {
  if (!previous || previous.nextSibling === element) return true;
  return (previous.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING) !== 0;
}
