import type { CanvasWindow } from '../../browser/canvas-window.js';
import { focusedElement, isOwn, ownsKeys } from '../../browser/keyboard-focus.js';
import type { SourceHost } from '../../browser/source-host.js';
import type { Application } from '../../core/application.js';
import { AccessibilityEvent } from '../../events/ui-events.js';
import { Rect } from '../../math/rect.js';
import { clamp } from '../../math/scalar.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { viewBoxOf } from '../base/node-utils.js';
import { appFocusOf, focusedNode } from '../focus/focus.js';
import { pageHostOf } from '../focus/focus-moves.js';
import { entryOf, type SemanticNode, semanticOrderOf, semanticTree } from '../focus/semantic-tree.js';
import { semanticsOf } from '../focus/semantics.js';
import { AccessibilityProxy } from './accessibility-proxy.js';
import { coverCanvas, toCanvasBox, watchCanvasBox } from './canvas-box.js';

const mirrors = /* @__PURE__ */ new WeakMap<Application, AccessibilityOverlay>();

/**
 * Mirrors the semantic tree in invisible elements over the canvas, for assistive technology. Returns a function that
 * turns it off. On a `HeadlessWindow` it does nothing; read `semanticTree` instead.
 */
export function enableAccessibility(app: Application): () => void {
  const show = (showsAll: boolean): void => {
    const mirror = mirrorOf(app);
    if (!mirror) return;
    mirror.showsAll = showsAll;
    mirror.sync();
  };
  show(true);
  return () => show(false);
}

export function mirrorOf(app: Application): AccessibilityOverlay | undefined {
  const host = pageHostOf(app);
  if (host && !app.isClosed && !mirrors.has(app)) mirrors.set(app, new AccessibilityOverlay(app, host));
  return app.isClosed ? undefined : mirrors.get(app);
}

/** Keeps the stand-ins, and the page's focus, in step with the app. It only reads: what the page does comes as events. */
export class AccessibilityOverlay {
  /** Otherwise it holds only the text field that has focus. */
  showsAll = false;
  readonly #root: HTMLElement;
  readonly #standIns = new Map<SceneNode, AccessibilityProxy>();
  #isSyncing = false;
  /** A text field that the user left, as by closing a phone's keyboard. It waits to be focused again. */
  #dismissed: SceneNode | undefined;

  constructor(
    private readonly app: Application,
    private readonly host: SourceHost,
  ) {
    const root = host.page.document.createElement('div');
    root.style.cssText =
      'position:absolute;box-sizing:border-box;margin:0;padding:0;border:0 solid;opacity:0;overflow:clip;pointer-events:none';
    this.#root = host.standIns = root;
    host.cleanup.add(() => root.remove());
    // Waits for the end of the frame that is starting.
    host.polls.add(() => queueMicrotask(this.sync));
    // An on-demand app has no frame coming when only the page has changed.
    watchCanvasBox(host, () => root.hasChildNodes() && this.#cover());
    // At once, since a phone opens its keyboard only during the tap.
    appFocusOf(app).onChange = () => {
      this.#dismissed = undefined;
      this.sync();
    };
    host.cleanup.listen(root, 'focusin', (event) => this.#report('focus', event));
    host.cleanup.listen(root, 'focusout', (event: FocusEvent) => this.#report('blur', event));
    host.cleanup.listen(root, 'click', (event) => this.#report('activate', event));
    host.cleanup.listen(host.canvas, 'focus', () => app.requestFrame());
  }

  readonly sync = (): void => {
    if (this.app.isClosed || this.#isSyncing) return;
    this.#isSyncing = true;
    try {
      const focus = focusedNode(this.app);
      const field = focus && semanticsOf(focus)?._editor ? [entryOf(focus, true)] : [];
      const entries = this.showsAll ? semanticTree(this.app) : field;
      const stale = new Map(this.#standIns);
      if (entries.length > 0) this.#cover();
      this.#fill(this.#root, entries, new Rect(), stale);
      // Before the old ones go, or focus would fall out of an embedded window.
      this.#moveFocus(focus, stale);
      for (const [node, { element }] of stale) {
        element.remove();
        this.#standIns.delete(node);
        if (this.#dismissed === node && !node.scene?.isAttached) this.#dismissed = undefined;
      }
    } finally {
      this.#isSyncing = false;
    }
  };

  #cover(): void {
    const { canvas } = this.host;
    const root = this.#root;
    // All that is outside a fullscreen element is inert, so the stand-ins become the canvas's fallback content.
    const isInside = (this.app.window as CanvasWindow).isFullscreen;
    if (isInside ? root.parentNode !== canvas : canvas.nextSibling !== root)
      canvas.insertAdjacentElement(isInside ? 'beforeend' : 'afterend', root);
    coverCanvas(root, this.host);
  }

  #fill(
    parent: HTMLElement,
    entries: readonly SemanticNode[],
    origin: Rect,
    stale: Map<SceneNode, AccessibilityProxy>,
  ): void {
    let previous: Element | undefined;
    for (const entry of entries) {
      const { node } = entry;
      const standIn = this.#standIns.get(node) ?? new AccessibilityProxy(node, this.host.page.document, this.host.send);
      const { element } = standIn;
      const box = this.#boxOf(node);
      this.#standIns.set(node, standIn);
      stale.delete(node);
      standIn.update(entry, new Rect(box.x - origin.x, box.y - origin.y, box.width, box.height));
      // Moving an element takes focus from it, so one that is in order stays where it is.
      if (element.parentNode !== parent || !follows(element, previous))
        parent.insertBefore(element, previous ? previous.nextSibling : parent.firstElementChild);
      previous = element;
      this.#fill(element, entry.children, box, stale);
    }
  }

  /** What is out of view waits just past the edge, so that scrolling a long list moves only a few elements. */
  #boxOf(node: SceneNode): Rect {
    const window = this.app.window as CanvasWindow;
    const box = viewBoxOf(node);
    box.x = clamp(box.x, -box.width, window.width);
    box.y = clamp(box.y, -box.height, window.height);
    return toCanvasBox(window, box);
  }

  /** Never takes focus from the rest of the page. */
  #moveFocus(focus: SceneNode | undefined, stale: Map<SceneNode, AccessibilityProxy>): void {
    const { host } = this;
    const active = focusedElement(host);
    const isAdrift = !host.embedded && ownsKeys(host) && host.page.document.activeElement === host.page.document.body;
    if (!isOwn(host, active) && !isAdrift) return;
    const standIn = focus && focus !== this.#dismissed && !stale.has(focus) ? this.#standIns.get(focus) : undefined;
    // An input cannot be typed into as fallback content. Keys then reach the field through the canvas.
    const wanted = standIn?.isInput && this.#root.parentNode === host.canvas ? undefined : standIn?.element;
    const next = wanted ?? (this.#root.contains(active ?? null) ? host.canvas : active);
    if (next !== active) (next as HTMLElement).focus({ preventScroll: true });
  }

  #report(action: AccessibilityEvent['action'], { target }: Event): void {
    const [node, standIn] = [...this.#standIns].find(([, { element }]) => element === target) ?? [];
    if (this.#isSyncing || !node || !standIn) return;
    // A click on a field only focuses it.
    if (action === 'activate' && standIn.isInput) return;
    // When the whole window loses focus, the field stays the active element.
    if (action === 'blur' && (!standIn.isInput || focusedElement(this.host) === target)) return;
    const index = semanticOrderOf(this.app).indexOf(node);
    // The browser is in the middle of moving focus, and must be left to finish.
    this.#isSyncing = action === 'blur';
    try {
      if (index >= 0) this.host.send(new AccessibilityEvent(action, index));
    } finally {
      this.#isSyncing = false;
    }
    if (action === 'blur') this.#dismissed = node;
  }
}

/** The first test nearly always settles it. The second takes time in proportion to the number of siblings. */
function follows(element: Element, previous: Element | undefined): boolean {
  if (!previous || previous.nextSibling === element) return true;
  return (previous.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING) !== 0;
}
