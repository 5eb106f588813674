import { distance, type Vector2 } from '../../math/vector.js';
import { Listener, MENU_PRIORITY } from '../../scene/graph/listener.js';
import type { SceneTouch } from '../../scene/graph/scene-event.js';
import { slopOf } from '../gestures/drag-rivals.js';
import { AutoScroll } from './auto-scroll.js';
import { DragLayer } from './drag-layer.js';
import { addPreview } from './drag-preview.js';
import type { Draggable } from './draggable.js';

/** A drag by a finger or the mouse. The press stays with the source's scene, whose listener calls `update` and `release`. */
export class PointerDrag<Data> extends DragLayer<Data> {
  readonly #touch: Required<SceneTouch>;
  readonly #autoScroll = new AutoScroll();
  #movePreview: ((point: Readonly<Vector2>) => void) | undefined;
  /** A long press near an edge scrolls nothing until the finger moves. */
  #hasLeftSlop = false;

  constructor(draggable: Draggable<Data>, touch: Required<SceneTouch>) {
    super(draggable, true);
    this.#touch = touch;
    this.session.point = { x: touch.x, y: touch.y };
    // Another finger must not click the node that is being dragged.
    const guard = new Listener({
      swallow: true,
      onPointerDown: (press) => press.isTouch && this.session.isSourceAt(press.touch),
    });
    this.addListener(guard, MENU_PRIORITY + 1);
  }

  release(): void {
    this.session.run(() => {
      this.update();
      this.session.drop();
    });
  }

  protected prepare(): void {
    this.#movePreview = addPreview(this.session, this.root, this.#touch.view, this.#touch.start);
  }

  protected follow(): void {
    const { session } = this;
    const { x, y, start } = this.#touch;
    const point = { x, y };
    const hasMoved = distance(point, session.point) > 0;
    this.#hasLeftSlop ||= distance(point, start) > slopOf(session.source);
    session.point = point;
    this.#movePreview?.(point);
    let nodes = session.nodesUnder(point);
    const isScrolling = this.#hasLeftSlop && this.#autoScroll.update(nodes, point, session.app.time);
    if (isScrolling) {
      session.app.requestFrame();
      // A list may have recycled its rows.
      if (!session.survey()) return;
      nodes = session.nodesUnder(point);
    }
    if (hasMoved) session.run(() => session.draggable.onDragMove?.(session));
    session.moveOver(session.targetAmong(nodes), hasMoved || isScrolling);
  }
}
