import { type EngineEvent, EventCategory } from '../events/event.js';
import { KeyEvent, KeyTypedEvent } from '../events/key-events.js';
import { HoverEndedEvent, MouseMovedEvent } from '../events/mouse-events.js';
import { MAX_TOUCHES } from '../events/touch-events.js';
import { WindowEvent, WindowHiddenEvent, WindowLostFocusEvent } from '../events/window-events.js';
import { ActivePress } from './active-press.js';
import type { DeferredQueue } from './deferred-queue.js';
import type { Layer } from './layer.js';
import type { LayerStack } from './layer-stack.js';
import type { Log } from './log.js';
import { endsPress, isTypingKey, type PressId, type PressStep, pressStepOf } from './press-phase.js';
import type { SystemList } from './system-list.js';

/** The key whose text may come next, and the layers that its press or repeat reached. */
interface Typing {
  readonly id: PressId;
  reached: readonly Layer[];
}

/** Takes each event down the stack, and makes sure that a layer which saw a press begin gets exactly one ending. */
export class EventRouter {
  /** Every press that is physically held, whether or not a layer still follows it. */
  readonly presses = new Map<PressId, ActivePress>();
  #hovered: readonly Layer[] = [];
  #typing: Typing | undefined;
  /** The window's event that `Application.onEvent` has been given and has yet to pass on. */
  #expected: EngineEvent | undefined;

  constructor(
    private readonly stack: LayerStack,
    private readonly queue: DeferredQueue,
    private readonly systems: SystemList,
    private readonly log: Log,
  ) {}

  /** Chooses the layers for an event, and delivers it to them from the top down. */
  route(event: EngineEvent): void {
    if (this.#expected && standsFor(event, this.#expected)) this.#expected = undefined;
    const typing = this.#typing;
    if (event.isInCategory(EventCategory.Keyboard) || event instanceof WindowLostFocusEvent) this.#typing = undefined;

    const step = pressStepOf(event);
    if (step) this.#routePress(event, step);
    else if (event instanceof MouseMovedEvent) this.#routeMouseMove(event);
    else if (event instanceof HoverEndedEvent) this.#limitHover([]);
    else if (event instanceof WindowEvent) this.#routeWindowEvent(event);
    else if (event instanceof KeyTypedEvent && typing && isTypingKey(typing.id)) this.offer(event, typing.reached);
    else this.offer(event, this.#uncoveredLayers());
  }

  /** Offers the event to each layer until one handles it. Returns the layers that it reached. */
  offer(event: EngineEvent, layers: readonly Layer[]): readonly Layer[] {
    let reached = 0;
    while (reached < layers.length && !event.handled) this.#deliver(event, layers[reached++], true);
    return reached === layers.length ? layers : layers.slice(0, reached);
  }

  /** Gives the event to every layer, whatever the others do with it. */
  #broadcast(event: EngineEvent, layers: readonly Layer[]): void {
    for (const layer of layers) {
      event.handled = false;
      this.#deliver(event, layer, false);
    }
    event.handled = false;
  }

  /** Feeds the layer's polled input, then calls a scene's listeners, then the layer's `onEvent`. */
  #deliver(event: EngineEvent, layer: Layer, isConsumable: boolean): void {
    this.systems.notifyObservers('beforeLayer', event, layer);
    layer._input.feed(event);
    this.queue.tryCallWith(callBehavior, event, layer);
    event.handled &&= isConsumable;
    this.queue.tryCallWith(callOnEvent, event, layer);
    this.systems.notifyObservers('afterLayer', event, layer, isConsumable);
    if (this.log.level === 'trace') this.#trace(event, layer);
  }

  /** Tells each layer that the events which were sent together have all been delivered. */
  endBatch(): void {
    const layers = this.stack._topFirst;
    for (let index = 0; index < layers.length; index++) this.queue.tryCallWith(endBatch, layers[index], layers[index]);
  }

  /** Notes an event that `Application.onEvent` is about to get. A second begin cancels the live press first. */
  expect(event: EngineEvent): void {
    const step = pressStepOf(event);
    if (step?.phase === 'begin') this.#cancel(step.id);
    this.#expected = event;
  }

  /** Returns the expected event if neither it nor a replacement has been routed, and stops expecting it. */
  takeSwallowed(): EngineEvent | undefined {
    const event = this.#expected;
    this.#expected = undefined;
    return event;
  }

  /** Keeps the press rules for an event that the app swallowed: an ending becomes a cancel, and a window event is routed. */
  routeSwallowed(event: EngineEvent): void {
    const step = pressStepOf(event);
    if (step && endsPress(step)) this.#cancel(step.id, event);
    else if (event instanceof WindowEvent || event instanceof HoverEndedEvent) this.route(event);
    else if (step && event instanceof KeyEvent) this.#typing = { id: step.id, reached: [] };
  }

  /** Ends the presses and the hover of a layer that is about to leave. */
  cancelInputFor(leaving: Layer): void {
    this.#limitInput(this.stack._topFirst.filter((layer) => layer !== leaving));
  }

  /** Ends the presses and the hover of the layers under a modal layer. */
  cancelCoveredInput(): void {
    this.#limitInput(this.#uncoveredLayers());
  }

  #routePress(event: EngineEvent, { id, phase }: PressStep): void {
    if (phase === 'begin') return this.#begin(event, id);
    const press = this.presses.get(id);
    if (!press) {
      if (phase === 'continue' && event instanceof KeyEvent) this.#typing = { id, reached: [] };
      return;
    }
    press.latestEvent = event;
    if (phase !== 'continue') this.presses.delete(id);
    if (phase === 'cancel') return this.#broadcast(event, press.targetLayers);

    const reached = this.offer(event, press.targetLayers);
    if (phase === 'continue' && event instanceof KeyEvent) this.#typing = { id, reached };
    else if (phase === 'release' && reached !== press.targetLayers)
      this.#cancelFor(press, press.targetLayers.slice(reached.length));
  }

  #begin(event: EngineEvent, id: PressId): void {
    this.#cancel(id);
    const press = new ActivePress(id, event);
    if (press.isFinger && this.#livePresses().filter(({ isFinger }) => isFinger).length >= MAX_TOUCHES) return;
    this.presses.set(id, press);
    press.targetLayers = this.offer(event, this.systems.filterPress(event, this.#uncoveredLayers()));
    // An event that was handled before it came has reached no layer.
    if (event.handled && press.targetLayers[0]) press.handledBy.add(press.targetLayers.at(-1) as Layer);
    if (event instanceof KeyEvent) this.#typing = { id, reached: press.targetLayers };
  }

  #routeMouseMove(event: MouseMovedEvent): void {
    const buttons = this.#livePresses().filter(({ isMouseButton }) => isMouseButton);
    event.pressed = buttons.length > 0;
    if (event.pressed) {
      for (const press of buttons) press.latestEvent = event;
      const isTarget = (layer: Layer): boolean => buttons.some(({ targetLayers }) => targetLayers.includes(layer));
      this.offer(event, this.stack._topFirst.filter(isTarget));
    } else {
      const reached = this.offer(event, this.#uncoveredLayers());
      this.#limitHover(reached);
      this.#hovered = reached;
    }
  }

  #routeWindowEvent(event: WindowEvent): void {
    for (const { id, latestEvent } of this.#livePresses()) if (event._interrupts(latestEvent)) this.#cancel(id);
    if (event instanceof WindowHiddenEvent) this.#limitHover([]);
    this.#broadcast(event, this.stack._topFirst);
  }

  #limitInput(allowed: readonly Layer[]): void {
    // A press with no targets left stays on record, so that its moves are not mistaken for hover.
    for (const press of this.presses.values()) {
      const removed = press.targetLayers.filter((layer) => !allowed.includes(layer));
      press.targetLayers = press.targetLayers.filter((layer) => allowed.includes(layer));
      this.#cancelFor(press, removed);
    }
    if (this.#typing) this.#typing.reached = this.#typing.reached.filter((layer) => allowed.includes(layer));
    this.#limitHover(allowed);
    this.endBatch();
  }

  #limitHover(allowed: readonly Layer[]): void {
    const removed = this.#hovered.filter((layer) => !allowed.includes(layer));
    if (removed.length === 0) return;
    this.#hovered = this.#hovered.filter((layer) => allowed.includes(layer));
    this.#broadcast(new HoverEndedEvent(), removed);
  }

  #cancel(id: PressId, latest?: EngineEvent): void {
    const press = this.presses.get(id);
    if (!press) return;
    this.presses.delete(id);
    if (this.#typing?.id === id) this.#typing.reached = [];
    press.latestEvent = latest ?? press.latestEvent;
    this.#cancelFor(press, press.targetLayers);
  }

  #cancelFor(press: ActivePress, layers: readonly Layer[]): void {
    if (layers.length > 0) this.#broadcast(press.createCancel(), layers);
  }

  /** The layers that input can reach, top first. The highest modal layer is the last of them. */
  #uncoveredLayers(): readonly Layer[] {
    const layers = this.stack._topFirst;
    const modal = layers.findIndex(isModal);
    return modal < 0 ? layers : layers.slice(0, modal + 1);
  }

  #livePresses(): ActivePress[] {
    return [...this.presses.values()];
  }

  #trace(event: EngineEvent, layer: Layer): void {
    this.queue.tryCall(() => this.log.trace(`  ${event.handled ? 'handled by' : 'seen by'} "${layer.name}"`));
  }
}

/** An app may replace an event with another of its type, such as another key. The end of a press has no replacement. */
function standsFor(event: EngineEvent, original: EngineEvent): boolean {
  return event === original || (event.type === original.type && !endsPress(pressStepOf(original)));
}

const isModal = (layer: Layer): boolean => layer.modal;
const endBatch = (layer: Layer): void => layer._behavior?.endBatch();
const callBehavior = (event: EngineEvent, layer: Layer): void => layer._behavior?.event(event);
const callOnEvent = (event: EngineEvent, layer: Layer): void => layer.onEvent(event);
