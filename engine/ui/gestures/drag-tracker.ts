import { TIME_EPSILON } from '../../math/scalar.js';
import { atan2 } from '../../math/trigonometry.js';
import { magnitude, type Vector2 } from '../../math/vector.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import type { ScenePress } from '../../scene/graph/scene-press.js';
import type { DragGesture, GesturePhase, PinchGesture, SwipeGesture } from './gestures.js';

/** The velocity is measured over this many seconds. */
const VELOCITY_SECONDS = 0.1;

/** Follows one finger, and measures its moves and its velocity. */
export class DragTracker {
  readonly #samples: (Vector2 & { time: number })[];
  /** Where the finger was at the last drag callback, in view coordinates. */
  #reported: Readonly<Vector2>;

  /** @param from Where the first drag is measured from. */
  constructor(
    readonly press: ScenePress,
    readonly beganAt: number,
    from: Readonly<Vector2>,
  ) {
    this.#reported = from;
    this.#samples = [{ x: press.touch.x, y: press.touch.y, time: beganAt }];
  }

  sample(time: number): void {
    const samples = this.#samples;
    samples.push({ x: this.press.touch.x, y: this.press.touch.y, time });
    while (time - samples[0].time > VELOCITY_SECONDS + TIME_EPSILON) samples.shift();
  }

  /** In view units a second. It is zero until a frame has passed, since events have no time of their own. */
  get velocity(): Vector2 {
    const [first] = this.#samples;
    const last = this.#samples[this.#samples.length - 1];
    const seconds = last.time - first.time || Infinity;
    return { x: (last.x - first.x) / seconds, y: (last.y - first.y) / seconds };
  }

  /** @param leastSpeed In view units a second. */
  swipe(leastSpeed: number): SwipeGesture | undefined {
    const { velocity } = this;
    const { x, y } = velocity;
    if (magnitude(x, y) < leastSpeed) return undefined;
    if (Math.abs(x) > Math.abs(y)) return { direction: x > 0 ? 'right' : 'left', velocity };
    return { direction: y > 0 ? 'up' : 'down', velocity };
  }

  /** @param space The node in whose space the move is measured. */
  drag(phase: GesturePhase, space: SceneNode): DragGesture {
    const { touch } = this.press;
    const [from, to] = [this.#reported, touch].map((point) => space.worldToLocal(touch.view.viewToWorld(point)));
    this.#reported = { x: touch.x, y: touch.y };
    return { phase, touch, delta: { x: to.x - from.x, y: to.y - from.y }, velocity: this.velocity };
  }
}

/** Follows two fingers, and measures how the line between them has changed since the last callback. */
export class PinchTracker {
  #span: Vector2;

  /** `from` and `to` are where the two fingers count as having begun. */
  constructor(
    readonly presses: readonly [ScenePress, ScenePress],
    from: Readonly<Vector2>,
    to: Readonly<Vector2>,
  ) {
    this.#span = { x: to.x - from.x, y: to.y - from.y };
  }

  pinch(phase: GesturePhase): PinchGesture {
    const [{ touch: from }, { touch: to }] = this.presses;
    const center = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const before = this.#span;
    const span = { x: to.x - from.x, y: to.y - from.y };
    const [lengthBefore, length] = [magnitude(before.x, before.y), magnitude(span.x, span.y)];
    // Fingers on one spot have no line, and a scale of 0 could never be undone.
    if (length > 0) this.#span = span;
    if (length * lengthBefore === 0) return { phase, center, scale: 1, rotation: 0 };
    const rotation = atan2(before.x * span.y - before.y * span.x, before.x * span.x + before.y * span.y);
    return { phase, center, scale: length / lengthBefore, rotation };
  }
}
