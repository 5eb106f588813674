import type { Application } from '../core/application.js';
import { nameOfNode } from '../diagnostics/common/describe.js';
import type { EngineEvent, Modifiers } from '../events/event.js';
import { MouseScrolledEvent } from '../events/mouse-events.js';
import type { Vector2 } from '../math/vector.js';
import { Dialog } from '../ui/widgets/dialog.js';
import { FrameDriver } from './frame-driver.js';
import { scrollToTarget, scrollViewsHiding } from './scroll-to-target.js';
import { resolveTarget, type Target, type TargetPoint } from './target.js';
import { explainMiss, isTooSoon } from './target-point.js';

/** The longest wait for a dialog to take input, in seconds of app time. */
const MAX_WAIT = 60;

/** The part of a `Driver` that gets to a target, and checks that a press reaches it. */
export abstract class AimingDriver<App extends Application> extends FrameDriver<App> {
  /** @internal */
  abstract get _modifiers(): Modifiers;

  /**
   * @internal Scrolls to a target, and runs frames for as long as a dialog would keep a press from it, as a player would wait.
   * @param pressAt Makes the press that is to come. Without one there is nothing to wait for.
   * @param moveTo Moves the mouse to where its wheel will turn.
   */
  _aim(
    call: string,
    target: Target,
    pressAt?: (at: Vector2) => EngineEvent,
    moveTo?: (at: Vector2) => void,
  ): TargetPoint {
    const [view] = scrollViewsHiding(this.app, call, target);
    if (view) this.#wait(call, () => view.scene instanceof Dialog && view.scene._isIgnoringInput);
    const aim = view ? this._scrollTo(call, target, moveTo) : target;
    if (view) this.advanceFrames();
    let point = resolveTarget(this.app, call, aim);
    this.#wait(call, (hasWaited) => {
      if (hasWaited) point = resolveTarget(this.app, call, aim);
      return pressAt !== undefined && point.node !== undefined && isTooSoon(point.node, pressAt(point));
    });
    return point;
  }

  /** @internal Turns the wheel until a target shows, and runs no frame. Returns what to aim at then. */
  _scrollTo(call: string, target: Target, moveTo?: (at: Vector2) => void): Target {
    if (scrollViewsHiding(this.app, call, target).length === 0) return target;
    return scrollToTarget(this.app, call, target, (at, by) => {
      moveTo?.(at);
      this.send(new MouseScrolledEvent(by.x, by.y, at.x, at.y, this._modifiers));
    });
  }

  /** @internal Sends a press, and cancels it if it throws or misses its node. */
  _begin(call: string, point: TargetPoint, presses: EngineEvent[], cancels: EngineEvent[]): void {
    this._undoOnError(
      () => {
        this.send(...presses);
        for (const press of presses) this.#checkReached(call, point, press);
      },
      () => this._sendUnlessClosed(...cancels),
    );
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

  /** @internal Sends the rest of a press, unless the start of the press closed the app. */
  _sendUnlessClosed(...events: EngineEvent[]): void {
    if (!this.app.isClosed) this.send(...events);
  }

  #wait(call: string, isEarly: (hasWaited: boolean) => boolean): void {
    for (let frames = 0; isEarly(frames > 0); frames++) {
      if (frames === this._framesIn(MAX_WAIT))
        throw new Error(
          `driver.${call}: the dialog still ignores input after ${MAX_WAIT} s. Its inputDelay is in seconds.`,
        );
      this.advanceFrames();
    }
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
}
