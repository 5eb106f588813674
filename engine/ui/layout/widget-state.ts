import { Component } from '../../scene/graph/component.js';
import type { SceneTouch } from '../../scene/graph/scene-event.js';
import { HoverListener } from '../../scene/input/mouse-listeners.js';
import type { DrawNode } from '../../scene/nodes/draw-node.js';
import { requestFrameFor } from '../base/node-utils.js';
import { focusedNode, focusNode } from '../focus/focus.js';
import { semanticsByScene } from '../focus/scene-semantics.js';
import { isDisabled, isOperable } from '../focus/semantics.js';
import { PointerCaptureListener } from '../gestures/pointer-capture-listener.js';
import { PRESS_HOOKS, type WidgetHooks } from './widget-hooks.js';

/** What the author of a kind of widget needs beyond the widget's own members. `widgetStateOf` returns it. */
export interface WidgetState {
  /** Whether the widget or an ancestor is disabled. */
  readonly isDisabled: boolean;
  /** The opacity that the built-in widgets give their parts: 1, or 0.4 while disabled. */
  readonly contentOpacity: number;
  /** Whether the mouse is over the enabled widget. It needs the `tracksHover` hook. */
  readonly isHovered: boolean;
  /** Whether the widget's touch is over it, or an activating key is down on it. */
  readonly isPressed: boolean;
  /** The touch that the widget follows, from `onPressBegan` until the press ends. */
  readonly touch: Required<SceneTouch> | undefined;
  /** Says that the widget's appearance has changed, and asks for a frame. Call `layOut()` if its size may have too. */
  invalidate(): void;
  /** Keeps the current touch from ancestors that might take it over, as a scroll view does. */
  preventTakeOver(): void;
  /** Lets go of the current touch, if any, and calls `onPressCancelled`. */
  cancelPress(): void;
  /**
   * Focuses the widget as a click should: only if its scene has focus already. Otherwise a click on a game's pause
   * button would take Space and the arrows from the game.
   */
  focusByPointer(): void;
}

type StatefulNode = DrawNode & { readonly isFocused: boolean };

/** Follows a widget's presses and hover. Its listeners come back with the widget after `removeFromParent`. */
export class WidgetStateComponent extends Component implements WidgetState {
  override persistent = true;
  readonly #widget: StatefulNode;
  readonly #presses: PointerCaptureListener | undefined;
  readonly #hover: HoverListener | undefined;
  #isHovered = false;

  constructor(widget: StatefulNode, hooks: WidgetHooks) {
    super();
    this.#widget = widget;
    if (hooks.swallowsPresses || PRESS_HOOKS.some((name) => hooks[name]))
      this.#presses = new PointerCaptureListener({
        onDown: hooks.onPressBegan?.bind(widget),
        onMove: hooks.onPressMoved?.bind(widget),
        onUp: hooks.onPressEnded?.bind(widget),
        onCancel: hooks.onPressCancelled?.bind(widget),
      });
    if (hooks.tracksHover)
      this.#hover = new HoverListener({
        onEnter: () => this.#setHovered(true),
        onLeave: () => this.#setHovered(false),
      });
    this.#addListeners();
  }

  override onAddedToScene(): void {
    // A listener that is removed is not told that the mouse has left.
    this.#isHovered = false;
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
    return this.isDisabled ? 0.4 : 1;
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
    if (touch) return widget.hitTest(touch.view.viewToWorld(touch)) && isOperable(widget);
    return semanticsByScene.get(scene)?.pressedNode === widget && widget.isFocused;
  }

  get touch(): Required<SceneTouch> | undefined {
    return this.#presses?.touch;
  }

  invalidate(): void {
    requestFrameFor(this.#widget);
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

  #addListeners(): void {
    if (this.#presses?.isAdded === false) this.#widget.addListener(this.#presses);
    if (this.#hover?.isAdded === false) this.#widget.addListener(this.#hover);
  }

  #setHovered(isHovered: boolean): void {
    this.#isHovered = isHovered;
    this.invalidate();
  }
}
