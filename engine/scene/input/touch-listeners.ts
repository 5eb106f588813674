import { checkFunction } from '../../checks/checks.js';
import { Listener } from '../graph/listener.js';
import { checkCallbacks, PHASE_HOOKS } from '../graph/listener-hooks.js';
import type { SceneEvent, SceneTouch } from '../graph/scene-event.js';

/** Options for a `TouchOneByOneListener`. */
export interface TouchOneByOneListenerOptions {
  /** Whether a claimed touch is kept from later listeners and lower layers, to its end. */
  swallow?: boolean;
  /** Whether the listener hears only touches that begin where its node shows. */
  hitTest?: boolean;
  /** Return true to claim the touch, and so hear the rest of it. */
  onBegan(touch: Required<SceneTouch>, event: SceneEvent): boolean;
  onMoved?(touch: Required<SceneTouch>, event: SceneEvent): void;
  /** A claimed touch gives exactly one call of this or of `onCancelled`. */
  onEnded?(touch: Required<SceneTouch>, event: SceneEvent): void;
  onCancelled?(touch: Required<SceneTouch>, event: SceneEvent): void;
  /** Sees each move of a touch that a descendant claimed, before the descendant does. Return true to `takeOver`. */
  shouldTakeOver?(touch: Required<SceneTouch>, event: SceneEvent): boolean;
}

/** Options for a `TouchAllAtOnceListener`. Each callback gets the touches of one batch that nobody swallowed. */
export interface TouchAllAtOnceListenerOptions {
  onBegan?(touches: Required<SceneTouch>[], event: SceneEvent): void;
  onMoved?(touches: Required<SceneTouch>[], event: SceneEvent): void;
  onEnded?(touches: Required<SceneTouch>[], event: SceneEvent): void;
  onCancelled?(touches: Required<SceneTouch>[], event: SceneEvent): void;
}

/** Hears touches one at a time, and follows those that it claims. The left mouse button is a touch too. */
export class TouchOneByOneListener extends Listener {
  /** Whether a claimed touch is kept from later listeners and lower layers. A change applies to later touches. */
  swallow: boolean;

  constructor(options: TouchOneByOneListenerOptions) {
    const callbacks = [...Object.values(PHASE_HOOKS), 'shouldTakeOver'];
    checkCallbacks('TouchOneByOneListener', options, callbacks, ['swallow', 'hitTest']);
    checkFunction('TouchOneByOneListener: onBegan', Reflect.get(options, 'onBegan'));
    super({
      hitTest: options.hitTest,
      swallow: () => this.swallow,
      onPointerDown: ({ isTouch, touch }, event) => isTouch && options.onBegan(touch, event),
      onMoved: ({ touch }, event) => options.onMoved?.(touch, event),
      onEnded: ({ touch }, event) => options.onEnded?.(touch, event),
      onCancelled: ({ touch }, event) => options.onCancelled?.(touch, event),
      shouldTakeOver: options.shouldTakeOver && (({ touch }, event) => options.shouldTakeOver?.(touch, event) === true),
    });
    this.swallow = options.swallow ?? false;
  }

  /**
   * Claims a live touch, and cancels the other claimants on this listener's node and its descendants.
   * Returns false if the touch has ended or this listener cannot hear it.
   */
  takeOver(touch: SceneTouch): boolean {
    const presses = this._context?.scene._context.input.capture.presses.values() ?? [];
    return [...presses].find((press) => press.touch === touch)?.takeOver(this) ?? false;
  }
}

/** Hears the touches of a batch together, after every one-by-one listener. It claims nothing and hides nothing. */
export class TouchAllAtOnceListener extends Listener {
  constructor(options: TouchAllAtOnceListenerOptions) {
    checkCallbacks('TouchAllAtOnceListener', options, Object.values(PHASE_HOOKS));
    super({ onTouches: (phase, touches, event) => options[PHASE_HOOKS[phase]]?.(touches, event) });
  }
}
