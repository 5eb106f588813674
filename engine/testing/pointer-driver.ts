import { checkFinite, checkKeys, checkNonNegative, checkPositive } from '../checks/checks.js';
import type { Application } from '../core/application.js';
import type { EngineEvent, Modifiers } from '../events/event.js';
import type { MouseButton } from '../events/mouse-events.js';
import { TouchBeganEvent, TouchCancelledEvent, TouchEndedEvent, TouchMovedEvent } from '../events/touch-events.js';
import { lerp } from '../math/scalar.js';
import { cos, sin } from '../math/trigonometry.js';
import type { Vector2 } from '../math/vector.js';
import { MODIFIER_KEYS } from './controls.js';
import { MouseDriver } from './mouse-driver.js';
import { scrollViewsHiding, waypointIn } from './scroll-to-target.js';
import { resolveTarget, type Target, type TargetPoint } from './target.js';

/** Options for `driver.drag`. Modifier keys that the driver holds down are added. */
export interface DragOptions extends Modifiers {
  /** How long the drag takes, in seconds. 0.25 by default. */
  seconds?: number;
  /** The mouse button to drag with. Without one, a finger drags. */
  button?: MouseButton;
}

/** Options for `driver.pinch`. */
export interface PinchOptions {
  /** How long the pinch takes, in seconds. 0.25 by default. */
  seconds?: number;
  /** Radians by which the fingers turn, counter-clockwise. */
  rotation?: number;
  /** How far apart the fingers begin, in view units. 40 by default. */
  gap?: number;
}

/** A finger that is down. Its calls run no frame. */
export interface Finger {
  /** Moves the finger to a target. */
  moveTo(target: Target): void;
  /** Lifts the finger. */
  lift(): void;
  /** Ends the touch as the system does when it takes one away. */
  cancel(): void;
}

const touchAt = ({ x, y }: Vector2): EngineEvent => new TouchBeganEvent(0, x, y);

/** The part of a `Driver` that sends touches, and drags with a finger or the mouse. */
export abstract class PointerDriver<App extends Application> extends MouseDriver<App> {
  readonly #fingers = new Set<number>();

  /** Taps with a finger. It throws, and taps nothing, if the press does not get to the node that it is meant for. */
  tap(target: Target): void {
    this._touch('tap', target, () => this.advanceFrames());
  }

  /**
   * Drags a finger, or the mouse if the options name a button, along a straight line, a little on each frame, and lets go.
   * @param options The options, or only the seconds.
   */
  drag(from: Target, to: Target, options: number | DragOptions = {}): void {
    const given = typeof options === 'object' && options !== null ? options : { seconds: options };
    checkKeys('driver.drag', given, ['seconds', 'button', ...MODIFIER_KEYS]);
    const { seconds = 0.25, button, ...modifiers }: DragOptions = given;
    const frames = this._framesIn(checkNonNegative('driver.drag: seconds', seconds));
    const start = button === undefined ? this._aim('drag', from, touchAt) : this._aimButton('drag', from, button);
    // An end that is scrolled out of view is scrolled to during the drag, as the start may scroll away meanwhile.
    const views = scrollViewsHiding(this.app, 'drag', to);
    const end = views.length > 0 ? waypointIn(views, start) : resolveTarget(this.app, 'drag', to, start);
    const press =
      button === undefined
        ? this.#putDown('drag', start, modifiers)
        : this._pressButton('drag', start, button, modifiers);
    const move = (): void => {
      this.advanceFrames();
      for (let frame = 1; frame <= frames; frame++) {
        press.moveTo({ x: lerp(start.x, end.x, frame / frames), y: lerp(start.y, end.y, frame / frames) });
        this.advanceFrames();
      }
      if (views.length === 0 || this.app.isClosed) return;
      press.moveTo(to);
      this.advanceFrames();
    };
    this._undoOnError(move, () => press.cancel());
    if ('lift' in press) press.lift();
    else press.release();
    this.advanceFrames();
  }

  /** Puts two fingers either side of a target, and multiplies the gap between them by `scale`. */
  pinch(target: Target, scale: number, { seconds = 0.25, rotation = 0, gap = 40 }: PinchOptions = {}): void {
    checkPositive('driver.pinch: scale', scale);
    checkPositive('driver.pinch: gap', gap);
    checkFinite('driver.pinch: rotation', rotation);
    const frames = this._framesIn(checkNonNegative('driver.pinch: seconds', seconds));
    const middle = this._aim('pinch', target, touchAt);
    const ids = this.#freeIds(2);
    const both = (Kind: new (id: number, x: number, y: number) => EngineEvent, progress: number): EngineEvent[] =>
      ids.map((id, index) => {
        const reach = (index - 0.5) * gap * lerp(1, scale, progress);
        return new Kind(id, middle.x + reach * cos(rotation * progress), middle.y + reach * sin(rotation * progress));
      });
    const move = (): void => {
      this.advanceFrames();
      for (let frame = 1; frame <= frames; frame++) {
        this._sendUnlessClosed(...both(TouchMovedEvent, frame / frames));
        this.advanceFrames();
      }
    };

    this._begin('pinch', middle, both(TouchBeganEvent, 0), both(TouchCancelledEvent, 0));
    this._undoOnError(move, () => this._sendUnlessClosed(...both(TouchCancelledEvent, 0)));
    this._sendUnlessClosed(...both(TouchEndedEvent, 1));
    this.advanceFrames();
  }

  /** Puts a finger down and leaves it there, with the same check as `tap`. It runs frames only to wait and to scroll, as `tap` does. */
  touch(target: Target): Finger {
    return this.#putDown('touch', this._aim('touch', target, touchAt));
  }

  /** @internal */
  _touch(call: string, target: Target, whileDown: () => void): void {
    const finger = this.#putDown(call, this._aim(call, target, touchAt));
    this._undoOnError(whileDown, () => finger.cancel());
    finger.lift();
    this.advanceFrames();
  }

  #putDown(call: string, start: TargetPoint, given?: Modifiers): Finger {
    const [id] = this.#freeIds(1);
    const modifiers = (): Modifiers => ({ ...this._modifiers, ...given });
    let { x, y } = start;
    let isDown = true;
    this._begin(call, start, [new TouchBeganEvent(id, x, y, modifiers())], [new TouchCancelledEvent(id, x, y)]);
    this.#fingers.add(id);
    const checkDown = (): void => {
      if (!isDown) throw new Error('driver: this finger is no longer down. Call touch() for another.');
    };
    const end = (event: EngineEvent): void => {
      checkDown();
      isDown = false;
      this.#fingers.delete(id);
      this._sendUnlessClosed(event);
    };
    return {
      moveTo: (next) => {
        checkDown();
        ({ x, y } = resolveTarget(this.app, call, this._scrollTo(call, next), start));
        this._sendUnlessClosed(new TouchMovedEvent(id, x, y, modifiers()));
      },
      lift: () => end(new TouchEndedEvent(id, x, y, modifiers())),
      cancel: () => end(new TouchCancelledEvent(id, x, y)),
    };
  }

  #freeIds(count: number): number[] {
    const ids: number[] = [];
    for (let id = 0; ids.length < count; id++) if (!this.#fingers.has(id)) ids.push(id);
    return ids;
  }
}
