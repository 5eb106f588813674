import type { EngineEvent } from '../../events/event.js';
import type { Vector2 } from '../../math/vector.js';
import { isHit } from '../graph/hit-test.js';
import type { Listener } from '../graph/listener.js';
import type { NodeData } from '../graph/node-data.js';
import type { ListenerRegistry } from './listener-registry.js';
import { HoverListener } from './mouse-listeners.js';
import type { PointerCapture } from './pointer-capture.js';
import { PressListener } from './press-listener.js';

/** Which hover listeners the mouse is over. */
export class Hover {
  readonly #entered = new Set<HoverListener>();
  #latest: EngineEvent | undefined;

  constructor(
    private readonly claims: PointerCapture,
    private readonly registry: ListenerRegistry,
  ) {}

  /** The mouse is at a point of the world, or has left. Returns whether something there swallows hover. */
  update(point: Readonly<Vector2> | undefined, source: EngineEvent): boolean {
    this.#latest = source;
    const { hovered, isSwallowed } =
      point && this.registry.has('hover') ? this.#find(point) : { hovered: [], isSwallowed: false };
    for (const listener of this.#entered)
      if (!(hovered as Listener[]).includes(listener)) this.release(listener, false);
    for (const listener of hovered) {
      if (this.#entered.has(listener) || !listener._isActive) continue;
      this.#entered.add(listener);
      this.#tell(listener, 'onEnter');
    }
    return isSwallowed;
  }

  release(listener: Listener, silently: boolean): void {
    if (listener instanceof HoverListener && this.#entered.delete(listener) && !silently)
      this.#tell(listener, 'onLeave');
  }

  /** A node that would swallow a click there hides hover too, so that nothing lights up behind a dialog. */
  #find(point: Readonly<Vector2>): { hovered: HoverListener[]; isSwallowed: boolean } {
    const list = this.registry.inOrder('pointer');
    const hovered: HoverListener[] = [];
    let blocker: NodeData | undefined;
    for (
      let index = this.registry.nextAt(list, point, 0);
      index >= 0;
      index = this.registry.nextAt(list, point, index + 1)
    ) {
      const listener = list[index];
      const node = listener._node;
      if (!node || !listener._hitTest || !listener._isActive || (blocker && node !== blocker) || !isHit(node, point))
        continue;
      if (listener instanceof HoverListener) hovered.push(listener);
      if (
        listener instanceof HoverListener ? listener.swallow : listener instanceof PressListener && listener._swallows
      )
        blocker = node;
    }
    return { hovered, isSwallowed: blocker !== undefined };
  }

  #tell(listener: HoverListener, callback: 'onEnter' | 'onLeave'): void {
    const event = this.claims.createEvent(this.#latest as EngineEvent);
    this.claims.call(listener, event, () => listener._options[callback]?.(event));
  }
}
