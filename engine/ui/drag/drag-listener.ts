import { Listener, listenersOf } from '../../scene/graph/listener.js';
import { pressHandlingOf } from '../../scene/graph/press-handling.js';
import type { SceneTouch } from '../../scene/graph/scene-event.js';
import type { ScenePress } from '../../scene/graph/scene-press.js';
import { ancestorsOf } from '../base/node-utils.js';
import { type DraggingListener, hasInnerDrag, isPastSlop } from '../gestures/drag-rivals.js';
import { watchLongPresses } from '../gestures/long-presses.js';
import type { ScrollView } from '../widgets/scroll-view.js';
import { scrollViewsAmong } from './auto-scroll.js';
import type { Draggable } from './draggable.js';
import { PointerDrag } from './pointer-drag.js';

/** Turns a touch on a draggable node into a drag. Until then, the node's other listeners and its descendants have the touch too. */
export class DragListener<Data> extends Listener implements DraggingListener {
  readonly #draggable: Draggable<Data>;
  /** Each press that has started a drag, until the press ends. A cancelled drag's press starts no other. */
  readonly #drags = new Map<ScenePress, PointerDrag<Data>>();
  /** The fingers that were held long enough to drag in any direction. */
  readonly #held = new WeakSet<ScenePress>();

  constructor(draggable: Draggable<Data>) {
    super({
      hitTest: true,
      swallow: () => this.#isLastOnNode,
      onPointerDown: () => true,
      shouldTakeOver: (press) => this._wouldDrag(press) && !hasInnerDrag(press),
      onMoved: (press) => {
        if (this.#drags.has(press)) this.#drags.get(press)?.update();
        else if (this._wouldDrag(press)) this.#start(press);
      },
      onEnded: (press) => this.#takeDrag(press)?.release(),
      onCancelled: (press) => this.#takeDrag(press)?.session.cancel(),
      onRemoved: () => {
        for (const press of [...this.#drags.keys()]) this.#takeDrag(press)?.session.cancel();
      },
    });
    this.#draggable = draggable;
  }

  _wouldDrag(press: ScenePress): boolean {
    const { touch } = press;
    if (!press.isTouch || !this.#draggable._canStart || this.#drags.has(press)) return false;
    if (!isPastSlop(press, this.#draggable.node)) return false;
    const isFinger = typeof press.id === 'number';
    return !isFinger || this.#held.has(press) || !this.#scrollViews.some((each) => wouldScroll(each, touch));
  }

  /** A long press drags only where a move could have meant a scroll. With a tooltip to read, the drag waits for a move. */
  _takeLongPress(press: ScenePress, hasTooltip: boolean): boolean {
    const canScroll = this.#scrollViews.some((each) => each._axisOf('x').limit + each._axisOf('y').limit > 0);
    if (!this.#draggable._canStart || !(hasTooltip || canScroll)) return false;
    this.#held.add(press);
    if (hasTooltip) this.#commitTo(press);
    else this.#start(press);
    return true;
  }

  get #scrollViews(): ScrollView[] {
    return scrollViewsAmong(ancestorsOf(this.#draggable.node));
  }

  /** Older listeners on the node, such as a button's own, run after this one, and must still get the press. */
  get #isLastOnNode(): boolean {
    const listeners = this.node ? listenersOf(this.node) : [];
    return listeners.slice(0, listeners.indexOf(this)).every((older) => pressHandlingOf(older) === 'ignores');
  }

  /** A node's own `takeOver` would leave the claims of the nodes behind it, which a node that does not swallow allows. */
  #commitTo(press: ScenePress): void {
    watchLongPresses(press.scene).takeFromAll(press);
    press.takeOver(this);
  }

  #start(press: ScenePress): void {
    this.#commitTo(press);
    // Another finger that is down on the node must not click it.
    for (const other of press.otherPresses)
      if (other.isTouch && [...other.claimants, ...other.interceptors].includes(this)) this.#commitTo(other);
    // A cancelled listener's callback may have changed anything.
    if (!press.claimants.includes(this) || !this.#draggable._canStart) return;
    const drag = new PointerDrag(this.#draggable, press.touch);
    this.#drags.set(press, drag);
    drag.start();
  }

  #takeDrag(press: ScenePress): PointerDrag<Data> | undefined {
    const drag = this.#drags.get(press);
    this.#drags.delete(press);
    return drag;
  }
}

/** Whether a finger has moved mainly along an axis on which a scroll view has something to scroll. */
function wouldScroll(scrollView: ScrollView, touch: Required<SceneTouch>): boolean {
  const [from, to] = [touch.start, touch].map((point) => scrollView.worldToLocal(touch.view.viewToWorld(point)));
  return scrollView._axisOf(Math.abs(to.x - from.x) > Math.abs(to.y - from.y) ? 'x' : 'y').limit > 0;
}
