import type { Graphics } from '../../renderer/graphics.js';
import type { SceneTouch } from '../../scene/graph/scene-event.js';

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
  /**
   * Keeps what the class's `onDraw` draws between frames, so that it shares draw calls with sprites and is culled. The
   * method then runs only after `invalidate`, and when the widget's size, theme, focus or any property above changes.
   * If a subclass overrides `onDraw`, its method runs on every frame as usual.
   * @param watch Read each time that the widget is drawn, with the widget as `this`. A new result also runs `onDraw` again.
   */
  retainOnDraw(onDraw: (graphics: Graphics) => void, watch?: () => unknown): void;
  /** Has a retained `onDraw` run again, and asks for a frame. If the widget's size may change, call `layOut()` too. */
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
