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
import { type Listener, type ListenerGroup, latestSequence } from '../graph/listener.js';
import type { SceneContext } from '../graph/node-data.js';
import { Hover } from './hover.js';
import type { ListenerRegistry } from './listener-registry.js';
import { PointerCapture } from './pointer-capture.js';
import { type Phase, ScenePress } from './press-listener.js';
import { TouchBatchDispatch } from './touch-batch-dispatch.js';

const PHASES = { begin: 'began', continue: 'moved', release: 'ended', cancel: 'cancelled' } as const;
const NOWHERE: Vector2 = { x: 0, y: 0 };

/** Turns the events that reach a scene's layer into calls of its listeners. */
export class SceneInput {
  readonly capture: PointerCapture;
  readonly hover: Hover;
  /** The open run of touches. */
  #run: TouchBatchDispatch | undefined;
  /** The mouse's latest event, for as long as hover reaches this scene. */
  #mouse: PointerInputEvent | undefined;
  #hoverVersion = -1;
  /** Who heard the latest key go down or repeat, and so may hear its text. */
  #typing: readonly Listener[] | undefined;

  constructor(
    private readonly context: SceneContext,
    private readonly registry: ListenerRegistry,
  ) {
    this.capture = new PointerCapture(context);
    this.hover = new Hover(this.capture, registry);
  }

  take(event: EngineEvent): void {
    const step = pressStepOf(event);
    const typing = this.#typing;
    this.#typing = undefined;
    if (this.#mouse && event instanceof PointerInputEvent && event.id === MOUSE_ID) this.#mouse = event;

    if (step) this.#takeStep(event, step);
    else if (event instanceof MouseMovedEvent && event.pressed) this.#takeDrag(event);
    else {
      this.endRun();
      if (event instanceof KeyTypedEvent) this.#notify('key', event, undefined, typing);
      else if (event instanceof MouseScrolledEvent) this.#notify('mouse', event, this.#toWorld(event));
      else if (event instanceof MouseMovedEvent) this.#takeHover(event);
      else if (event instanceof HoverEndedEvent) {
        this.#mouse = undefined;
        this.hover.update(undefined, event);
      }
    }
    if (this.registry.has('event')) this.#notify('event', event);
  }

  endRun(): void {
    const run = this.#run;
    this.#run = undefined;
    run?.finish();
  }

  /** Nodes can move under a still mouse. Hover stands still while a button is down. */
  refreshHover(): void {
    const mouse = this.#mouse;
    if (!mouse || !this.registry.has('hover') || this.#buttonsDown().length > 0) return;
    const version = this.context.transforms.consumeVersion();
    if (version !== this.#hoverVersion) this.hover.update(this.#toWorld(mouse), mouse);
    this.#hoverVersion = version;
  }

  #takeStep(event: EngineEvent, { id, phase }: PressStep): void {
    const position = event instanceof PointerInputEvent ? event : NOWHERE;
    if (phase === 'begin') {
      // The last run's all-at-once listeners must not find this touch down already.
      if (this.#run?.phase !== 'began') this.endRun();
      const isTouch = typeof id === 'number' || id === 'left';
      this.capture.presses.set(id, new ScenePress(id, isTouch, event, position, this.#toWorld(position)));
    }
    const press = this.capture.presses.get(id);
    if (!press) return;
    this.#dispatch(press, PHASES[phase], event, position);
    if (press.isDown && isTypingKey(id)) this.#typing = press.captors;
  }

  #takeDrag(event: MouseMovedEvent): void {
    const told = new Set<Listener>();
    for (const press of this.#buttonsDown()) if (!event.handled) this.#dispatch(press, 'moved', event, event, told);
  }

  #dispatch(press: ScenePress, phase: Phase, event: EngineEvent, position: Vector2, told?: Set<Listener>): void {
    if (!press.isTouch || this.#run?.phase !== phase || this.#run.presses.includes(press)) this.endRun();
    press.latest = event;
    if (phase !== 'began') press.moveTo(position, this.#toWorld(position));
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
    run.take(press, event, told);
  }

  #takeHover(event: MouseMovedEvent): void {
    const world = this.#toWorld(event);
    this.#mouse = event;
    const isSwallowed = this.hover.update(world, event);
    this.#notify('mouse', event, world);
    event.handled ||= isSwallowed;
  }

  /** Offers an event that is no part of a press to a group, until one stops it. */
  #notify(group: ListenerGroup, source: EngineEvent, point?: Vector2, only?: readonly Listener[]): void {
    if (source.handled || !this.registry.has(group)) return;
    const event = this.capture.createEvent(source);
    const addition = latestSequence();
    for (const listener of this.registry.inOrder(group)) {
      if (!listener._isActive || listener._sequence > addition || only?.includes(listener) === false) continue;
      if (!point || this.capture.isAt(listener, point, event))
        this.capture.call(listener, event, () => listener._onEvent(event));
      if (event._stopped) source.handled = true;
      if (source.handled) return;
    }
  }

  #buttonsDown(): ScenePress[] {
    return MOUSE_BUTTONS.flatMap((button) => this.capture.presses.get(button) ?? []);
  }

  #toWorld(point: Readonly<Vector2>): Vector2 {
    return this.context.scene.camera.viewToWorld(point);
  }
}
