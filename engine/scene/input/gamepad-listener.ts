import type { GamepadControl } from '../../events/gamepad-controls.js';
import { GamepadInputEvent } from '../../events/gamepad-events.js';
import { Listener } from '../graph/listener.js';
import { checkCallbacks } from '../graph/listener-hooks.js';
import type { SceneEvent } from '../graph/scene-event.js';
import type { ScenePress } from '../graph/scene-press.js';

/** A press on a gamepad. */
export interface GamepadPress {
  /** The pad's index, from 0 to 15. */
  readonly pad: number;
  readonly control: GamepadControl;
  /** How far the control is pressed, from 0 to 1. */
  readonly value: number;
}

/** Options for a `GamepadListener`. Call `event.stopPropagation()` to keep a press from the listeners after it. */
export interface GamepadListenerOptions {
  onPressed?(press: GamepadPress, event: SceneEvent): void;
  onMoved?(press: GamepadPress, event: SceneEvent): void;
  /** Each `onPressed` is followed by exactly one call of this or of `onCancelled`. */
  onReleased?(press: GamepadPress, event: SceneEvent): void;
  onCancelled?(press: GamepadPress, event: SceneEvent): void;
}

const CALLBACKS = ['onPressed', 'onMoved', 'onReleased', 'onCancelled'] as const;

/** Hears gamepads, in the same order as keys are heard. */
export class GamepadListener extends Listener {
  constructor(options: GamepadListenerOptions) {
    checkCallbacks('GamepadListener', options, CALLBACKS);
    const call = (name: (typeof CALLBACKS)[number], { latest }: ScenePress, event: SceneEvent): void => {
      const { pad, control, value } = latest as GamepadInputEvent;
      options[name]?.({ pad, control, value: name === 'onCancelled' ? 0 : value }, event);
    };
    super({
      claimOnError: true,
      onKeyDown(press, event) {
        if (!(press.latest instanceof GamepadInputEvent)) return false;
        call('onPressed', press, event);
        return true;
      },
      onMoved: (press, event) => call('onMoved', press, event),
      onEnded: (press, event) => call('onReleased', press, event),
      onCancelled: (press, event) => call('onCancelled', press, event),
    });
  }
}
