import type { HtmlOverlay } from '../../browser/html-overlay.js';
import type { Application } from '../../core/application.js';
import type { EngineEvent } from '../../events/event.js';
import { Rect } from '../../math/rect.js';
import { clamp } from '../../math/scalar.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { isInSubtree } from '../base/node-utils.js';
import { seeingViewOf, viewBoxOf } from '../base/views.js';
import { semanticScenesOf } from '../focus/scene-semantics.js';
import { entryOf, type SemanticNode } from '../focus/semantic-tree.js';
import { AccessibilityProxy } from './accessibility-proxy.js';

/** The proxies of an app's semantic tree, nested and placed as their nodes are. */
export class ProxyTree {
  readonly proxies = new Map<SceneNode, AccessibilityProxy>();
  /** The nodes whose proxies the last `fill` did not reach. */
  readonly stale = new Set<SceneNode>();
  readonly #inView = new Set<SceneNode>();
  readonly #nodesByElement = new WeakMap<EventTarget, SceneNode>();
  /** The elements of the nodes that the last `fill` gave new ones. */
  readonly #replaced: HTMLElement[] = [];
  readonly #app: Application;
  readonly #html: HtmlOverlay;

  constructor(app: Application, html: HtmlOverlay) {
    this.#app = app;
    this.#html = html;
  }

  /** The node that an element stands for. A row that was recycled since the last `fill` no longer has its element. */
  nodeOf(target: EventTarget | null): SceneNode | undefined {
    const node = target ? this.#nodesByElement.get(target) : undefined;
    const element = node && this.proxies.get(node)?.element;
    if (!node || element !== target) return undefined;
    const itemElement = element.closest('[aria-posinset]');
    const item = itemElement && this.#nodesByElement.get(itemElement);
    return !item || isInSubtree(node, item) ? node : undefined;
  }

  /** Makes, describes and places a proxy for each entry. The other proxies stay until `removeStale`. */
  fill(entries: readonly SemanticNode[]): void {
    this.#inView.clear();
    for (const node of this.proxies.keys()) this.stale.add(node);
    this.#fill(this.#html.element, entries, new Rect(), false);
  }

  removeStale(): void {
    for (const node of this.stale) {
      this.proxies.get(node)?.element.remove();
      this.proxies.delete(node);
    }
    this.stale.clear();
    for (const element of this.#replaced.splice(0)) element.remove();
  }

  /** Describes again the nodes whose state may change without notice: those in view, and those with a user's getter. */
  poll(): void {
    for (const node of this.#inView) this.describe(node);
    for (const { nodesWithGetters } of semanticScenesOf(this.#app))
      for (const node of nodesWithGetters) if (!this.#inView.has(node)) this.describe(node);
  }

  describe(node: SceneNode): void {
    this.proxies.get(node)?.update(entryOf(node, false));
  }

  readonly #send = (event: EngineEvent): void => this.#app.window.send(event);

  /** @param isNewItem A recycled row gets new elements, so that a screen reader's cursor never rests on another item. */
  #fill(parent: HTMLElement, entries: readonly SemanticNode[], origin: Rect, isNewItem: boolean): void {
    let previous: Element | undefined;
    for (const entry of entries) {
      const { node } = entry;
      const known = this.proxies.get(node);
      const proxy = known && !isNewItem ? known : new AccessibilityProxy(node, parent.ownerDocument, this.#send);
      const { element } = proxy;
      const box = this.#boxOf(node);
      this.proxies.set(node, proxy);
      this.stale.delete(node);
      if (proxy !== known) this.#nodesByElement.set(element, node);
      if (proxy !== known && known) this.#replaced.push(known.element);
      proxy.update(entry);
      proxy.place(new Rect(box.x - origin.x, box.y - origin.y, box.width, box.height));
      // Moving an element takes focus from it, so an element that is in order stays where it is.
      if (element.parentNode !== parent || !follows(element, previous))
        parent.insertBefore(element, previous ? previous.nextSibling : parent.firstElementChild);
      previous = element;
      this.#fill(element, entry.children, box, isNewItem || (!known && entry.positionInSet !== undefined));
    }
  }

  /** A node that is out of view is placed just past the edge, so that scrolling a long list moves only a few elements. */
  #boxOf(node: SceneNode): Rect {
    const { window } = this.#app;
    const box = viewBoxOf(node, seeingViewOf(node));
    const { x, y } = box;
    box.x = clamp(x, -box.width, window.width);
    box.y = clamp(y, -box.height, window.height);
    if (box.x === x && box.y === y) this.#inView.add(node);
    return this.#html.toCssRect(box);
  }
}

/** Whether `element` comes after `previous`. The first test nearly always decides; the second takes time in proportion to the number of siblings. */
function follows(element: Element, previous: Element | undefined): boolean {
  if (!previous || previous.nextSibling === element) return true;
  return (previous.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING) !== 0;
}
