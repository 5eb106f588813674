import { type MouseButton, MouseMovedEvent, MouseScrolledEvent } from '../../events/mouse-events.js';
import { checkCallbacks, Listener } from '../graph/listener.js';
import type { SceneEvent, SceneTouch } from '../graph/scene-event.js';
import { type Phase, PressListener, type ScenePress } from './press-listener.js';

/** A mouse button's press. */
export interface MousePress extends SceneTouch {
  readonly button: MouseButton;
}

/** Options for a `MouseListener`. Call `event.stopPropagation()` to keep an event from the listeners after it. */
export interface MouseListenerOptions {
  /** Whether it hears only presses, hover and scrolling that happen where its node shows. */
  hitTest?: boolean;
  onPressed?(press: MousePress, event: SceneEvent): void;
  /** A press that it heard gives exactly one call of this or of `onCancelled`. */
  onReleased?(press: MousePress, event: SceneEvent): void;
  onCancelled?(press: MousePress, event: SceneEvent): void;
  /** Hover, and the moves of presses that it heard. */
  onMoved?(move: MouseMovedEvent, event: SceneEvent): void;
  onScrolled?(scroll: MouseScrolledEvent, event: SceneEvent): void;
}

const CALLBACKS = { began: 'onPressed', ended: 'onReleased', cancelled: 'onCancelled' } as const;

/** Hears every mouse button and the wheel. It shares one order with one-by-one listeners, and what they swallow. */
export class MouseListener extends PressListener {
  readonly #options: MouseListenerOptions;

  constructor(options: MouseListenerOptions) {
    checkCallbacks('MouseListener', options, [...Object.values(CALLBACKS), 'onMoved', 'onScrolled'], ['hitTest']);
    super(['pointer', 'mouse'], options.hitTest);
    this.#options = options;
  }

  /** @internal */
  get _swallows(): boolean {
    return false;
  }

  /** @internal */
  override get _autoCapture(): boolean {
    return true;
  }

  /** @internal */
  _begin(press: ScenePress, event: SceneEvent): boolean {
    if (typeof press.id === 'number') return false;
    this._onPhase('began', press, event);
    return true;
  }

  /** @internal */
  _onPhase(phase: Phase, { id, touch }: ScenePress, event: SceneEvent): void {
    if (phase === 'moved') this._onEvent(event);
    else this.#options[CALLBACKS[phase]]?.({ ...touch, button: id as MouseButton }, event);
  }

  /** @internal */
  override _onEvent(event: SceneEvent): void {
    const { source } = event;
    if (source instanceof MouseMovedEvent) this.#options.onMoved?.(source, event);
    else if (source instanceof MouseScrolledEvent) this.#options.onScrolled?.(source, event);
  }
}

/** Options for a `HoverListener`. */
export interface HoverListenerOptions {
  /** Whether it keeps hover from what lies behind it. True by default. */
  swallow?: boolean;
  onEnter?(event: SceneEvent): void;
  /** Follows each `onEnter` once, unless the listener is removed. */
  onLeave?(event: SceneEvent): void;
}

/** Hears the mouse come over its node and go, whether the mouse moved or the node did. */
export class HoverListener extends Listener {
  swallow: boolean;
  /** @internal */
  readonly _options: HoverListenerOptions;

  constructor(options: HoverListenerOptions) {
    checkCallbacks('HoverListener', options, ['onEnter', 'onLeave'], ['swallow']);
    super(['pointer', 'hover'], true);
    this._options = options;
    this.swallow = options.swallow ?? true;
  }
}
