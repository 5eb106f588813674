import { MOUSE_ID } from '../../events/mouse-events.js';
import { TIME_EPSILON } from '../../math/scalar.js';
import { MouseListener } from '../../scene/input/mouse-listeners.js';
import { DrawNode } from '../../scene/nodes/draw-node.js';
import { addComponent, addOwnListener } from '../base/lifecycle.js';
import { requestFrameFor } from '../base/node-utils.js';
import { themeOf } from '../base/theme.js';
import { themeLength } from '../base/theme-lengths.js';
import { Ticker } from '../base/ticker.js';
import { withoutUiChange } from '../base/ui-version.js';
import { viewMoveToLocal, withoutParallax } from '../base/views.js';
import { isOperable } from '../focus/semantics.js';
import { GestureListener } from '../gestures/gesture-listener.js';
import type { DragGesture } from '../gestures/gestures.js';
import { widgetStateOf } from '../layout/widget.js';
import { isInScrollView } from '../widgets/panel.js';
import { RESTING_SPEED, ScrollAxis } from '../widgets/scroll-axis.js';
import { drawScrollBarsOn } from '../widgets/scroll-bars.js';
import type { EditableText } from './editable-text.js';
import type { TextLines } from './text-lines.js';

/** Seconds between the lines that scroll by while a selecting mouse rests above or below the text. */
const AUTO_SCROLL_TIME = 0.05;

/** Draws a text area's scroll bar, and scrolls the text by wheel, finger and inertia, and under a selecting mouse. */
export class TextAreaScrolling extends DrawNode {
  readonly #field: EditableText;
  readonly #lines: TextLines;
  /** The `app.time` of the last step of the inertia or the selecting mouse. */
  #steppedAt = 0;
  readonly #inertia = addComponent(this, new Ticker(({ app }) => this.#applyInertia(app.time)));
  readonly #autoScroll = addComponent(this, new Ticker(({ app }) => this.#followMouse(app.time)));

  constructor(field: EditableText, lines: TextLines) {
    super();
    this.#field = field;
    this.#lines = lines;
    const { axis } = lines.scroll;
    drawScrollBarsOn(this, new ScrollAxis(), axis);
    this.containsLocalPoint = (point) => field.containsLocalPoint(field.worldToLocal(this.localToWorld(point)));
    const fingers = new GestureListener({
      axis: 'y',
      onTap: (touch) => {
        if (isOperable(field)) field._placeCaret(touch, false);
      },
      onDrag: (drag) => this.#drag(drag),
    });
    fingers._takesTouch = ({ id }) => {
      axis.velocity = 0;
      return id !== MOUSE_ID;
    };
    fingers._canDrag = ({ x, y, start, view }) =>
      !isInScrollView(field) ||
      (isOperable(field) && axis.canMove(viewMoveToLocal(field, view, { x: x - start.x, y: y - start.y }).y));
    addOwnListener(this, fingers);
    addOwnListener(
      this,
      new MouseListener({
        hitTest: true,
        onScrolled: ({ deltaX, deltaY }, event) => {
          const { y } = viewMoveToLocal(field, event.view, { x: deltaX, y: deltaY });
          if ((isOperable(field) && this.scrollBy(y)) || !isInScrollView(field)) event.stopPropagation();
        },
      }),
    );
  }

  /** Scrolls down by a distance, or up, and stops the inertia. Returns whether the text moved. */
  scrollBy(distance: number): boolean {
    this.#lines.scroll.axis.velocity = 0;
    const hasMoved = this.#lines.scroll.scrollBy(distance);
    withoutUiChange(this, () => this.#field._refresh());
    requestFrameFor(this);
    return hasMoved;
  }

  /** Call it as a mouse selects. While the mouse is above or below the text, the selection keeps growing. */
  followMouse(): void {
    this.#steppedAt = this.scene?.app.time ?? 0;
    this.#autoScroll.start();
  }

  #followMouse(time: number): boolean {
    const { touch } = widgetStateOf(this.#field);
    if (!touch) return false;
    const { y } = this.#lines.worldToLocal(withoutParallax(this, touch.world, touch.view));
    const { axis, room } = this.#lines.scroll;
    if (!axis.canMove(y > 0 ? -1 : +(-y > room))) return false;
    requestFrameFor(this);
    if (time + TIME_EPSILON >= this.#steppedAt + AUTO_SCROLL_TIME) this.#field._placeCaret(touch, true);
    return true;
  }

  #drag({ phase, delta, velocity, touch }: DragGesture): void {
    if (phase === 'cancelled' || !isOperable(this)) return;
    this.scrollBy(delta.y);
    if (phase !== 'ended') return;
    this.#lines.scroll.axis.velocity = viewMoveToLocal(this, touch.view, velocity).y;
    this.#steppedAt = this.scene?.app.time ?? 0;
    this.#inertia.start();
  }

  #applyInertia(time: number): boolean {
    const { axis } = this.#lines.scroll;
    const before = axis.offset;
    if (axis.velocity === 0) return false;
    axis.applyInertia(time - this.#steppedAt, themeLength(themeOf(this), RESTING_SPEED));
    this.#steppedAt = time;
    const { velocity } = axis;
    this.scrollBy(axis.offset - before);
    axis.velocity = velocity;
    return true;
  }
}
