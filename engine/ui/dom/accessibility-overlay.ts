import type { CanvasWindow } from '../../browser/canvas-window.js';
import { HtmlOverlay } from '../../browser/html-overlay.js';
import type { Application } from '../../core/application.js';
import { isSeeking } from '../../core/replay-state.js';
import { AccessibilityEvent } from '../../events/ui-events.js';
import { Rect } from '../../math/rect.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { addAppSystem, canvasWindowOf } from '../base/app-utils.js';
import { placesVersionOf, pollWatches } from '../base/ui-version.js';
import { appFocusOf, focusedNode } from '../focus/focus.js';
import { semanticScenesOf } from '../focus/scene-semantics.js';
import { entryOf, semanticOrderOf, semanticTree } from '../focus/semantic-tree.js';
import { semanticsOf } from '../focus/semantics.js';
import { ProxyTree } from './proxy-tree.js';

/** Up to this many proxies are all brought up to date at each move of focus. More wait for a microtask. */
const SMALL_TREE = 100;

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
  readonly #tree: ProxyTree;
  /** The result of `#readState` that the proxies were filled for. */
  #state: number[] = [];
  #isSyncQueued = false;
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
    this.#tree = new ProxyTree(app, this.#html);
    appFocusOf(app).onChange = () => this.#onFocusChange();
    const listeners: [EventTarget, string, (event: Event) => void][] = [
      [root, 'focusin', (event) => this.#report('focus', event)],
      [root, 'focusout', (event) => this.#report('blur', event)],
      [root, 'click', (event) => this.#report('activate', event)],
      [window.canvas, 'focus', () => app.requestFrame()],
    ];
    for (const [target, type, listener] of listeners) target.addEventListener(type, listener);
    addAppSystem(app, {
      // The microtask runs when the frame that is starting has ended.
      onUpdate: () => {
        if (!isSeeking(app)) queueMicrotask(this.sync);
      },
      onClose() {
        for (const [target, type, listener] of listeners) target.removeEventListener(type, listener);
      },
    });
  }

  /** Brings the elements up to date. While nothing has changed, it only polls. */
  readonly sync = (): void => {
    this.#whileSyncing(() => {
      const tree = this.#tree;
      const focus = focusedNode(this.app);
      const state = this.showsAll ? this.#readState() : [];
      const before = this.#state;
      this.#state = [];
      if (!this.showsAll) tree.fill(focus && semanticsOf(focus)?._editor ? [entryOf(focus, true)] : []);
      else if (state.length === before.length && state.every((each, at) => each === before[at])) tree.poll();
      else tree.fill(semanticTree(this.app));
      this.#state = state;
      if (tree.proxies.size > tree.stale.size) this.#html.update();
      // Focus moves before the stale proxies are removed, or it would fall out of an embedded window.
      this.#moveFocus(focus);
      const dismissed = this.#dismissed;
      if (dismissed && tree.stale.has(dismissed) && !dismissed.scene?.isAttached) this.#dismissed = undefined;
      tree.removeStale();
    });
  };

  /** Numbers that stay the same for as long as the tree, and each node's place on the page, do. */
  #readState(): number[] {
    const { x, y, width, height } = this.#html.toCssRect(new Rect(0, 0, this.window.width, this.window.height));
    const scenes = semanticScenesOf(this.app).flatMap(({ id, scene }) => {
      pollWatches(scene);
      return [id, +scene.modal, placesVersionOf(scene)];
    });
    return [x, y, width, height, this.window.width, this.window.height, ...scenes];
  }

  /** The page's focus moves at once, because a phone opens its keyboard only during the tap. */
  #onFocusChange(): void {
    const tree = this.#tree;
    const focus = focusedNode(this.app);
    const isMissing = focus !== undefined && !tree.proxies.has(focus);
    this.#dismissed = undefined;
    if (!this.showsAll || tree.proxies.size <= SMALL_TREE || (isMissing && semanticsOf(focus)?._editor))
      return this.sync();
    if (!this.#isSyncQueued) queueMicrotask(this.#syncQueued);
    this.#isSyncQueued = true;
    if (isMissing) return;
    this.#whileSyncing(() => {
      if (focus) tree.describe(focus);
      this.#moveFocus(focus);
    });
  }

  readonly #syncQueued = (): void => {
    this.#isSyncQueued = false;
    this.sync();
  };

  #whileSyncing(work: () => void): void {
    if (this.app.isClosed || this.#isSyncing || isSeeking(this.app)) return;
    this.#isSyncing = true;
    try {
      work();
    } finally {
      this.#isSyncing = false;
    }
  }

  /** The element that has focus in the canvas's document or shadow tree. */
  get #activeElement(): Element | null | undefined {
    return (this.window.canvas.getRootNode() as Partial<DocumentOrShadowRoot>).activeElement;
  }

  /** Makes the page's focus follow the app's. It never takes focus from an `HtmlLayer` or the rest of the page. */
  #moveFocus(focus: SceneNode | undefined): void {
    const active = this.#activeElement;
    if (!this.#html.canTakeFocus || active?.closest('[data-html-layer]')) return;
    const { canvas } = this.window;
    const { proxies, stale } = this.#tree;
    const proxy = focus && focus !== this.#dismissed && !stale.has(focus) ? proxies.get(focus) : undefined;
    // An input cannot be typed into as fallback content. Keys then reach the field through the canvas.
    const wanted = proxy?.isInput && this.#root.parentNode === canvas ? undefined : proxy?.element;
    const next = wanted ?? (this.#root.contains(active ?? null) ? canvas : active);
    if (next !== active) (next as HTMLElement).focus({ preventScroll: true });
  }

  #report(action: AccessibilityEvent['action'], { target }: Event): void {
    const node = this.#tree.nodeOf(target);
    const proxy = node && this.#tree.proxies.get(node);
    if (this.#isSyncing || !node || !proxy) return;
    // A click on a field only focuses it.
    if (action === 'activate' && proxy.isInput) return;
    // When the whole window loses focus, the field stays the active element.
    if (action === 'blur' && (!proxy.isInput || this.#activeElement === target)) return;
    const index = semanticOrderOf(this.app).indexOf(node);
    // The browser is in the middle of moving focus, and must be left to finish.
    this.#isSyncing = action === 'blur';
    try {
      if (index >= 0) this.window.send(new AccessibilityEvent(action, index));
    } finally {
      this.#isSyncing = false;
    }
    // A field under a modal layer was not left by the user, and gets focus back with its scene.
    if (action === 'blur' && index >= 0) this.#dismissed = node;
  }
}
