import { isTypingKey, type PressStep, pressStepOf } from '../../core/press-phase.js';
import type { EngineEvent } from '../../events/event.js';
import { KeyTypedEvent } from '../../events/key-events.js';
import {
  HoverEndedEvent,
  MOUSE_BUTTONS,
  MOUSE_ID,
  MouseMovedEvent,
  MouseScrolledEvent,
} from '../../events/mouse-events.js';
import { PointerInputEvent } from '../../events/pointer-events.js';
import type { Vector2 } from '../../math/vector.js';
import { type Listener, latestSequence } from '../graph/listener.js';
import type { OwningView, SceneContext } from '../graph/node-data.js';
import type { Phase } from '../graph/scene-press.js';
import { Hover } from './hover.js';
import type { ListenerRegistry } from './listener-registry.js';
import type { ListenerSet } from './listener-set.js';
import { PointerCapture } from './pointer-capture.js';
import { PressState } from './press-state.js';
import { TouchBatchDispatch } from './touch-batch-dispatch.js';
import { viewAt } from './view-at.js';

const PHASES = { begin: 'began', continue: 'moved', release: 'ended', cancel: 'cancelled' } as const;
/** The hook by which each group hears an event that is no part of a press. */
const EVENT_HOOKS = { key: 'onTyped', mouse: 'onMouse', event: 'onEvent' } as const;
/** The position of a key or a gamepad control. */
const NOWHERE: Vector2 = { x: 0, y: 0 };

/** Turns the events that reach a scene's layer into calls of its listeners. */
export class SceneInput {
  readonly capture: PointerCapture;
  readonly hover: Hover;
  /** The run of touches whose all-at-once pass is still to come. */
  #run: TouchBatchDispatch | undefined;
  /** The mouse's latest event, for as long as hover reaches this scene. */
  #mouse: PointerInputEvent | undefined;
  #hoverVersion = -1;
  /** The claimants of the key that has just gone down or repeated. Only they may hear its text. */
  #typingClaimants: ListenerSet | undefined;

  constructor(
    private readonly context: SceneContext,
    private readonly registry: ListenerRegistry,
  ) {
    this.capture = new PointerCapture(context);
    this.hover = new Hover(this.capture, registry);
  }

  take(event: EngineEvent): void {
    const step = pressStepOf(event);
    const typingClaimants = this.#typingClaimants;
    this.#typingClaimants = undefined;
    if (this.#mouse && event instanceof PointerInputEvent && event.id === MOUSE_ID) this.#mouse = event;

    if (step) this.#takeStep(event, step);
    else if (event instanceof MouseMovedEvent && event.pressed) this.#takeDrag(event);
    else {
      this.endRun();
      if (event instanceof KeyTypedEvent) this.#notify('key', event, typingClaimants);
      else if (event instanceof MouseScrolledEvent) this.#takeWheel(event);
      else if (event instanceof MouseMovedEvent) this.#takeHover(event);
      else if (event instanceof HoverEndedEvent) {
        this.#mouse = undefined;
        this.hover.update(event);
      }
    }
    if (this.registry.has('event')) this.#notify('event', event);
  }

  /** Finishes the open run of touches, if there is one. */
  endRun(): void {
    const run = this.#run;
    this.#run = undefined;
    run?.finish();
  }

  /** Tests hover again, because nodes and views can move under a still mouse. Hover is frozen while a button is down. */
  refreshHover(): void {
    const mouse = this.#mouse;
    if (!mouse || !this.registry.has('hover') || this.#buttonsDown().length > 0) return;
    const version = this.context.transforms.consumeVersion();
    if (version !== this.#hoverVersion) {
      const view = viewAt(this.context, mouse);
      this.hover.update(mouse, view, view?.viewToWorld(mouse));
    }
    this.#hoverVersion = version;
  }

  #takeStep(event: EngineEvent, { id, phase }: PressStep): void {
    const position = event instanceof PointerInputEvent ? event : NOWHERE;
    if (phase === 'begin') {
      // The last run's all-at-once listeners must not find this touch down already.
      if (this.#run?.phase !== 'began') this.endRun();
      const view = position === NOWHERE ? undefined : viewAt(this.context, position);
      this.capture.presses.set(id, new PressState(this.capture, id, event, position, view));
    }
    const press = this.capture.presses.get(id);
    if (!press) return;
    this.#dispatch(press, PHASES[phase], event, position);
    if (press.isDown && isTypingKey(id)) this.#typingClaimants = press.claimantSet;
  }

  #takeDrag(event: MouseMovedEvent): void {
    const called = new Set<Listener>();
    for (const press of this.#buttonsDown()) if (!event.handled) this.#dispatch(press, 'moved', event, event, called);
  }

  #dispatch(press: PressState, phase: Phase, event: EngineEvent, position: Vector2, called?: Set<Listener>): void {
    if (!press.isTouch || this.#run?.phase !== phase || this.#run.presses.includes(press)) this.endRun();
    press.latest = event;
    if (phase !== 'began') press.moveTo(position);
    const run =
      this.#run ??
      new TouchBatchDispatch(
        this.capture,
        this.registry,
        phase,
        event instanceof PointerInputEvent ? 'pointer' : 'key',
        event,
      );
    if (press.isTouch) this.#run = run;
    run.dispatch(press, event, called);
  }

  #takeHover(event: MouseMovedEvent): void {
    const view = viewAt(this.context, event);
    const world = this.#toWorld(event, view);
    this.#mouse = event;
    const isSwallowed = this.hover.update(event, view, world);
    this.#notify('mouse', event, undefined, view, world);
    event.handled ||= isSwallowed;
  }

  #takeWheel(event: MouseScrolledEvent): void {
    const view = viewAt(this.context, event);
    this.#notify('mouse', event, undefined, view, this.#toWorld(event, view));
  }

  /** Offers an event that is no part of a press to a group, until a listener stops it. `world` turns hit tests on. */
  #notify(
    group: keyof typeof EVENT_HOOKS,
    source: EngineEvent,
    only?: ListenerSet,
    view?: OwningView,
    world?: Vector2,
  ): void {
    if (source.handled || !this.registry.has(group)) return;
    const event = this.capture.createEvent(source, view);
    const hook = EVENT_HOOKS[group];
    const sequence = latestSequence();
    for (const listener of this.registry.inOrder(group)) {
      if (!listener._isActive || listener._sequence > sequence || only?.has(listener) === false) continue;
      if (!world || this.capture.isAt(listener, view, world, event))
        this.capture.call(listener, listener._hooks[hook], event, event);
      if (event._stopped) source.handled = true;
      if (source.handled) return;
    }
  }

  #buttonsDown(): PressState[] {
    return MOUSE_BUTTONS.flatMap((button) => this.capture.presses.get(button) ?? []);
  }

  /** A point that is in no viewport goes through the first view. */
  #toWorld(point: Readonly<Vector2>, view = this.context.views[0]): Vector2 {
    return view.viewToWorld(point);
  }
}
