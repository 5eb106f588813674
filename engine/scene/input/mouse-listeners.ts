import { type MouseButton, MouseMovedEvent, MouseScrolledEvent } from '../../events/mouse-events.js';
import { Listener } from '../graph/listener.js';
import { checkCallbacks } from '../graph/listener-hooks.js';
import type { SceneEvent, SceneTouch } from '../graph/scene-event.js';
import type { ScenePress } from '../graph/scene-press.js';
import { withView } from './press-state.js';

/** A mouse button's press. */
export interface MousePress extends Required<SceneTouch> {
  readonly button: MouseButton;
}

/** Options for a `MouseListener`. Call `event.stopPropagation()` to keep an event from the listeners after it. */
export interface MouseListenerOptions {
  /** Whether the listener hears only presses, hover and scrolling that happen where its node shows. */
  hitTest?: boolean;
  onPressed?(press: MousePress, event: SceneEvent): void;
  /** Each `onPressed` is followed by exactly one call of this or of `onCancelled`. */
  onReleased?(press: MousePress, event: SceneEvent): void;
  onCancelled?(press: MousePress, event: SceneEvent): void;
  /** Hears hover, and the moves of the presses that `onPressed` heard. */
  onMoved?(move: MouseMovedEvent, event: SceneEvent): void;
  onScrolled?(scroll: MouseScrolledEvent, event: SceneEvent): void;
}

/** Hears every mouse button and the wheel. It runs among the one-by-one listeners, and misses what they swallow. */
export class MouseListener extends Listener {
  constructor(options: MouseListenerOptions) {
    const callbacks = ['onPressed', 'onReleased', 'onCancelled', 'onMoved', 'onScrolled'];
    checkCallbacks('MouseListener', options, callbacks, ['hitTest']);
    const onMouse = (event: SceneEvent): void => {
      const { source } = event;
      if (source instanceof MouseMovedEvent) options.onMoved?.(source, event);
      else if (source instanceof MouseScrolledEvent) options.onScrolled?.(source, event);
    };
    super({
      hitTest: options.hitTest,
      claimOnError: true,
      onPointerDown(press, event) {
        if (typeof press.id === 'number') return false;
        options.onPressed?.(mousePressOf(press), event);
        return true;
      },
      onMoved: (_press, event) => onMouse(event),
      onEnded: (press, event) => options.onReleased?.(mousePressOf(press), event),
      onCancelled: (press, event) => options.onCancelled?.(mousePressOf(press), event),
      onMouse,
    });
  }
}

function mousePressOf({ id, touch }: ScenePress): MousePress {
  return withView({ ...touch, button: id as MouseButton }, touch.view);
}

/** Options for a `HoverListener`. */
export interface HoverListenerOptions {
  /** Whether the node keeps hover from the nodes and layers behind it. True by default. */
  swallow?: boolean;
  onEnter?(event: SceneEvent): void;
  /** Follows each `onEnter` once, unless the listener is removed. */
  onLeave?(event: SceneEvent): void;
}

/** Hears the mouse enter and leave its node, whether the mouse moved or the node did. */
export class HoverListener extends Listener {
  swallow: boolean;

  constructor(options: HoverListenerOptions) {
    checkCallbacks('HoverListener', options, ['onEnter', 'onLeave'], ['swallow']);
    super({
      hitTest: true,
      swallow: () => this.swallow,
      onMouseEnter: (event) => options.onEnter?.(event),
      onMouseLeave: (event) => options.onLeave?.(event),
    });
    this.swallow = options.swallow ?? true;
  }
}
