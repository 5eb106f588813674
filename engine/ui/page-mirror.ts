import type { CanvasWindow } from '../browser/canvas-window.js';
import { focusedElement, isOwn, ownsKeys } from '../browser/key-owner.js';
import type { SourceHost } from '../browser/source-host.js';
import type { Application } from '../core/application.js';
import { AccessibilityEvent } from '../events/ui-events.js';
import { Rect } from '../math/rect.js';
import type { SceneNode } from '../scene/scene-node.js';
import { appFocusOf, focusedNode } from './focus.js';
import { pageHostOf } from './focus-moves.js';
import { viewBoxOf } from './nodes.js';
import { toCanvasBox } from './safe-area.js';
import { type SemanticNode, semanticOrderOf, semanticTree } from './semantic-tree.js';
import { semanticsOf } from './semantics.js';
import { StandIn } from './stand-in.js';

const mirrors = /* @__PURE__ */ new WeakMap<Application, PageMirror>();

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

export function mirrorOf(app: Application): PageMirror | undefined {
  const host = pageHostOf(app);
  if (host && !app.isClosed && !mirrors.has(app)) mirrors.set(app, new PageMirror(app, host));
  return app.isClosed ? undefined : mirrors.get(app);
}

/** Keeps the stand-ins, and the page's focus, in step with the app. It only reads: what the page does comes as events. */
export class PageMirror {
  /** Otherwise it holds only the text field that has focus. */
  showsAll = false;
  readonly #root: HTMLElement;
  readonly #standIns = new Map<SceneNode, StandIn>();
  #isSyncing = false;
  /** A text field that the user left, as by closing a phone's keyboard. It waits to be focused again. */
  #dismissed: SceneNode | undefined;

  constructor(
    private readonly app: Application,
    private readonly host: SourceHost,
  ) {
    const root = host.page.document.createElement('div');
    root.style.cssText = 'position:absolute;margin:0;opacity:0;overflow:clip;pointer-events:none';
    this.#root = host.standIns = root;
    host.cleanup.add(() => root.remove());
    // Waits for the end of the frame that is starting.
    host.polls.add(() => queueMicrotask(this.sync));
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
      const all = this.showsAll || (focus && semanticsOf(focus)?._editor) ? semanticTree(this.app) : [];
      const stale = new Map(this.#standIns);
      this.#cover();
      this.#fill(this.#root, this.showsAll ? all : all.flatMap(focusedIn), new Rect(), stale);
      // Before the old ones go, or focus would fall out of an embedded window.
      this.#moveFocus(focus, stale);
      for (const [node, { element }] of stale) {
        element.remove();
        this.#standIns.delete(node);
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
    const { offsetLeft, offsetTop, clientLeft, clientTop, clientWidth, clientHeight } = canvas;
    const { transform, position } = this.host.page.getComputedStyle(canvas);
    Object.assign(root.style, {
      left: `${offsetLeft + clientLeft}px`,
      top: `${offsetTop + clientTop}px`,
      width: `${clientWidth}px`,
      height: `${clientHeight}px`,
      transform,
      position: position === 'fixed' ? position : 'absolute',
    });
  }

  #fill(parent: HTMLElement, entries: readonly SemanticNode[], origin: Rect, stale: Map<SceneNode, StandIn>): void {
    let previous: Element | undefined;
    for (const entry of entries) {
      const { node } = entry;
      const standIn = this.#standIns.get(node) ?? new StandIn(node, this.host.page.document, this.host.send);
      const { element } = standIn;
      const box = toCanvasBox(this.app.window as CanvasWindow, viewBoxOf(node));
      this.#standIns.set(node, standIn);
      stale.delete(node);
      standIn.update(entry, new Rect(box.x - origin.x, box.y - origin.y, box.width, box.height));
      // Moving an element takes focus from it, so one that is in order stays where it is.
      const isInOrder =
        element.parentNode === parent &&
        (!previous || previous.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING);
      if (!isInOrder) parent.insertBefore(element, previous ? previous.nextSibling : parent.firstElementChild);
      previous = element;
      this.#fill(element, entry.children, box, stale);
    }
  }

  /** Never takes focus from the rest of the page. */
  #moveFocus(focus: SceneNode | undefined, stale: Map<SceneNode, StandIn>): void {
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
    // A click on a field only focuses it. When the whole window loses focus, the field stays the active element.
    if (
      action === 'activate'
        ? standIn.isInput
        : action === 'blur' && (!standIn.isInput || focusedElement(this.host) === target)
    )
      return;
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

function focusedIn(entry: SemanticNode): SemanticNode[] {
  return entry.isFocused ? [entry] : entry.children.flatMap(focusedIn);
}
