import { checkChoice, checkFinite } from '../../checks/checks.js';
import type { Application } from '../../core/application.js';
import type { MouseScrolledEvent } from '../../events/mouse-events.js';
import { boundsOf } from '../../math/geometry.js';
import type { Rect } from '../../math/rect.js';
import { magnitude, type Size } from '../../math/vector.js';
import { adopting } from '../../scene/graph/adopting.js';
import { localBoundsOf, placeCorner } from '../../scene/graph/node-access.js';
import { finishPostponedWork } from '../../scene/graph/postponed-work.js';
import type { SceneEvent, SceneTouch } from '../../scene/graph/scene-event.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { asTransient } from '../../scene/graph/transient-nodes.js';
import { MouseListener } from '../../scene/input/mouse-listeners.js';
import { ClipNode } from '../../scene/nodes/clip-node.js';
import { DrawNode } from '../../scene/nodes/draw-node.js';
import { addComponent, addOwnListener, onEachEnter } from '../base/lifecycle.js';
import { ancestorsOf, checkNode, scaledSize } from '../base/node-utils.js';
import { themeOf } from '../base/theme.js';
import { insetRect, roundToPixels, themeLength } from '../base/theme-lengths.js';
import { Ticker } from '../base/ticker.js';
import { noteUiChange, pollWatches, withoutUiChange } from '../base/ui-version.js';
import { viewMoveToLocal } from '../base/views.js';
import { type Direction, firstFocusable, isDisabled } from '../focus/semantics.js';
import { mergeSemantics } from '../focus/set-semantics.js';
import { GestureListener } from '../gestures/gesture-listener.js';
import type { DragGesture } from '../gestures/gestures.js';
import { PointerCaptureListener } from '../gestures/pointer-capture-listener.js';
import { offerSize, preferredSizeOf } from '../layout/child-sizes.js';
import { finishWidget, Widget, type WidgetOptions } from '../layout/widget.js';
import type { WidgetHooks } from '../layout/widget-hooks.js';
import { resizeChildWidgets } from '../layout/widget-layout.js';
import { isInScrollView } from './panel.js';
import { RESTING_SPEED, ScrollAxis } from './scroll-axis.js';
import { drawScrollBarsOn, scrollGutterOf } from './scroll-bars.js';

/** Starting values for a `ScrollView`. Set the `width` or `height` that the scroll view may not exceed. */
export interface ScrollViewOptions extends WidgetOptions {
  /** The axis to scroll along. `y` by default. */
  axis?: 'x' | 'y' | 'both';
}

/** In units a second. A touch on content that is moving faster than this only stops the content, and does not click. */
const CATCH_SPEED = 60;

/** Shows a part of a larger node. It scrolls by drag, inertia, wheel and focus, and buttons inside it still work. */
export class ScrollView<Content extends SceneNode = SceneNode> extends Widget {
  static readonly #hooks: WidgetHooks<ScrollView> = {
    semantics: (self) => ({ role: 'group', onDirection: (direction) => self.#scrollByKey(direction) }),
    layOutOnChange: true,
    measure() {
      const [{ width, height }, gutter] = [preferredSizeOf(this.content), this._gutter];
      return { width: width + gutter.width, height: height + gutter.height };
    },
    arrange(box) {
      resizeChildWidgets(this);
      const { content } = this;
      for (const part of [this.#clip, this.#overlay])
        Object.assign(part, { width: box.width, height: box.height, anchorX: this.anchorX, anchorY: this.anchorY });
      const { width, height } = this._contentArea;
      if (content.parent === this.#clip)
        offerSize(content, this._scrollAxis === 'y' ? width : undefined, this._scrollAxis === 'x' ? height : undefined);
      this._placeContent();
    },
    contentParent() {
      return this.#clip;
    },
    swallowsPresses: true,
  };

  /** The node that scrolls. */
  readonly content: Content;
  /** @internal Set by a list, whose content stays still while the list moves the rows in it. */
  _placeRows: (() => void) | undefined = undefined;
  /** @internal Turned off by an owner that knows that nothing will scroll. Call `layOut` after a change. */
  _hasGutter = true;
  /** @internal */
  readonly _scrollAxis: 'x' | 'y' | 'both';
  readonly #x = new ScrollAxis();
  readonly #y = new ScrollAxis();
  readonly #clip = this.addChild(asTransient(new ClipNode()));
  /** Lies over the content, to draw the scroll bars and to take the touch that stops a fling. */
  readonly #overlay = this.addChild(asTransient(new DrawNode()));
  /** The `app.time` up to which inertia has been applied. */
  #inertiaTime = 0;
  readonly #inertia = addComponent(this, new Ticker(({ app }) => this.#applyInertia(app)));
  /** Whether anything in the content could take focus, as of a UI version. */
  readonly #search = { version: -1, hasFocusable: false };

  /** @param content The node to scroll. Its `width` and `height` give the range, and a `Column` works out its own. */
  constructor(content: Content, { axis = 'y', ...options }: ScrollViewOptions = {}) {
    super(ScrollView.#hooks);
    const takesKeys = (): boolean => this.#takesKeys;
    mergeSemantics(this, {
      // A child that lies over the content does not scroll.
      _reveal: (node) => {
        if (ancestorsOf(node).includes(this.content)) this.reveal(node);
      },
      get focusable() {
        return takesKeys();
      },
    });
    this._scrollAxis = checkChoice('ScrollView: axis', axis, ['x', 'y', 'both']);
    checkNode('ScrollView', content);
    this.content = content;
    drawScrollBarsOn(this.#overlay, this.#x, this.#y);
    this.#overlay.containsLocalPoint = (point) =>
      magnitude(this.#x.velocity, this.#y.velocity) > themeLength(themeOf(this), CATCH_SPEED) &&
      this.containsLocalPoint(point);
    addOwnListener(this.#overlay, new PointerCaptureListener({ onDown: () => this.#scrollBy(0, 0) }));
    // The drag listener hears a press first, which leaves only the other mouse buttons to `swallowsPresses`.
    const drags = new GestureListener({ axis: axis === 'both' ? undefined : axis, onDrag: (drag) => this.#drag(drag) });
    drags._canDrag = (touch) => !isInScrollView(this) || this.#canFollow(touch);
    addOwnListener(this, drags);
    // Each scene counts its own versions.
    onEachEnter(this, () => void (this.#search.version = -1));
    addOwnListener(
      this,
      new MouseListener({ hitTest: true, onScrolled: (scroll, event) => this.#wheel(scroll, event) }),
    );
    adopting([content], () => {
      this.#clip.addChild(content);
      finishWidget(this, options);
    });
  }

  /** The distance scrolled from the content's left edge, in its own units. Setting it stops the inertia. */
  get scrollX(): number {
    finishPostponedWork(this);
    return this.#x.offset;
  }

  set scrollX(offset: number) {
    this._layout.layOutIfChanged();
    this.#scrollBy(checkFinite('scrollView.scrollX', offset) - this.scrollX, 0);
  }

  /** The distance scrolled from the content's top edge, in its own units. Setting it stops the inertia. */
  get scrollY(): number {
    finishPostponedWork(this);
    return this.#y.offset;
  }

  set scrollY(offset: number) {
    this._layout.layOutIfChanged();
    this.#scrollBy(0, checkFinite('scrollView.scrollY', offset) - this.scrollY);
  }

  /** Scrolls by the least amount that shows a node of the content. */
  reveal(node: SceneNode): void {
    checkNode('scrollView.reveal', node);
    if (!ancestorsOf(node).includes(this.content))
      throw new Error('scrollView.reveal: the node is not in this scroll view. Add it to the content first.');
    this._layout.layOutIfChanged();
    const box = this._contentArea;
    const { x, y, right, top } = node.boundingBox;
    const part = boundsOf(
      [this.worldToLocal({ x, y }), this.worldToLocal({ x: right, y: top })],
      themeOf(this).spacing / 2,
    );
    const [left, below] = [part.x - box.x + this.scrollX, box.top - part.y + this.scrollY];
    this.#x.show(left, left + part.width, box.width);
    this.#y.show(below - part.height, below, box.height);
    this._placeContent();
  }

  /** @internal */
  _axisOf(axis: 'x' | 'y'): ScrollAxis {
    return axis === 'x' ? this.#x : this.#y;
  }

  /** @internal The room that skinned bars take at the right and the bottom. */
  get _gutter(): Size {
    const gutter = this._hasGutter ? scrollGutterOf(themeOf(this)) : 0;
    return { width: this._scrollAxis === 'x' ? 0 : gutter, height: this._scrollAxis === 'y' ? 0 : gutter };
  }

  /** @internal The scroll view's rectangle, less its gutter. */
  get _contentArea(): Rect {
    const { width, height } = this._gutter;
    return insetRect(
      localBoundsOf(this),
      width + height > 0 ? { left: 0, top: 0, right: width, bottom: height } : undefined,
    );
  }

  /** @internal Brings the range up to date, and moves the content to the offsets. */
  _placeContent(): void {
    if (this.content.parent !== this.#clip) return;
    const couldScroll = this.#canScroll;
    if (this._placeRows) this._placeRows();
    else this.#placeWhole();
    // Whether the scroll view can take focus depends on it.
    if (couldScroll !== this.#canScroll) noteUiChange(this);
  }

  #placeWhole(): void {
    const [theme, box] = [themeOf(this), this._contentArea];
    const { width, height } = scaledSize(this.content);
    this.#x.setLimit(this._scrollAxis === 'y' ? 0 : width - box.width);
    this.#y.setLimit(this._scrollAxis === 'x' ? 0 : height - box.height);
    const [left, up] = [roundToPixels(theme, this.scrollX), roundToPixels(theme, this.scrollY)];
    withoutUiChange(this, () => placeCorner(this.content, box.x - left, box.top + up - height));
  }

  get #canScroll(): boolean {
    return this.#x.limit + this.#y.limit > 0;
  }

  /** With nothing inside to move focus through, the keys scroll the content directly. */
  get #takesKeys(): boolean {
    finishPostponedWork(this);
    if (!this.#canScroll) return false;
    const search = this.#search;
    const version = this.scene ? pollWatches(this.scene) : -1;
    if (version < 0 || version !== search.version) search.hasFocusable = firstFocusable(this.content) !== undefined;
    search.version = version;
    return !search.hasFocusable;
  }

  /** Returns whether the content moved. */
  #scrollBy(across: number, down: number): boolean {
    const moves = [this.#x.moveTo(this.scrollX + across), this.#y.moveTo(this.scrollY + down)];
    this._placeContent();
    return moves.includes(true);
  }

  #canFollow({ x, y, start, view }: Required<SceneTouch>): boolean {
    const move = viewMoveToLocal(this, view, { x: x - start.x, y: y - start.y });
    return !isDisabled(this) && (this.#x.canMove(-move.x) || this.#y.canMove(move.y));
  }

  #drag({ phase, delta, velocity, touch: { view } }: DragGesture): void {
    const { parent } = this;
    if (phase === 'cancelled' || !parent || isDisabled(this)) return;
    const [from, to] = [{ x: 0, y: 0 }, delta].map((point) => view.worldToView(parent.localToWorld(point)));
    const [move, speed] = [
      viewMoveToLocal(this, view, { x: to.x - from.x, y: to.y - from.y }),
      viewMoveToLocal(this, view, velocity),
    ];
    this.#scrollBy(-move.x, move.y);
    if (phase !== 'ended') return;
    [this.#x.velocity, this.#y.velocity] = [this.#x.limit > 0 ? -speed.x : 0, this.#y.limit > 0 ? speed.y : 0];
    this.#inertiaTime = this.scene?.app.time ?? 0;
    this.#inertia.start();
  }

  /** Returns false once the content is at rest. */
  #applyInertia(app: Application): boolean {
    if (this.#x.velocity === 0 && this.#y.velocity === 0) return false;
    for (const axis of [this.#x, this.#y])
      axis.applyInertia(app.time - this.#inertiaTime, themeLength(themeOf(this), RESTING_SPEED));
    this.#inertiaTime = app.time;
    this._placeContent();
    app.requestFrame();
    return true;
  }

  #wheel({ deltaX, deltaY }: MouseScrolledEvent, event: SceneEvent): void {
    const { x, y } = viewMoveToLocal(this, event.view, { x: deltaX, y: deltaY });
    // Most wheels have only a vertical axis, so that axis also scrolls a horizontal scroll view.
    const hasMoved = !isDisabled(this) && this.#scrollBy(this._scrollAxis === 'x' ? y - x : -x, y);
    if (hasMoved || !isInScrollView(this)) event.stopPropagation();
  }

  #scrollByKey(direction: Direction): boolean {
    const step = themeOf(this).controlHeight * (direction === 'left' || direction === 'up' ? -1 : 1);
    return direction === 'left' || direction === 'right' ? this.#scrollBy(step, 0) : this.#scrollBy(0, step);
  }
}
