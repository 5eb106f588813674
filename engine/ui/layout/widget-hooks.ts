import { checkFunction, checkKeys } from '../../checks/checks.js';
import type { Rect } from '../../math/rect.js';
import type { Size } from '../../math/vector.js';
import type { SceneTouch } from '../../scene/graph/scene-event.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import type { Theme } from '../base/theme.js';
import type { Semantics } from '../focus/semantics.js';

/**
 * What a kind of widget does, as passed to the `Widget` constructor. Every hook is optional, and is called with the
 * widget as `this`, so all the widgets of a class can share one object.
 */
export interface WidgetHooks<Self extends SceneNode = SceneNode> {
  /**
   * Returns the widget's role and state, and its `onActivate` and `onDirection`, which take keys, pads and assistive
   * technology. It is called once, before a subclass's fields exist, so use getters for live state.
   */
  semantics?(widget: Self): Partial<Semantics>;
  /** Returns the accessible name for as long as `accessibleName` is not set. */
  defaultName?(this: Self): string;
  /**
   * Styles the widget's parts, and returns the size that they need. It runs after `layOut()`, after a change of the
   * theme, the fonts or the disabled state, and with each layout of a child that is a widget. Children are measured first.
   * @param fixed The `width` and `height` that were set, which override the result. Text can wrap to them.
   */
  measure?(this: Self, theme: Theme, fixed: Readonly<Partial<Size>>): Size;
  /**
   * Places the widget's parts, after `measure` and after a change of size or anchor. It must call `offerSize` for each
   * child that is a widget. Without this hook, such children get their preferred size and are not moved.
   * @param box The widget's rectangle in its own space.
   */
  arrange?(this: Self, box: Rect, theme: Theme): void;
  /**
   * Runs `measure` and `arrange` on each update in which anything in the scene has changed, as a layout needs, since its
   * children change without telling it. An idle scene costs nothing.
   */
  layOutOnChange?: boolean;
  /** Runs `measure` and `arrange` on every update, for a size that depends on something outside the scene. */
  alwaysLayOut?: boolean;
  /** Returns a child, such as a `ClipNode`, whose children the widget lays out as its own. It must not change. */
  contentParent?(this: Self): SceneNode;
  /** Swallows every finger and button that lands on the widget, even while it is disabled. A press hook implies this. */
  swallowsPresses?: boolean;
  /** A finger or the left mouse button went down on the enabled widget. The widget follows one touch at a time. */
  onPressBegan?(this: Self, touch: Required<SceneTouch>): void;
  /** The touch moved. `this.worldToLocal(touch.world)` gives its position in any view. */
  onPressMoved?(this: Self, touch: Required<SceneTouch>): void;
  /** The touch lifted, which it may do outside the widget. */
  onPressEnded?(this: Self, touch: Required<SceneTouch>): void;
  /** The press ended in another way: a scroll view took it over, or the widget was disabled, hidden or removed. */
  onPressCancelled?(this: Self): void;
  /** Keeps `WidgetState.isHovered` up to date. */
  tracksHover?: boolean;
}

export const PRESS_HOOKS = ['onPressBegan', 'onPressMoved', 'onPressEnded', 'onPressCancelled'] as const;

export function checkHooks(hooks: WidgetHooks): void {
  const functions = ['semantics', 'defaultName', 'measure', 'arrange', 'contentParent', ...PRESS_HOOKS];
  checkKeys('Widget', hooks, [...functions, 'layOutOnChange', 'alwaysLayOut', 'swallowsPresses', 'tracksHover']);
  for (const name of functions) {
    const hook = Reflect.get(hooks, name) ?? Function;
    if (typeof hook !== 'function') checkFunction(`Widget: ${name}`, hook);
  }
}
