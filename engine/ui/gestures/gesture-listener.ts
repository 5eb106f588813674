import { checkChoice, checkNonNegative } from '../../checks/checks.js';
import { TIME_EPSILON } from '../../math/scalar.js';
import { distance, type Vector2 } from '../../math/vector.js';
import { isListening, Listener, listenersOf } from '../../scene/graph/listener.js';
import { checkCallbacks } from '../../scene/graph/listener-hooks.js';
import type { SceneTouch } from '../../scene/graph/scene-event.js';
import type { ScenePress } from '../../scene/graph/scene-press.js';
import type { SceneLayer } from '../../scene/scene-layer.js';
import { addLateUpdate } from '../base/late-update.js';
import { viewLength } from '../base/theme-lengths.js';
import { hasInnerDrag, LONG_PRESS_SECONDS, slopOf } from './drag-rivals.js';
import { DragTracker, PinchTracker } from './drag-tracker.js';
import { GestureCallbacks } from './gesture-callbacks.js';
import type { GestureListenerOptions, GesturePhase } from './gestures.js';
import { TapRecognizer } from './tap-recognizer.js';

const CALLBACKS = ['onTap', 'onDoubleTap', 'onLongPress', 'onDrag', 'onSwipe', 'onPinch', 'onRotate'];
/** The least speed of a swipe, in view units a second. */
const SWIPE_SPEED = 400;

/**
 * Recognises taps, long presses, drags, swipes, pinches and rotations on a node, and swallows their touches. As a drag
 * or pinch starts, the listener takes the touches over from the node's descendants. Of two nested listeners that could
 * drag, the inner one wins.
 */
export class GestureListener extends Listener {
  readonly #options: GestureListenerOptions;
  readonly #callbacks: GestureCallbacks;
  readonly #taps: TapRecognizer;
  /** The single finger being followed. */
  #finger: DragTracker | undefined;
  /** The gesture that the single finger is making. It counts as a tap until it turns out to be something else. */
  #kind: 'tap' | 'longPress' | 'drag' | 'none' = 'tap';
  #pinch: PinchTracker | undefined;
  #stopUpdates: (() => void) | undefined;
  /** The last frame in which the scene was updated or a finger went down. */
  #seenFrame = 0;
  /** @internal Lets a scroll view leave a drag that it cannot follow to the scroll view around it. */
  _canDrag: ((touch: Required<SceneTouch>) => boolean) | undefined;
  /** @internal Lets a text area leave the mouse, which selects, to the field. */
  _takesTouch: ((touch: Required<SceneTouch>) => boolean) | undefined;

  constructor(options: GestureListenerOptions) {
    checkCallbacks('GestureListener', options, CALLBACKS, ['hitTest', 'axis', 'slop']);
    checkChoice('GestureListener: axis', options.axis ?? 'x', ['x', 'y']);
    checkNonNegative('GestureListener: slop', options.slop ?? 0);
    super({
      hitTest: options.hitTest ?? true,
      swallow: () => this.#isLastOnNode,
      onPointerDown: (press) => this.#begin(press),
      onMoved: (press) => this.#onPhase('moved', press),
      onEnded: (press) => this.#onPhase('ended', press),
      onCancelled: (press) => this.#onPhase('cancelled', press),
      shouldTakeOver: (press) => this.#shouldTakeOver(press),
      onRemoved: () => this.#reset(),
    });
    this.#options = options;
    this.#callbacks = new GestureCallbacks(this, options);
    this.#taps = new TapRecognizer(options, this.#callbacks);
  }

  /** Of several gesture listeners on a node, only the oldest swallows. It runs last, so each gets the touch. */
  get #isLastOnNode(): boolean {
    for (const other of this.node ? listenersOf(this.node) : []) {
      if (other === this) break;
      if (other instanceof GestureListener && isListening(other)) return false;
    }
    return true;
  }

  get #canStartPinch(): boolean {
    return !this.#pinch && (this.#options.onPinch !== undefined || this.#options.onRotate !== undefined);
  }

  #begin(press: ScenePress): boolean {
    if (!press.isTouch || this._takesTouch?.(press.touch) === false) return false;
    const first = this.#finger?.press;
    if (first?.touch.view === press.touch.view && this.#canStartPinch)
      this.#startPinch([first, press], first.touch, press.touch);
    else if (!first && !this.#pinch) this.#startFinger(press, 'tap');
    return true;
  }

  #onPhase(phase: Exclude<GesturePhase, 'began'>, press: ScenePress): void {
    const pinch = this.#pinch;
    if (pinch) {
      if (!pinch.presses.includes(press)) return;
      if (phase !== 'moved') this.#pinch = undefined;
      this.#reportPinch(pinch, phase);
    } else if (phase === 'moved') this.#move(press);
    else if (this.#finger?.press === press) this.#endFinger(this.#finger, phase);
  }

  #shouldTakeOver(press: ScenePress): boolean {
    if (this.#isPastSlop(press) && this.#partnerOf(press)) return true;
    return !this.#finger && this._wouldDrag(press) && !hasInnerDrag(press);
  }

  #reset(): void {
    if (!this.isAdded) this.#callbacks.forget();
    this.#taps.forget();
    this.#stopUpdates?.();
    this.#finger = this.#pinch = this.#stopUpdates = undefined;
  }

  #isPastSlop({ touch, scene }: ScenePress, point: Readonly<Vector2> = touch): boolean {
    return distance(touch.start, point) > (this.#options.slop ?? slopOf(this.node ?? scene.root));
  }

  /** @internal See `DraggingListener`. */
  _wouldDrag(press: ScenePress): boolean {
    const { axis } = this.#options;
    const { x, y, start } = press.touch;
    const isAlongX = Math.abs(x - start.x) > Math.abs(y - start.y);
    const drags = this.#options.onDrag !== undefined || this.#options.onSwipe !== undefined;
    const canFollow = (!axis || isAlongX === (axis === 'x')) && this._canDrag?.(press.touch) !== false;
    return drags && !this.#pinch && this.#isPastSlop(press) && canFollow;
  }

  /** Another finger in the same view, claimed by this listener or by a descendant, that would make a pinch. */
  #partnerOf(press: ScenePress): ScenePress | undefined {
    if (!this.#canStartPinch) return undefined;
    return press.otherPresses.find(
      ({ touch, claimants, interceptors }) =>
        touch.view === press.touch.view && (claimants.includes(this) || interceptors.includes(this)),
    );
  }

  #move(press: ScenePress): void {
    const partner = this.#isPastSlop(press) ? this.#partnerOf(press) : undefined;
    if (partner) return this.#startPinch([partner, press], partner.touch, press.touch.previous);
    if (!this.#finger && this._wouldDrag(press)) this.#startFinger(press, 'none');
    const finger = this.#finger;
    if (finger?.press !== press) return;
    finger.sample(press.scene.app.time);
    if (this.#kind === 'drag') this.#reportDrag(finger, 'moved');
    else if (this._wouldDrag(press)) {
      this.#commitTo('drag', [press]);
      if (this.#finger === finger) this.#reportDrag(finger, 'began');
    } else if (this.#isPastSlop(press)) this.#kind = 'none';
  }

  #startFinger(press: ScenePress, kind: 'tap' | 'none'): void {
    const { scene, touch } = press;
    // A finger that has already moved for some other purpose, such as a pinch, drags from where it is.
    const from = this.#isPastSlop(press, touch.previous) ? touch.previous : touch.start;
    this.#finger = new DragTracker(press, scene.app.time, from);
    this.#forgetStaleTap(scene);
    this.#kind = kind;
    this.#stopUpdates ??= this.#startUpdates(scene);
  }

  /** A method of its own, so that the lasting closure does not keep a press alive. */
  #startUpdates(scene: SceneLayer): () => void {
    return addLateUpdate(scene, 'time', () => this.#update(scene));
  }

  #endFinger(finger: DragTracker, phase: 'ended' | 'cancelled'): void {
    const { press } = finger;
    this.#finger = undefined;
    finger.sample(press.scene.app.time);
    if (this.#kind === 'drag') {
      this.#reportDrag(finger, phase);
      const swipe = finger.swipe(viewLength(this.node ?? press.scene.root, SWIPE_SPEED));
      if (swipe && phase === 'ended') this.#callbacks.fire(press.scene, 'onSwipe', swipe);
    } else if (this.#kind === 'tap' && phase === 'ended' && !this.#isPastSlop(press)) this.#taps.tap(press);
  }

  #startPinch(presses: [ScenePress, ScenePress], from: Readonly<Vector2>, to: Readonly<Vector2>): void {
    if (this.#finger) this.#endFinger(this.#finger, 'cancelled');
    this.#commitTo('none', presses);
    // A callback may have made this listener lose either finger.
    if (!presses.every(({ claimants }) => claimants.includes(this))) return;
    this.#pinch = new PinchTracker(presses, from, to);
    this.#reportPinch(this.#pinch, 'began');
  }

  /** Takes the touches from the other listeners on the node and its descendants, and keeps them from its ancestors. */
  #commitTo(kind: 'longPress' | 'drag' | 'none', presses: readonly ScenePress[]): void {
    this.#taps.flush();
    for (const press of presses) {
      press.takeOver(this);
      press.preventTakeOver();
    }
    this.#kind = kind;
  }

  /** A scene that was paused or popped missed the moment for a waiting tap, which must not come long afterwards. */
  #forgetStaleTap({ app }: SceneLayer): void {
    if (app.frameCount > this.#seenFrame + 1) this.#taps.forget();
    this.#seenFrame = app.frameCount;
  }

  /** Times the waiting tap and the long press. */
  #update(scene: SceneLayer): void {
    this.#forgetStaleTap(scene);
    const { app } = scene;
    const finger = this.#finger;
    if (!isListening(this) || app.layers.isCovered(scene)) this.#taps.forget();
    if (finger || this.#taps.isWaiting) app.requestFrame();
    if (!finger) return this.#taps.wait(app.time);
    finger.sample(app.time);
    const isLong = app.time + TIME_EPSILON >= finger.beganAt + LONG_PRESS_SECONDS;
    if (this.#kind !== 'tap' || !isLong || !this.#options.onLongPress) return;
    this.#commitTo('longPress', [finger.press]);
    if (this.#finger === finger) this.#callbacks.fire(scene, 'onLongPress', finger.press.touch);
  }

  #reportDrag(finger: DragTracker, phase: GesturePhase): void {
    const { scene } = finger.press;
    this.#callbacks.step(scene, 'onDrag', finger.drag(phase, this.node?.parent ?? scene.root));
  }

  #reportPinch(tracker: PinchTracker, phase: GesturePhase): void {
    const pinch = tracker.pinch(phase);
    const [{ scene }] = tracker.presses;
    this.#callbacks.step(scene, 'onPinch', pinch);
    // If `onPinch` ended the gesture as it began, `onRotate` hears none of it.
    if (phase !== 'began' || this.#pinch === tracker) this.#callbacks.step(scene, 'onRotate', pinch);
  }
}
