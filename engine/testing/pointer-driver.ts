import { checkFinite, checkNonNegative, checkPositive } from '../checks/checks.js';
import type { Application } from '../core/application.js';
import { nameOfNode } from '../diagnostics/common/describe.js';
import type { EngineEvent, Modifiers } from '../events/event.js';
import {
  type MouseButton,
  MouseButtonCancelledEvent,
  MouseButtonPressedEvent,
  MouseButtonReleasedEvent,
  MouseMovedEvent,
  MouseScrolledEvent,
} from '../events/mouse-events.js';
import { TouchBeganEvent, TouchCancelledEvent, TouchEndedEvent, TouchMovedEvent } from '../events/touch-events.js';
import { lerp } from '../math/scalar.js';
import { cos, sin } from '../math/trigonometry.js';
import type { Vector2 } from '../math/vector.js';
import { FrameDriver } from './frame-driver.js';
import { resolveTarget, type Target, type TargetPoint } from './target.js';
import { explainMiss, isTooSoon } from './target-point.js';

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
  moveTo(target: Target): void;
  lift(): void;
  /** Ends the touch as the system does when it takes one away. */
  cancel(): void;
}

/** The longest wait for a dialog to take input, in seconds of app time. */
const MAX_WAIT = 60;

const touchAt = ({ x, y }: Vector2): EngineEvent => new TouchBeganEvent(0, x, y);

/** The part of a `Driver` that sends touch and mouse input. */
export abstract class PointerDriver<App extends Application> extends FrameDriver<App> {
  readonly #fingers = new Set<number>();

  /** @internal */
  abstract get _modifiers(): Modifiers;

  /** Taps with a finger. It throws, and taps nothing, if the press does not get to the node that it is meant for. */
  tap(target: Target): void {
    this._touch('tap', target, () => this.advanceFrames());
  }

  /** Moves the mouse to a target and clicks, with the same check as `tap`. */
  click(target: Target, button: MouseButton = 'left'): void {
    this.#waitUntilPressable('click', target, ({ x, y }) => new MouseButtonPressedEvent(button, x, y));
    const point = this.#moveMouse('click', target);
    const { x, y } = point;
    const modifiers = this._modifiers;
    const cancel = new MouseButtonCancelledEvent(button, x, y);
    this.#begin('click', point, new MouseButtonPressedEvent(button, x, y, modifiers), cancel);
    this.#cancelOnError([cancel], () => this.advanceFrames());
    this.#sendUnlessClosed(new MouseButtonReleasedEvent(button, x, y, modifiers));
    this.advanceFrames();
  }

  /** Moves the mouse to a target. */
  hover(target: Target): void {
    this.#moveMouse('hover', target);
    this.advanceFrames();
  }

  /** Turns the wheel over a target. `by` is how far the content should move, in view units with y up. */
  scroll(target: Target, by: Readonly<Partial<Vector2>>): void {
    const { x, y } = this.#moveMouse('scroll', target);
    const [across, up] = [by.x ?? 0, by.y ?? 0].map((delta) => checkFinite('driver.scroll: the distance', delta));
    this.send(new MouseScrolledEvent(across, up, x, y, this._modifiers));
    this.advanceFrames();
  }

  /** Draws a finger along a straight line, a little on each frame, and lifts it. */
  drag(from: Target, to: Target, seconds = 0.25): void {
    const frames = this._framesIn(checkNonNegative('driver.drag: seconds', seconds));
    this.#waitUntilPressable('drag', from);
    const start = resolveTarget(this.app, 'drag', from);
    const end = resolveTarget(this.app, 'drag', to, start);
    this._touch('drag', from, (finger) => {
      this.advanceFrames();
      for (let frame = 1; frame <= frames; frame++) {
        finger.moveTo({ x: lerp(start.x, end.x, frame / frames), y: lerp(start.y, end.y, frame / frames) });
        this.advanceFrames();
      }
    });
  }

  /** Puts two fingers either side of a target, and multiplies the gap between them by `scale`. */
  pinch(target: Target, scale: number, { seconds = 0.25, rotation = 0, gap = 40 }: PinchOptions = {}): void {
    checkPositive('driver.pinch: scale', scale);
    checkPositive('driver.pinch: gap', gap);
    checkFinite('driver.pinch: rotation', rotation);
    const frames = this._framesIn(checkNonNegative('driver.pinch: seconds', seconds));
    this.#waitUntilPressable('pinch', target);
    const middle = resolveTarget(this.app, 'pinch', target);
    const ids = this.#freeIds(2);
    const both = (Kind: new (id: number, x: number, y: number) => EngineEvent, progress: number): EngineEvent[] =>
      ids.map((id, index) => {
        const reach = (index - 0.5) * gap * lerp(1, scale, progress);
        return new Kind(id, middle.x + reach * cos(rotation * progress), middle.y + reach * sin(rotation * progress));
      });

    const began = both(TouchBeganEvent, 0);
    this.#cancelOnError(both(TouchCancelledEvent, 0), () => {
      this.send(...began);
      for (const event of began) this.#checkReached('pinch', middle, event);
      this.advanceFrames();
      for (let frame = 1; frame <= frames; frame++) {
        this.#sendUnlessClosed(...both(TouchMovedEvent, frame / frames));
        this.advanceFrames();
      }
    });
    this.#sendUnlessClosed(...both(TouchEndedEvent, 1));
    this.advanceFrames();
  }

  /** Puts a finger down and leaves it there, with the same check as `tap`. It runs no frame, except to wait as `tap` does. */
  touch(target: Target): Finger {
    return this.#putDown('touch', target);
  }

  /** @internal */
  _touch(call: string, target: Target, whileDown: (finger: Finger) => void): void {
    const finger = this.#putDown(call, target);
    this._undoOnError(
      () => whileDown(finger),
      () => finger.cancel(),
    );
    finger.lift();
    this.advanceFrames();
  }

  /** @internal Runs part of an action. If that throws, `undo` first ends the action's press, so that none stays down. */
  _undoOnError(act: () => void, undo: () => void): void {
    try {
      act();
    } catch (error) {
      try {
        undo();
      } catch {
        // The first error is the cause, and is the one to report.
      }
      throw error;
    }
  }

  #cancelOnError(cancels: EngineEvent[], act: () => void): void {
    this._undoOnError(act, () => this.#sendUnlessClosed(...cancels));
  }

  #putDown(call: string, target: Target): Finger {
    this.#waitUntilPressable(call, target);
    const [id] = this.#freeIds(1);
    const point = resolveTarget(this.app, call, target);
    let { x, y } = point;
    let isDown = true;
    this.#begin(call, point, new TouchBeganEvent(id, x, y, this._modifiers), new TouchCancelledEvent(id, x, y));
    this.#fingers.add(id);
    const go = (event: EngineEvent): void => {
      if (!isDown) throw new Error('driver: this finger is no longer down. Call touch() for another.');
      isDown = event instanceof TouchMovedEvent;
      if (!isDown) this.#fingers.delete(id);
      this.#sendUnlessClosed(event);
    };
    return {
      moveTo: (next) => {
        ({ x, y } = resolveTarget(this.app, 'touch', next, point));
        go(new TouchMovedEvent(id, x, y, this._modifiers));
      },
      lift: () => go(new TouchEndedEvent(id, x, y, this._modifiers)),
      cancel: () => go(new TouchCancelledEvent(id, x, y)),
    };
  }

  /** Runs frames for as long as a dialog would keep a press from the node, as a player would wait. */
  #waitUntilPressable(call: string, target: Target, pressAt = touchAt): void {
    for (let framesLeft = this._framesIn(MAX_WAIT); ; framesLeft--) {
      const point = resolveTarget(this.app, call, target);
      if (!point.node || !isTooSoon(point.node, pressAt(point))) return;
      if (framesLeft === 0)
        throw new Error(
          `driver.${call}: the dialog still ignores input after ${MAX_WAIT} s. Its inputDelay is in seconds.`,
        );
      this.advanceFrames();
    }
  }

  #moveMouse(call: string, target: Target): TargetPoint {
    const point = resolveTarget(this.app, call, target);
    this.send(new MouseMovedEvent(point.x, point.y, this._modifiers));
    return point;
  }

  #begin(call: string, point: TargetPoint, press: EngineEvent, cancel: EngineEvent): void {
    this.#cancelOnError([cancel], () => {
      this.send(press);
      this.#checkReached(call, point, press);
    });
  }

  /** Sends the rest of a press, unless the start of the press closed the app. */
  #sendUnlessClosed(...events: EngineEvent[]): void {
    if (!this.app.isClosed) this.send(...events);
  }

  #checkReached(call: string, { node }: TargetPoint, press: EngineEvent): void {
    // A node that the press itself removed was reached.
    if (!node?.scene) return;
    // A trace that was stopped or cleared cannot tell.
    const traced = this.trace.of(press);
    const reason = traced && explainMiss(node, traced);
    if (!reason) return;
    throw new Error(`driver.${call}: the press did not reach ${nameOfNode(node)}: ${reason}.\n\n${traced.toString()}`);
  }

  #freeIds(count: number): number[] {
    const ids: number[] = [];
    for (let id = 0; ids.length < count; id++) if (!this.#fingers.has(id)) ids.push(id);
    return ids;
  }
}
