import type { GamepadControl } from '../../events/gamepad-controls.js';
import { GamepadInputEvent } from '../../events/gamepad-events.js';
import { checkCallbacks } from '../graph/listener.js';
import type { SceneEvent } from '../graph/scene-event.js';
import { type Phase, PressListener, type ScenePress } from './press-listener.js';

/** A press on a gamepad. */
export interface GamepadPress {
  readonly pad: number;
  readonly control: GamepadControl;
  /** From 0 to 1. */
  readonly value: number;
}

/** Options for a `GamepadListener`. Call `event.stopPropagation()` to keep a press from the listeners after it. */
export interface GamepadListenerOptions {
  onPressed?(press: GamepadPress, event: SceneEvent): void;
  onMoved?(press: GamepadPress, event: SceneEvent): void;
  /** A press that it heard gives exactly one call of this or of `onCancelled`. */
  onReleased?(press: GamepadPress, event: SceneEvent): void;
  onCancelled?(press: GamepadPress, event: SceneEvent): void;
}

const CALLBACKS = { began: 'onPressed', moved: 'onMoved', ended: 'onReleased', cancelled: 'onCancelled' } as const;

/** Hears gamepads, in the same order as keys are heard. */
export class GamepadListener extends PressListener {
  readonly #options: GamepadListenerOptions;

  constructor(options: GamepadListenerOptions) {
    checkCallbacks('GamepadListener', options, Object.values(CALLBACKS));
    super(['key']);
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
    if (!(press.latest instanceof GamepadInputEvent)) return false;
    this._onPhase('began', press, event);
    return true;
  }

  /** @internal */
  _onPhase(phase: Phase, { latest }: ScenePress, event: SceneEvent): void {
    const { pad, control, value } = latest as GamepadInputEvent;
    this.#options[CALLBACKS[phase]]?.({ pad, control, value: phase === 'cancelled' ? 0 : value }, event);
  }
}
