import type { EngineEvent } from '../../events/event.js';
import type { Vector2 } from '../../math/vector.js';
import { isHit, throughView } from '../graph/hit-test.js';
import type { Listener } from '../graph/listener.js';
import type { NodeData, OwningView } from '../graph/node-data.js';
import type { ListenerRegistry } from './listener-registry.js';
import { ListenerSet } from './listener-set.js';
import type { PointerCapture } from './pointer-capture.js';

/** Tracks which listeners the mouse is over, and calls their `onMouseEnter` and `onMouseLeave`. */
export class Hover {
  readonly #entered = new Set<Listener>();
  #latest: EngineEvent | undefined;
  #view: OwningView | undefined;

  constructor(
    private readonly capture: PointerCapture,
    private readonly registry: ListenerRegistry,
  ) {}

  /** The mouse is at a point of the world in a view, or over no view. Returns whether a node there swallows hover. */
  update(source: EngineEvent, view?: OwningView, world?: Readonly<Vector2>): boolean {
    this.#latest = source;
    this.#view = view;
    const hovered = new ListenerSet();
    const isSwallowed = view && world && this.registry.has('hover') ? this.#find(view, world, hovered) : false;
    for (const listener of this.#entered) if (!hovered.has(listener)) this.release(listener, false);
    for (const listener of hovered.list) {
      if (this.#entered.has(listener) || !listener._isActive) continue;
      this.#entered.add(listener);
      this.#call(listener, 'onMouseEnter');
    }
    return isSwallowed;
  }

  release(listener: Listener, silently: boolean): void {
    if (this.#entered.delete(listener) && !silently) this.#call(listener, 'onMouseLeave');
  }

  /**
   * Fills `hovered`, and returns whether hover is swallowed. A node that would swallow a click at the point swallows
   * hover too, so that nothing lights up behind a dialog.
   */
  #find(view: OwningView, world: Readonly<Vector2>, hovered: ListenerSet): boolean {
    const { registry } = this;
    const list = registry.inOrder('pointer');
    let blocker: NodeData | undefined;
    for (let index = registry.nextAt(list, world, 0); index >= 0; index = registry.nextAt(list, world, index + 1)) {
      const listener = list[index];
      const node = listener._node;
      if (!node || !listener._hitTest || !listener._isActive || (blocker && node !== blocker)) continue;
      if (!view._shows(node) || !throughView(view, () => isHit(node, world))) continue;
      if (listener._groups.includes('hover')) hovered.add(listener);
      if (listener._swallows) blocker = node;
    }
    return blocker !== undefined;
  }

  #call(listener: Listener, hook: 'onMouseEnter' | 'onMouseLeave'): void {
    const event = this.capture.createEvent(this.#latest as EngineEvent, this.#view);
    this.capture.call(listener, listener._hooks[hook], event, event);
  }
}
