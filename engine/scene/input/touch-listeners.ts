import { checkFunction } from '../../checks/checks.js';
import { checkCallbacks, Listener } from '../graph/listener.js';
import type { SceneEvent, SceneTouch } from '../graph/scene-event.js';
import { type Phase, type PressContext, PressListener, type ScenePress } from './press-listener.js';

/** Options for a `TouchOneByOneListener`. */
export interface TouchOneByOneListenerOptions {
  /** Whether a touch that it claims is kept from later listeners and lower layers, to its end. */
  swallow?: boolean;
  /** Whether it hears only touches that begin where its node shows. */
  hitTest?: boolean;
  /** Return true to claim the touch, and so hear the rest of it. */
  onBegan(touch: SceneTouch, event: SceneEvent): boolean;
  onMoved?(touch: SceneTouch, event: SceneEvent): void;
  /** A claimed touch gives exactly one call of this or of `onCancelled`. */
  onEnded?(touch: SceneTouch, event: SceneEvent): void;
  onCancelled?(touch: SceneTouch, event: SceneEvent): void;
  /** Sees each move of a touch that a descendant claimed, before the descendant does. Return true to `takeOver`. */
  shouldTakeOver?(touch: SceneTouch, event: SceneEvent): boolean;
}

/** Options for a `TouchAllAtOnceListener`. Each callback gets the touches of one batch that nobody swallowed. */
export interface TouchAllAtOnceListenerOptions {
  onBegan?(touches: SceneTouch[], event: SceneEvent): void;
  onMoved?(touches: SceneTouch[], event: SceneEvent): void;
  onEnded?(touches: SceneTouch[], event: SceneEvent): void;
  onCancelled?(touches: SceneTouch[], event: SceneEvent): void;
}

const CALLBACKS = { began: 'onBegan', moved: 'onMoved', ended: 'onEnded', cancelled: 'onCancelled' } as const;

/** Hears touches one at a time, and follows those that it claims. The left mouse button is a touch too. */
export class TouchOneByOneListener extends PressListener {
  /** A change applies to touches that begin after it. */
  swallow: boolean;
  readonly #options: TouchOneByOneListenerOptions;

  constructor(options: TouchOneByOneListenerOptions) {
    checkCallbacks(
      'TouchOneByOneListener',
      options,
      [...Object.values(CALLBACKS), 'shouldTakeOver'],
      ['swallow', 'hitTest'],
    );
    checkFunction('TouchOneByOneListener: onBegan', Reflect.get(options, 'onBegan'));
    super(['pointer'], options.hitTest);
    this.#options = options;
    this.swallow = options.swallow ?? false;
    if (options.shouldTakeOver)
      this._shouldIntercept = ({ touch }, event) => options.shouldTakeOver?.(touch, event) === true;
  }

  /**
   * Claims a live touch, and cancels the listeners of this node and its descendants that hold it.
   * Returns false if the touch has ended or this listener cannot hear it.
   */
  takeOver(touch: SceneTouch): boolean {
    return (this._context as PressContext | undefined)?.takeOver(this, touch) ?? false;
  }

  /** @internal */
  get _swallows(): boolean {
    return this.swallow;
  }

  /** @internal */
  _begin({ isTouch, touch }: ScenePress, event: SceneEvent): boolean {
    return isTouch && this.#options.onBegan(touch, event) === true;
  }

  /** @internal */
  _onPhase(phase: Exclude<Phase, 'began'>, { touch }: ScenePress, event: SceneEvent): void {
    this.#options[CALLBACKS[phase]]?.(touch, event);
  }
}

/** Hears the touches of a batch together, after every one-by-one listener. It claims nothing and hides nothing. */
export class TouchAllAtOnceListener extends Listener {
  readonly #options: TouchAllAtOnceListenerOptions;

  constructor(options: TouchAllAtOnceListenerOptions) {
    checkCallbacks('TouchAllAtOnceListener', options, Object.values(CALLBACKS));
    super(['allAtOnce']);
    this.#options = options;
  }

  /** @internal */
  _onTouches(phase: Phase, touches: SceneTouch[], event: SceneEvent): void {
    this.#options[CALLBACKS[phase]]?.(touches, event);
  }
}
