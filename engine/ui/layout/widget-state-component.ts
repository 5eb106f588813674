import { checkFunction } from '../../checks/checks.js';
import type { Graphics } from '../../renderer/graphics.js';
import type { Drawing } from '../../scene/drawing/drawing.js';
import { Component } from '../../scene/graph/component.js';
import { hitTestInView } from '../../scene/graph/parallax-access.js';
import type { SceneTouch } from '../../scene/graph/scene-event.js';
import { HoverListener } from '../../scene/input/mouse-listeners.js';
import { type DrawNode, retainOnDraw } from '../../scene/nodes/draw-node.js';
import { DISABLED_OPACITY } from '../base/resolve-skin.js';
import { focusedNode, focusNode } from '../focus/focus.js';
import { semanticsByScene } from '../focus/scene-semantics.js';
import { isDisabled, isOperable } from '../focus/semantics.js';
import { PointerCaptureListener } from '../gestures/pointer-capture-listener.js';
import { CLIP_MARGIN, ThemeWatcher } from './widget-appearance.js';
import { PRESS_HOOKS, type WidgetHooks } from './widget-hooks.js';
import type { WidgetState } from './widget-state.js';

type StatefulNode = DrawNode & { readonly isFocused: boolean };

/** Follows a widget's presses and hover. Its listeners come back with the widget after `removeFromParent`. */
export class WidgetStateComponent extends Component implements WidgetState {
  override transient = true;
  override persistent = true;
  readonly #widget: StatefulNode;
  readonly #presses: PointerCaptureListener | undefined;
  #hover: HoverListener | undefined;
  readonly #drawing: Drawing;
  #themeWatcher: ThemeWatcher | undefined;
  #isHovered = false;

  constructor(widget: StatefulNode, hooks: WidgetHooks) {
    super();
    this.#widget = widget;
    this.#drawing = retainOnDraw(widget, undefined, { clipMargin: CLIP_MARGIN });
    if (hooks.swallowsPresses || PRESS_HOOKS.some((name) => hooks[name]))
      this.#presses = new PointerCaptureListener({
        onDown: hooks.onPressBegan?.bind(widget),
        onMove: hooks.onPressMoved?.bind(widget),
        onUp: hooks.onPressEnded?.bind(widget),
        onCancel: hooks.onPressCancelled?.bind(widget),
      });
    if (hooks.tracksHover) this.trackHover();
    this.#addListeners();
  }

  /** Starts to keep `isHovered` up to date. */
  trackHover(): void {
    this.#hover ??= new HoverListener({
      onEnter: () => this.#setHovered(true),
      onLeave: () => this.#setHovered(false),
    });
    this.#addListeners();
  }

  override onAddedToScene(): void {
    // A listener that is removed is not told that the mouse has left.
    this.#isHovered = false;
    this.#themeWatcher?.reset();
    this.#addListeners();
  }

  override onExit(): void {
    // The listener would cancel only after the widget has left, when the hook could no longer reach the scene.
    this.cancelPress();
  }

  get isDisabled(): boolean {
    return isDisabled(this.#widget);
  }

  get contentOpacity(): number {
    return this.isDisabled ? DISABLED_OPACITY : 1;
  }

  get isHovered(): boolean {
    return this.#isHovered && !this.isDisabled;
  }

  get isPressed(): boolean {
    const widget = this.#widget;
    const { scene } = widget;
    if (!scene) return false;
    const { touch } = this;
    // The camera may have moved since the finger did, so `touch.world` may be out of date.
    if (touch) return hitTestInView(widget, touch.view, touch.view.viewToWorld(touch)) && isOperable(widget);
    return semanticsByScene.get(scene)?.pressedNode === widget && widget.isFocused;
  }

  get touch(): Required<SceneTouch> | undefined {
    return this.#presses?.touch;
  }

  retainOnDraw(onDraw: (graphics: Graphics) => void, watch?: () => unknown): void {
    checkFunction('widgetState.retainOnDraw: onDraw', onDraw);
    checkFunction('widgetState.retainOnDraw: watch', watch ?? Function);
    const widget = this.#widget;
    const theme = new ThemeWatcher();
    let drawnFlags = -1;
    let drawnValue: unknown;
    // The state is polled because much of it changes without telling the widget: an ancestor's `disabled` may be a
    // getter, a camera may move the widget from under a finger, and a paused scene is drawn without being updated.
    const isStale = (): boolean => {
      const flags = this.flags;
      const value = watch?.call(widget);
      if (!theme.hasChanged(widget) && flags === drawnFlags && Object.is(value, drawnValue)) return false;
      drawnFlags = flags;
      drawnValue = value;
      return true;
    };
    this.#themeWatcher = theme;
    retainOnDraw(widget, onDraw, { clipMargin: CLIP_MARGIN, isStale });
  }

  invalidate(): void {
    this.#drawing.invalidate();
  }

  preventTakeOver(): void {
    this.#presses?.preventTakeOver();
  }

  cancelPress(): void {
    this.#presses?.cancel();
  }

  focusByPointer(): void {
    const { scene } = this.#widget;
    if (scene && focusedNode(scene.app)?.scene === scene) focusNode(this.#widget);
  }

  /** The state that a drawing may depend on, with a bit for each property. */
  get flags(): number {
    const { isFocused } = this.#widget;
    const isPressed = (isFocused || this.touch !== undefined) && this.isPressed;
    return +this.isDisabled + 2 * +isFocused + 4 * +isPressed + 8 * +this.#isHovered + (this.touch ? 16 : 0);
  }

  #addListeners(): void {
    if (this.#presses?.isAdded === false) this.#widget.addListener(this.#presses);
    if (this.#hover?.isAdded === false) this.#widget.addListener(this.#hover);
  }

  #setHovered(isHovered: boolean): void {
    this.#isHovered = isHovered;
    this.invalidate();
  }
}
