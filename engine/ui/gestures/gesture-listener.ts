import { checkChoice, checkNonNegative } from '../../checks/checks.js';
import { TIME_EPSILON } from '../../math/scalar.js';
import { distance, type Vector2 } from '../../math/vector.js';
import { checkCallbacks } from '../../scene/graph/listener.js';
import type { Attachment } from '../../scene/graph/node-data.js';
import type { SceneTouch } from '../../scene/graph/scene-event.js';
import { type Phase, type PressContext, PressListener, type ScenePress } from '../../scene/input/press-listener.js';
import type { SceneLayer } from '../../scene/scene-layer.js';
import { addLateUpdate } from '../base/late-update.js';
import { DragTracker, PinchTracker } from './drag-tracker.js';
import { GestureCallbacks } from './gesture-callbacks.js';
import type { GestureListenerOptions, GesturePhase } from './gestures.js';
import { TapRecognizer } from './tap-recognizer.js';

const CALLBACKS = ['onTap', 'onDoubleTap', 'onLongPress', 'onDrag', 'onSwipe', 'onPinch', 'onRotate'];
/** Seconds. */
const LONG_PRESS = 0.5;

/**
 * Recognises taps, long presses, drags, swipes, pinches and turns on a node, and swallows their touches. One that
 * starts to drag or pinch takes the touches over from the nodes within it. Where two could, the inner one wins.
 */
export class GestureListener extends PressListener {
  readonly #options: GestureListenerOptions;
  readonly #callbacks: GestureCallbacks;
  readonly #taps: TapRecognizer;
  #stroke: DragTracker | undefined;
  /** What the stroke has turned out to be. It is a tap until it is something else. */
  #kind: 'tap' | 'hold' | 'drag' | 'nothing' = 'tap';
  #pair: PinchTracker | undefined;
  #stopUpkeep: (() => void) | undefined;
  /** The last frame in which its scene was updated, or a stroke began. */
  #seenFrame = 0;
  /** @internal Lets a scroll view leave a drag that it cannot follow to the one around it. */
  _canDrag: ((touch: SceneTouch) => boolean) | undefined;

  constructor(options: GestureListenerOptions) {
    checkCallbacks('GestureListener', options, CALLBACKS, ['hitTest', 'axis', 'slop']);
    checkChoice('GestureListener: axis', options.axis ?? 'x', ['x', 'y']);
    checkNonNegative('GestureListener: slop', options.slop ?? 0);
    super(['pointer'], options.hitTest ?? true);
    this.#options = options;
    this.#callbacks = new GestureCallbacks(this, options);
    this.#taps = new TapRecognizer(options, this.#callbacks);
    this._shouldIntercept = (press) =>
      (this.#hasStrayed(press) && this.#partnerOf(press) !== undefined) ||
      (!this.#stroke &&
        this.#wouldDrag(press) &&
        !press.captors.some((inner) => inner instanceof GestureListener && inner.#wouldDrag(press)));
  }

  /** @internal Of several on one node, only the last to hear a touch swallows it, so that each has its chance. */
  get _swallows(): boolean {
    const isLater = (other: Attachment): boolean =>
      other instanceof GestureListener && other._isActive && other._sequence < this._sequence;
    return !this._node?.attachments?.some(isLater);
  }

  /** @internal */
  _begin(press: ScenePress): boolean {
    if (!press.isTouch) return false;
    const first = this.#stroke?.press;
    if (first && this.#pinches) this.#startPair([first, press], first.touch, press.touch);
    else if (!first && !this.#pair) this.#startStroke(press, 'tap');
    return true;
  }

  /** @internal */
  _onPhase(phase: Exclude<Phase, 'began'>, press: ScenePress): void {
    const pair = this.#pair;
    if (pair) {
      if (!pair.presses.includes(press)) return;
      if (phase !== 'moved') this.#pair = undefined;
      this.#tellPinch(pair, phase);
    } else if (phase === 'moved') this.#move(press);
    else if (this.#stroke?.press === press) this.#endStroke(phase);
  }

  /** @internal */
  override _leave(): void {
    super._leave();
    this.#taps.forget();
    this.#stopUpkeep?.();
    this.#stroke = this.#pair = this.#stopUpkeep = undefined;
  }

  get #scene(): SceneLayer {
    return this._context?.scene as SceneLayer;
  }

  get #pinches(): boolean {
    return !this.#pair && (this.#options.onPinch !== undefined || this.#options.onRotate !== undefined);
  }

  #hasStrayed({ touch }: ScenePress, point: Readonly<Vector2> = touch): boolean {
    return distance(touch.start, point) > (this.#options.slop ?? 10);
  }

  #wouldDrag(press: ScenePress): boolean {
    const { axis } = this.#options;
    const { x, y, start } = press.touch;
    const isAlongX = Math.abs(x - start.x) > Math.abs(y - start.y);
    const drags = this.#options.onDrag !== undefined || this.#options.onSwipe !== undefined;
    const isItsWay = (!axis || isAlongX === (axis === 'x')) && this._canDrag?.(press.touch) !== false;
    return drags && !this.#pair && this.#hasStrayed(press) && isItsWay;
  }

  /** Another finger, held by this listener or by a node within it, that would make a pair. */
  #partnerOf(press: ScenePress): ScenePress | undefined {
    const presses = this.#pinches ? [...this.#scene._context.input.capture.presses.values()] : [];
    return presses.find(
      (other) => other !== press && (other.captors.includes(this) || other.interceptors.includes(this)),
    );
  }

  #move(press: ScenePress): void {
    const partner = this.#hasStrayed(press) ? this.#partnerOf(press) : undefined;
    if (partner) return this.#startPair([partner, press], partner.touch, press.touch.previous);
    if (!this.#stroke && this.#wouldDrag(press)) this.#startStroke(press, 'nothing');
    const stroke = this.#stroke;
    if (stroke?.press !== press) return;
    stroke.sample(this.#scene.app.time);
    if (this.#kind === 'drag') this.#tellDrag(stroke, 'moved');
    else if (this.#wouldDrag(press)) {
      this.#become('drag', [press]);
      if (this.#stroke === stroke) this.#tellDrag(stroke, 'began');
    } else if (this.#hasStrayed(press)) this.#kind = 'nothing';
  }

  #startStroke(press: ScenePress, kind: 'tap' | 'nothing'): void {
    // A finger that has already moved for some other purpose, such as a pinch, drags from where it is.
    const { start, previous } = press.touch;
    this.#stroke = new DragTracker(press, this.#scene.app.time, this.#hasStrayed(press, previous) ? previous : start);
    this.#forgetStaleTap();
    this.#kind = kind;
    this.#stopUpkeep ??= addLateUpdate(this.#scene, 'time', () => this.#passTime());
  }

  #endStroke(phase: 'ended' | 'cancelled'): void {
    const stroke = this.#stroke as DragTracker;
    const { time } = this.#scene.app;
    this.#stroke = undefined;
    stroke.sample(time);
    if (this.#kind === 'drag') {
      this.#tellDrag(stroke, phase);
      const { swipe } = stroke;
      if (swipe && phase === 'ended') this.#callbacks.fire('onSwipe', swipe);
    } else if (this.#kind === 'tap' && phase === 'ended' && !this.#hasStrayed(stroke.press))
      this.#taps.tap(stroke.press.touch, time);
  }

  #startPair(presses: [ScenePress, ScenePress], from: Readonly<Vector2>, to: Readonly<Vector2>): void {
    if (this.#stroke) this.#endStroke('cancelled');
    this.#become('nothing', presses);
    // A callback may have made this listener let go of either finger.
    if (!presses.every(({ captors }) => captors.includes(this))) return;
    this.#pair = new PinchTracker(presses, from, to);
    this.#tellPinch(this.#pair, 'began');
  }

  /** Takes the touches from every other listener in and under its node, and keeps them from those above. */
  #become(kind: 'hold' | 'drag' | 'nothing', presses: readonly ScenePress[]): void {
    this.#taps.flush();
    for (const press of presses) {
      (this._context as PressContext | undefined)?.takeOver(this, press.touch);
      press.interceptors = [];
    }
    this.#kind = kind;
  }

  /** A scene that was paused or popped missed the moment for a waiting tap, which must not come long afterwards. */
  #forgetStaleTap(): void {
    const { frameCount } = this.#scene.app;
    if (frameCount > this.#seenFrame + 1) this.#taps.forget();
    this.#seenFrame = frameCount;
  }

  #passTime(): void {
    this.#forgetStaleTap();
    const scene = this.#scene;
    const { app } = scene;
    const stroke = this.#stroke;
    if (!this._isActive || app.layers.isCovered(scene)) this.#taps.forget();
    if (stroke || this.#taps.isWaiting) app.requestFrame();
    if (!stroke) return this.#taps.wait(app.time);
    stroke.sample(app.time);
    const isLong = app.time + TIME_EPSILON >= stroke.beganAt + LONG_PRESS;
    if (this.#kind !== 'tap' || !isLong || !this.#options.onLongPress) return;
    this.#become('hold', [stroke.press]);
    if (this.#stroke === stroke) this.#callbacks.fire('onLongPress', stroke.press.touch);
  }

  #tellDrag(stroke: DragTracker, phase: GesturePhase): void {
    const { root, _context: stage } = this.#scene;
    this.#callbacks.step(stage, 'onDrag', stroke.drag(phase, this.node?.parent ?? root));
  }

  #tellPinch(pair: PinchTracker, phase: GesturePhase): void {
    const pinch = pair.pinch(phase);
    const stage = this.#scene._context;
    this.#callbacks.step(stage, 'onPinch', pinch);
    // If `onPinch` ended the gesture as it began, `onRotate` hears none of it.
    if (phase !== 'began' || this.#pair === pair) this.#callbacks.step(stage, 'onRotate', pinch);
  }
}
