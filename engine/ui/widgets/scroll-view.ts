import { checkChoice, checkFinite } from '../../checks/checks.js';
import type { Application } from '../../core/application.js';
import type { MouseScrolledEvent } from '../../events/mouse-events.js';
import { boundsOf } from '../../math/geometry.js';
import { Rect } from '../../math/rect.js';
import { magnitude, type Size, type Vector2 } from '../../math/vector.js';
import type { Renderer2D } from '../../renderer/renderer-2d.js';
import { adopting } from '../../scene/graph/adopting.js';
import { localBoundsOf, placeCorner } from '../../scene/graph/node-access.js';
import type { SceneEvent, SceneTouch } from '../../scene/graph/scene-event.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { MouseListener } from '../../scene/input/mouse-listeners.js';
import { ClipNode } from '../../scene/nodes/clip-node.js';
import { DrawNode } from '../../scene/nodes/draw-node.js';
import type { SceneView } from '../../scene/scene-view.js';
import { addLateUpdate } from '../base/late-update.js';
import { addOwnListener, onEachEnter } from '../base/lifecycle.js';
import { ancestorsOf, checkNode, scaledSize } from '../base/node-utils.js';
import { type Theme, themeOf } from '../base/theme.js';
import { canFocus, type Direction, isDisabled } from '../focus/semantics.js';
import { GestureListener } from '../gestures/gesture-listener.js';
import type { DragGesture } from '../gestures/gestures.js';
import { PointerCaptureListener } from '../gestures/pointer-capture-listener.js';
import { wantedBy } from '../layout/layouts.js';
import { finishWidget, layoutParents, Widget, type WidgetOptions } from '../layout/widget.js';
import { isInScrollView } from './panel.js';
import { ScrollAxis } from './scroll-axis.js';
import { drawBox } from './widget-drawing.js';

/** Starting values for a `ScrollView`. Give it the `width` or `height` that it may not outgrow. */
export interface ScrollViewOptions extends WidgetOptions {
  /** The way that it scrolls. `y` by default. */
  axis?: 'x' | 'y' | 'both';
}

const BAR_THICKNESS = 4;
/** Units a second. A touch on content that coasts faster only stops it, and is no click. */
const CATCH_SPEED = 60;

/** A window on a larger node. It follows drags with inertia, the wheel and focus, and buttons inside it work. */
export class ScrollView<Content extends SceneNode = SceneNode> extends Widget {
  /** The node that scrolls. */
  readonly content: Content;
  readonly #axis: 'x' | 'y' | 'both';
  readonly #x = new ScrollAxis();
  readonly #y = new ScrollAxis();
  readonly #clip = this.addChild(new ClipNode());
  /** Lies over the content, to draw the bars and to catch a coast. */
  readonly #overlay = this.addChild(new DrawNode());

  /** By `app.time`. */
  #coastedTo = 0;

  /** @param content Its `width` and `height` say how far there is to scroll. A `Column` has them by itself. */
  constructor(content: Content, { axis = 'y', ...options }: ScrollViewOptions = {}) {
    super((self: ScrollView) => ({
      role: 'group',
      // With nothing inside to move focus through, the keys scroll it directly.
      get focusable() {
        return self.#x.limit + self.#y.limit > 0 && !canFocus(content) && content.findAll(canFocus).length === 0;
      },
      onDirection: (direction) => self.#nudge(direction),
      _reveal: (node) => self.reveal(node),
    }));
    this.#axis = checkChoice('ScrollView: axis', axis, ['x', 'y', 'both']);
    checkNode('ScrollView', content);
    this.content = content;
    this.#overlay.onDraw = (renderer) => this.#drawBars(renderer);
    this.#overlay.containsLocalPoint = (point) =>
      magnitude(this.#x.velocity, this.#y.velocity) > CATCH_SPEED && this.containsLocalPoint(point);
    addOwnListener(this.#overlay, new PointerCaptureListener({ onDown: () => this.#scrollBy(0, 0) }));
    // The drags hear a press first, which leaves the grip the other mouse buttons to swallow.
    addOwnListener(this, new PointerCaptureListener());
    const drags = new GestureListener({ axis: axis === 'both' ? undefined : axis, onDrag: (drag) => this.#drag(drag) });
    drags._canDrag = (touch) => !isInScrollView(this) || this.#canFollow(touch);
    addOwnListener(this, drags);
    addOwnListener(
      this,
      new MouseListener({ hitTest: true, onScrolled: (scroll, event) => this.#wheel(scroll, event) }),
    );
    onEachEnter(this, (scene) => addLateUpdate(scene, 'time', () => this.#coast(scene.app)));
    layoutParents.set(this.#clip, this);
    adopting([content], () => {
      this.#clip.addChild(content);
      finishWidget(this, options);
    });
  }

  /** How far it has scrolled from the content's left edge, in its own units. Setting it stops a coast. */
  get scrollX(): number {
    return this.#x.offset;
  }

  set scrollX(offset: number) {
    this.layOut();
    this.#scrollBy(checkFinite('scrollView.scrollX', offset) - this.scrollX, 0);
  }

  /** How far it has scrolled from the content's top edge, in its own units. Setting it stops a coast. */
  get scrollY(): number {
    return this.#y.offset;
  }

  set scrollY(offset: number) {
    this.layOut();
    this.#scrollBy(0, checkFinite('scrollView.scrollY', offset) - this.scrollY);
  }

  /** Scrolls as little as it must to show a node of its content. */
  reveal(node: SceneNode): void {
    checkNode('scrollView.reveal', node);
    if (!ancestorsOf(node).includes(this.content))
      throw new Error('scrollView.reveal: the node is not in this scroll view. Add it to the content first.');
    this.layOut();
    const box = localBoundsOf(this);
    const { x, y, right, top } = node.boundingBox;
    const part = boundsOf(
      [this.worldToLocal({ x, y }), this.worldToLocal({ x: right, y: top })],
      themeOf(this).spacing / 2,
    );
    const [left, below] = [part.x - box.x + this.scrollX, box.top - part.y + this.scrollY];
    this.#x.show(left, left + part.width, box.width);
    this.#y.show(below - part.height, below, box.height);
    this.#placeContent();
  }

  /** @internal */
  override get _alwaysRelayout(): boolean {
    return true;
  }

  /** @internal */
  _measureContent(theme: Theme): Size {
    if (this.content instanceof Widget) this.content._measure(theme, isDisabled(this));
    return wantedBy(this.content);
  }

  /** @internal */
  override _arrange(box: Rect, theme: Theme): void {
    super._arrange(box, theme);
    const { content } = this;
    for (const part of [this.#clip, this.#overlay])
      Object.assign(part, { width: box.width, height: box.height, anchorX: this.anchorX, anchorY: this.anchorY });
    if (content instanceof Widget && content.parent === this.#clip)
      content._place(this.#axis === 'y' ? box.width : undefined, this.#axis === 'x' ? box.height : undefined);
    this.#placeContent();
  }

  #placeContent(): void {
    if (this.content.parent !== this.#clip) return;
    const box = localBoundsOf(this);
    const { width, height } = scaledSize(this.content);
    this.#x.setLimit(this.#axis === 'y' ? 0 : width - box.width);
    this.#y.setLimit(this.#axis === 'x' ? 0 : height - box.height);
    placeCorner(this.content, box.x - this.scrollX, box.top + this.scrollY - height);
  }

  /** Returns whether it moved. */
  #scrollBy(across: number, down: number): boolean {
    const moves = [this.#x.moveTo(this.scrollX + across), this.#y.moveTo(this.scrollY + down)];
    this.#placeContent();
    return moves.includes(true);
  }

  /** A move in the view, as one in its own space. */
  #toOwn(view: SceneView, move: Vector2): Vector2 {
    const [from, to] = [{ x: 0, y: 0 }, move].map((point) => this.worldToLocal(view.viewToWorld(point)));
    return { x: to.x - from.x || 0, y: to.y - from.y || 0 };
  }

  #canFollow({ x, y, start, view }: SceneTouch): boolean {
    const move = this.#toOwn(view, { x: x - start.x, y: y - start.y });
    return !isDisabled(this) && (this.#x.canMove(-move.x) || this.#y.canMove(move.y));
  }

  #drag({ phase, delta, velocity, touch: { view } }: DragGesture): void {
    const { parent } = this;
    if (phase === 'cancelled' || !parent || isDisabled(this)) return;
    const [from, to] = [{ x: 0, y: 0 }, delta].map((point) => view.worldToView(parent.localToWorld(point)));
    const [move, speed] = [this.#toOwn(view, { x: to.x - from.x, y: to.y - from.y }), this.#toOwn(view, velocity)];
    this.#scrollBy(-move.x, move.y);
    if (phase !== 'ended') return;
    [this.#x.velocity, this.#y.velocity] = [this.#x.limit > 0 ? -speed.x : 0, this.#y.limit > 0 ? speed.y : 0];
    this.#coastedTo = this.scene?.app.time ?? 0;
  }

  #coast(app: Application): void {
    if (this.#x.velocity === 0 && this.#y.velocity === 0) return;
    for (const axis of [this.#x, this.#y]) axis.coast(app.time - this.#coastedTo);
    this.#coastedTo = app.time;
    this.#placeContent();
    app.requestFrame();
  }

  #wheel({ deltaX, deltaY }: MouseScrolledEvent, event: SceneEvent): void {
    const { x, y } = this.#toOwn(event.view, { x: deltaX, y: deltaY });
    // Most wheels turn one way only, so that way also serves a view that scrolls sideways.
    const hasMoved = !isDisabled(this) && this.#scrollBy(this.#axis === 'x' ? y - x : -x, y);
    if (hasMoved || !isInScrollView(this)) event.stopPropagation();
  }

  #nudge(direction: Direction): boolean {
    const step = themeOf(this).controlHeight * (direction === 'left' || direction === 'up' ? -1 : 1);
    return direction === 'left' || direction === 'right' ? this.#scrollBy(step, 0) : this.#scrollBy(0, step);
  }

  #drawBars(renderer: Renderer2D): void {
    const box = localBoundsOf(this);
    const style = { cornerRadius: BAR_THICKNESS / 2, opacity: 0.6 };
    const color = themeOf(this).mutedText;
    const [across, down] = [this.#x.thumb(box.width), this.#y.thumb(box.height)];
    drawBox(renderer, new Rect(box.x + across.start, box.y, across.length, BAR_THICKNESS), color, style);
    drawBox(
      renderer,
      new Rect(box.right - BAR_THICKNESS, box.top - down.start - down.length, BAR_THICKNESS, down.length),
      color,
      style,
    );
  }
}
