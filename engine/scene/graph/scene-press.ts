import type { PressId } from '../../core/press-phase.js';
import type { EngineEvent } from '../../events/event.js';
import type { Listener } from './listener.js';
import type { OwningScene } from './node-data.js';
import type { SceneTouch } from './scene-event.js';

/**
 * The steps of a press, which are those of a `GesturePhase`: one `began`, any number of `moved`, and one `ended` or
 * `cancelled`.
 */
export type Phase = 'began' | 'moved' | 'ended' | 'cancelled';

/** A finger, mouse button, key or gamepad control, as one scene sees it. One object follows the press to its end. */
export interface ScenePress {
  /** A finger's number, a mouse button's name, a key's code, or a string that stands for a control. */
  readonly id: PressId;
  /** The scene that sees the press. */
  readonly scene: OwningScene;
  /** True for a finger and for the left mouse button. Only such a press can be offered to `shouldTakeOver`. */
  readonly isTouch: boolean;
  /** The latest engine event of this press. */
  readonly latest: EngineEvent;
  /** The position and view of a finger or of any mouse button. For a key or control it means nothing. */
  readonly touch: Required<SceneTouch>;
  /** The listeners that have claimed the press, and are owed its ending. The list may change in any callback. */
  readonly claimants: readonly Listener[];
  /** The listeners on the claimants' ancestors whose `shouldTakeOver` sees each move, nearest first. */
  readonly interceptors: readonly Listener[];
  /** The scene's other live presses, oldest first. */
  readonly otherPresses: ScenePress[];
  /**
   * Claims the press for a listener, and cancels the other claimants on that listener's node and its descendants.
   * Returns false, and changes nothing, if the press has ended or the listener is not listening in this scene.
   */
  takeOver(listener: Listener): boolean;
  /** Empties `interceptors`, so that no `shouldTakeOver` sees this press again. */
  preventTakeOver(): void;
}
