import type { Vector2 } from '../../math/vector.js';
import type { SceneTouch } from '../../scene/graph/scene-event.js';
import type { Direction } from '../focus/semantics.js';

/** A gesture that lasts gives one `began`, any number of `moved`, and exactly one `ended` or `cancelled`. */
export type GesturePhase = 'began' | 'moved' | 'ended' | 'cancelled';

/** One finger moving. */
export interface DragGesture {
  /** Which step of the drag this is. */
  readonly phase: GesturePhase;
  /** The finger, as it is now. */
  readonly touch: Required<SceneTouch>;
  /** The move since the last call, in the space of the node's parent: add it to `x` and `y` to follow the finger. */
  readonly delta: Vector2;
  /** The finger's velocity in view units a second, measured over the last tenth of a second. */
  readonly velocity: Vector2;
}

/** One finger that lifted while moving fast. */
export interface SwipeGesture {
  /** The nearest of the four directions, as seen in the window. */
  readonly direction: Direction;
  /** The finger's velocity as it lifted, in view units a second. */
  readonly velocity: Vector2;
}

/** Two fingers. Each figure is the change since the last call. */
export interface PinchGesture {
  /** Which step of the pinch this is. */
  readonly phase: GesturePhase;
  /** Half-way between the fingers, in view coordinates. */
  readonly center: Vector2;
  /** The factor by which the gap between the fingers grew. Multiply a scale or zoom by it. */
  readonly scale: number;
  /** The angle that the fingers turned through, in radians counter-clockwise. Add it to a rotation. */
  readonly rotation: number;
}

/** Options for a `GestureListener`, which recognises only the gestures that have a callback. */
export interface GestureListenerOptions {
  /** Whether touches must begin where the listener's node shows. True by default. */
  hitTest?: boolean;
  /** Leaves drags and swipes that start across this axis to other listeners. */
  axis?: 'x' | 'y';
  /** How far a finger may move and still be a tap, in view units. 10 by default. */
  slop?: number;
  /** A finger lifted within the slop. With `onDoubleTap`, the call comes 0.3 s late, if no second tap has followed. */
  onTap?(touch: Required<SceneTouch>): void;
  /** A second tap within 0.3 s and 40 view units of the first. */
  onDoubleTap?(touch: Required<SceneTouch>): void;
  /** A finger stayed within the slop for 0.5 s. The touch can still become a drag, but no longer a tap. */
  onLongPress?(touch: Required<SceneTouch>): void;
  /** One finger is moving, and has passed the slop. */
  onDrag?(drag: DragGesture): void;
  /** A drag ended at 400 view units a second or more. */
  onSwipe?(swipe: SwipeGesture): void;
  /** Two fingers are down in the same view. The second finger cancels a drag. */
  onPinch?(pinch: PinchGesture): void;
  /** Gets the same gesture as `onPinch`. */
  onRotate?(pinch: PinchGesture): void;
}
