import { checkChoice, checkFinite, checkKeys } from '../checks/checks.js';
import type { Application } from '../core/application.js';
import type { Modifiers } from '../events/event.js';
import {
  MOUSE_BUTTONS,
  type MouseButton,
  MouseButtonCancelledEvent,
  MouseButtonPressedEvent,
  MouseButtonReleasedEvent,
  MouseMovedEvent,
  MouseScrolledEvent,
} from '../events/mouse-events.js';
import type { Vector2 } from '../math/vector.js';
import { AimingDriver } from './aiming-driver.js';
import { MODIFIER_KEYS } from './controls.js';
import { resolveTarget, type Target, type TargetPoint } from './target.js';

/** A mouse button that is down. Its calls run no frame. */
export interface HeldButton {
  /** Moves the mouse, and with it every button that is down. */
  moveTo(target: Target): void;
  /** Lets the button come up. */
  release(): void;
  /** Ends the press with no release, as the loss of focus does. */
  cancel(): void;
}

/** The part of a `Driver` that sends mouse input. */
export abstract class MouseDriver<App extends Application> extends AimingDriver<App> {
  /** @internal The buttons that are down, with the modifier keys that each was given. */
  readonly _buttons: Map<MouseButton, Modifiers> = new Map();
  #position: Readonly<Vector2> = { x: 0, y: 0 };

  /** Moves the mouse to a target and clicks, with the same check as `tap`. */
  click(target: Target, button: MouseButton = 'left'): void {
    const held = this._pressButton('click', this._aimButton('click', target, button), button, {});
    this._undoOnError(
      () => this.advanceFrames(),
      () => held.cancel(),
    );
    held.release();
    this.advanceFrames();
  }

  /** Moves the mouse to a target. */
  hover(target: Target): void {
    this.#move(this._aim('hover', target, undefined, this.#move));
    this.advanceFrames();
  }

  /** Turns the wheel over a target. `by` is how far the content should move, in view units with y up. */
  scroll(target: Target, by: Readonly<Partial<Vector2>>): void {
    const [across, up] = [by.x ?? 0, by.y ?? 0].map((delta) => checkFinite('driver.scroll: the distance', delta));
    const { x, y } = this._aim('scroll', target, undefined, this.#move);
    this.#move({ x, y });
    this.send(new MouseScrolledEvent(across, up, x, y, this.#modifiers));
    this.advanceFrames();
  }

  /** Moves the mouse to a target and leaves a button down, with the same check as `tap`. It runs frames only as `touch` does. */
  mouseDown(target: Target, button: MouseButton = 'left', modifiers: Modifiers = {}): HeldButton {
    checkKeys('driver.mouseDown', modifiers, MODIFIER_KEYS);
    return this._pressButton('mouseDown', this._aimButton('mouseDown', target, button), button, modifiers);
  }

  /** @internal */
  _aimButton(call: string, target: Target, button: MouseButton): TargetPoint {
    if (this._buttons.has(checkChoice(`driver.${call}: the button`, button, MOUSE_BUTTONS)))
      throw new Error(
        `driver.${call}: the ${button} button is already down. Call release() on what mouseDown returned.`,
      );
    return this._aim(call, target, ({ x, y }) => new MouseButtonPressedEvent(button, x, y), this.#move);
  }

  /** @internal */
  _pressButton(call: string, start: TargetPoint, button: MouseButton, modifiers: Modifiers): HeldButton {
    const { x, y } = start;
    const all = { ...this.#modifiers, ...modifiers };
    this.#move(start, all);
    const press = new MouseButtonPressedEvent(button, x, y, all);
    this._begin(call, start, [press], [new MouseButtonCancelledEvent(button, x, y)]);
    this._buttons.set(button, modifiers);
    let isDown = true;
    const checkDown = (): void => {
      if (!isDown) throw new Error(`driver: this ${button} button is no longer down. Call mouseDown() again.`);
    };
    const end = (Ending: typeof MouseButtonReleasedEvent | typeof MouseButtonCancelledEvent): void => {
      checkDown();
      const event = new Ending(button, this.#position.x, this.#position.y, this.#modifiers);
      isDown = false;
      this._buttons.delete(button);
      this._sendUnlessClosed(event);
    };
    return {
      moveTo: (target) => {
        checkDown();
        if (!this.app.isClosed)
          this.#move(resolveTarget(this.app, call, this._scrollTo(call, target, this.#move), start));
      },
      release: () => end(MouseButtonReleasedEvent),
      cancel: () => end(MouseButtonCancelledEvent),
    };
  }

  get #modifiers(): Modifiers {
    return Object.assign({}, this._modifiers, ...this._buttons.values()) as Modifiers;
  }

  /** A move with no button down is a jump to the next target, so only a drag has a `movementX` and `movementY`. */
  readonly #move = ({ x, y }: Readonly<Vector2>, modifiers = this.#modifiers): void => {
    const from = this._buttons.size > 0 ? this.#position : { x, y };
    this.#position = { x, y };
    this.send(new MouseMovedEvent(x, y, modifiers, x - from.x, y - from.y));
  };
}
