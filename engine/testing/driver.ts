import { checkChoice, checkFraction, checkKeys, checkNonNegative, describe } from '../checks/checks.js';
import type { Application } from '../core/application.js';
import { type SnapshotOptions, snapshot } from '../diagnostics/common/snapshot.js';
import type { EngineEvent, Modifiers } from '../events/event.js';
import type { GamepadControl } from '../events/gamepad-controls.js';
import { GamepadConnectedEvent, GamepadMovedEvent, GamepadPressedEvent } from '../events/gamepad-events.js';
import { KeyTypedEvent } from '../events/key-events.js';
import { WindowFocusEvent, WindowLostFocusEvent, WindowResizeEvent } from '../events/window-events.js';
import type { Vector2 } from '../math/vector.js';
import { splitGraphemes } from '../text/graphemes.js';
import {
  checkControl,
  isPadControl,
  type KeyOrPadControl,
  keyOf,
  MODIFIER_KEYS,
  pressOf,
  releaseOf,
} from './controls.js';
import { PointerDriver } from './pointer-driver.js';
import type { Target } from './target.js';

/** Options for a press of a key or a pad's control. Modifier keys that the driver holds down are added. */
export interface ControlOptions extends Modifiers {
  /** The gamepad's index. 0 by default. It is plugged in on first use. */
  pad?: number;
}

/**
 * Plays an app on a `HeadlessWindow` as a user would, by real events. Whole actions such as `tap` run a frame after each
 * event. Whatever goes wrong is thrown, so it works with any test runner.
 */
export class Driver<App extends Application = Application> extends PointerDriver<App> {
  /** The presses that have yet to be released, as `control pad`. */
  readonly #held = new Set<string>();

  /** Presses and releases a key or a pad's control. */
  press(control: KeyOrPadControl, options?: ControlOptions): void {
    this.#press(control, options, () => this.advanceFrames());
  }

  /** Keeps a finger on a target, or a key or pad's control down, for that many seconds. */
  hold(target: Target | KeyOrPadControl, seconds: number, options?: ControlOptions): void {
    checkNonNegative('driver.hold: seconds', seconds);
    if (typeof target !== 'string') return this._touch('hold', target, () => this.advance(seconds));
    this.#press(target, options, () => this.advance(seconds));
  }

  /** Puts a key or a pad's control down, and runs no frame. */
  down(control: KeyOrPadControl, options: ControlOptions = {}): void {
    checkKeys('driver.down', options, ['pad', ...MODIFIER_KEYS]);
    const { pad = 0 } = options;
    if (isPadControl(checkControl('driver', control))) this.#plugIn(pad);
    this.#held.add(`${control} ${pad}`);
    this.send(pressOf(control, pad, { ...this._modifiers, ...options }));
  }

  /** Releases a key or a pad's control, and runs no frame. */
  up(control: KeyOrPadControl, options: ControlOptions = {}): void {
    const { pad = 0 } = options;
    this.#held.delete(`${checkControl('driver', control)} ${pad}`);
    this.send(releaseOf(control, pad, { ...this._modifiers, ...options }));
  }

  /** Types each character with its key, if it is a letter, a digit or a space. `\n`, `\t` and `\b` press only their keys. */
  type(text: string): void {
    if (typeof text !== 'string') throw new TypeError(`driver.type: expected some text, but got ${describe(text)}.`);
    for (const character of splitGraphemes(text)) {
      const key = keyOf(character);
      const modifiers = { shiftKey: /^[A-Z]$/.test(character) };
      const events: EngineEvent[] = key ? [pressOf(key, 0, modifiers)] : [];
      if (character >= ' ') events.push(new KeyTypedEvent(character));
      const release = (): void => {
        if (key && !this.app.isClosed) this.send(releaseOf(key, 0, modifiers));
      };
      this._undoOnError(() => {
        this.send(...events);
        this.advanceFrames();
      }, release);
      release();
    }
    this.advanceFrames();
  }

  /** Leaves a pad's stick at a position, from -1 to 1 each way with y up, and runs no frame. */
  stick(side: 'left' | 'right', { x, y }: Readonly<Vector2>, pad = 0): void {
    const stick = checkChoice('driver.stick: the side', side, ['left', 'right']) === 'left' ? 'Left' : 'Right';
    for (const value of [x, y]) checkFraction('driver.stick: the distance from the middle', Math.abs(value));
    this.#plugIn(pad);
    const ways = Object.entries({ Left: -x, Right: x, Up: y, Down: -y }).sort(
      ([, first], [, second]) => first - second,
    );
    for (const [way, value] of ways) {
      const control = `Pad${stick}Stick${way}` as GamepadControl;
      const wasDown = this.#held.has(`${control} ${pad}`);
      if (value > 0) {
        this.#held.add(`${control} ${pad}`);
        this.send(new (wasDown ? GamepadMovedEvent : GamepadPressedEvent)(pad, control, value));
      } else if (wasDown) this.up(control, { pad });
    }
  }

  /** Gives the view a new size, in view units. */
  resize(width: number, height: number): void {
    this.send(new WindowResizeEvent(width, height));
    this.advanceFrames();
  }

  /** Takes focus from the window, which cancels every press. */
  loseFocus(): void {
    this.#held.clear();
    this._buttons.clear();
    this.send(new WindowLostFocusEvent());
    this.advanceFrames();
  }

  /** Gives focus back. */
  regainFocus(): void {
    this.send(new WindowFocusEvent());
    this.advanceFrames();
  }

  /** The app's layers and scenes as text. See `snapshot`. */
  snapshot(options?: SnapshotOptions): string {
    return snapshot(this.app, options);
  }

  /** @internal */
  get _modifiers(): Modifiers {
    const holds = (key: string): boolean => this.#held.has(`${key}Left 0`) || this.#held.has(`${key}Right 0`);
    return { shiftKey: holds('Shift'), ctrlKey: holds('Control'), altKey: holds('Alt'), metaKey: holds('Meta') };
  }

  #press(control: KeyOrPadControl, options: ControlOptions | undefined, whileDown: () => void): void {
    this._undoOnError(
      () => {
        this.down(control, options);
        whileDown();
      },
      () => this.up(control, options),
    );
    if (!this.app.isClosed) this.up(control, options);
    this.advanceFrames();
  }

  #plugIn(pad: number): void {
    if (!this.app.window._gamepads.includes(pad)) this.send(new GamepadConnectedEvent(pad, 'Driver'));
  }
}
