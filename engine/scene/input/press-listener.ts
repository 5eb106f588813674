import type { PressId } from '../../core/press-phase.js';
import type { EngineEvent } from '../../events/event.js';
import type { Vector2 } from '../../math/vector.js';
import { Listener, type ListenerContext } from '../graph/listener.js';
import type { SceneEvent, SceneTouch } from '../graph/scene-event.js';

export type Phase = 'began' | 'moved' | 'ended' | 'cancelled';

/** A key, button or finger that is down, as one scene sees it. The positions are unused for a key. */
export class ScenePress {
  /** Listeners that are owed one ending. */
  captors: PressListener[] = [];
  /** Listeners on the claimants' ancestors that may take it over. */
  interceptors: PressListener[] = [];
  isSwallowed = false;
  isDown = true;
  readonly touch: { -readonly [Key in keyof SceneTouch]: SceneTouch[Key] };

  /** @param isTouch True for a finger and for the left mouse button. */
  constructor(
    readonly id: PressId,
    readonly isTouch: boolean,
    public latest: EngineEvent,
    { x, y }: Vector2,
    world: Vector2,
  ) {
    const start = { x, y };
    this.touch = {
      id: typeof id === 'number' ? id : -1,
      x,
      y,
      previous: start,
      start,
      world,
      previousWorld: world,
      startWorld: world,
    };
  }

  moveTo({ x, y }: Vector2, world: Vector2): void {
    const { touch } = this;
    touch.previous = { x: touch.x, y: touch.y };
    touch.previousWorld = touch.world;
    touch.x = x;
    touch.y = y;
    touch.world = world;
  }
}

/** A scene in which one listener can take a touch from others. */
export interface PressContext extends ListenerContext {
  takeOver(listener: PressListener, touch: SceneTouch): boolean;
}

/** A listener that can claim a press, and is then sure to hear exactly one ending. */
export abstract class PressListener extends Listener {
  /** @internal Whether a claim keeps the press from the listeners after it. */
  abstract get _swallows(): boolean;

  /** @internal Whether hearing a press is enough to claim it, even if the callback throws. */
  get _autoCapture(): boolean {
    return false;
  }

  /** @internal Returns whether it claims the press. */
  abstract _begin(press: ScenePress, event: SceneEvent): boolean;

  /** @internal */
  abstract _onPhase(phase: Exclude<Phase, 'began'>, press: ScenePress, event: SceneEvent): void;

  /** @internal Defined if it watches touches that its node's descendants claim. */
  _shouldIntercept: ((press: ScenePress, event: SceneEvent) => boolean) | undefined;
}
