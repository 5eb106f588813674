import { type EngineEvent, EventCategory } from '../events/event.js';
import { KeyEvent, KeyTypedEvent } from '../events/key-events.js';
import { HoverEndedEvent, MouseMovedEvent } from '../events/mouse-events.js';
import { MAX_TOUCHES } from '../events/touch-events.js';
import { WindowEvent, WindowHiddenEvent, WindowLostFocusEvent } from '../events/window-events.js';
import { Press } from './active-press.js';
import type { Courier } from './courier.js';
import type { Layer, PressFilter } from './layer.js';
import { isTypingKey, type PressId, type PressStep, pressStepOf } from './press-phase.js';

/** The key whose text may come next, and the layers that its press or repeat reached. */
interface Typing {
  readonly id: PressId;
  reached: readonly Layer[];
}

/** Decides which layers get each event, and keeps the promise that every press ends exactly once for each. */
export class EventRouter {
  pressFilter: PressFilter | undefined;
  readonly #courier: Courier;
  readonly #presses = new Map<PressId, Press>();
  #hovered: readonly Layer[] = [];
  #typing: Typing | undefined;

  constructor(courier: Courier) {
    this.#courier = courier;
  }

  route(event: EngineEvent): void {
    const typing = this.#typing;
    if (event.isInCategory(EventCategory.Keyboard) || event instanceof WindowLostFocusEvent) this.#typing = undefined;

    const step = pressStepOf(event);
    if (step) this.#routePress(event, step);
    else if (event instanceof MouseMovedEvent) this.#routeMouseMove(event);
    else if (event instanceof HoverEndedEvent) this.#limitHover([]);
    else if (event instanceof WindowEvent) this.#routeNotice(event);
    else if (event instanceof KeyTypedEvent && typing && isTypingKey(typing.id))
      this.#courier.walk(event, typing.reached);
    else this.#courier.walk(event, this.#courier.uncovered());
  }

  /** Keeps the promises for an event that the Application's subclass did not pass on. */
  onIntercepted(event: EngineEvent): void {
    const step = pressStepOf(event);
    if (step?.phase === 'release' || step?.phase === 'cancel') this.cancel(step.id, event);
    else if (event instanceof WindowEvent || event instanceof HoverEndedEvent) this.route(event);
    else if (step && event instanceof KeyEvent) this.#typing = { id: step.id, reached: [] };
  }

  cancel(id: PressId, latest?: EngineEvent): void {
    const press = this.#presses.get(id);
    if (!press) return;
    this.#presses.delete(id);
    if (this.#typing?.id === id) this.#typing.reached = [];
    press.latest = latest ?? press.latest;
    this.#cancelFor(press, press.targets);
  }

  /** Ends the presses and the hover of a layer that is about to leave. */
  cancelInputFor(leaving: Layer): void {
    this.#limitInput(this.#courier.everyone().filter((layer) => layer !== leaving));
  }

  /** Ends the presses and the hover of whatever lies under a modal layer. */
  dismissCovered(): void {
    this.#limitInput(this.#courier.uncovered());
  }

  #routePress(event: EngineEvent, { id, phase }: PressStep): void {
    if (phase === 'begin') return this.#begin(event, id);
    const press = this.#presses.get(id);
    if (!press) {
      if (phase === 'continue' && event instanceof KeyEvent) this.#typing = { id, reached: [] };
      return;
    }
    press.latest = event;
    if (phase !== 'continue') this.#presses.delete(id);
    if (phase === 'cancel') return this.#courier.broadcast(event, press.targets);

    const reached = this.#courier.walk(event, press.targets);
    if (phase === 'continue' && event instanceof KeyEvent) this.#typing = { id, reached };
    else if (phase === 'release' && reached !== press.targets)
      this.#cancelFor(press, press.targets.slice(reached.length));
  }

  #begin(event: EngineEvent, id: PressId): void {
    this.cancel(id);
    const press = new Press(id, event);
    if (press.isFinger && this.#livePresses().filter(({ isFinger }) => isFinger).length >= MAX_TOUCHES) return;
    this.#presses.set(id, press);
    const layers = this.#courier.uncovered();
    press.targets = this.#courier.walk(event, this.pressFilter?.(event, layers) ?? layers);
    if (event instanceof KeyEvent) this.#typing = { id, reached: press.targets };
  }

  #routeMouseMove(event: MouseMovedEvent): void {
    const buttons = this.#livePresses().filter(({ isMouseButton }) => isMouseButton);
    event.pressed = buttons.length > 0;
    if (event.pressed) {
      for (const press of buttons) press.latest = event;
      const hears = (layer: Layer): boolean => buttons.some(({ targets }) => targets.includes(layer));
      this.#courier.walk(event, this.#courier.everyone().filter(hears));
    } else {
      const reached = this.#courier.walk(event, this.#courier.uncovered());
      this.#limitHover(reached);
      this.#hovered = reached;
    }
  }

  #routeNotice(event: WindowEvent): void {
    for (const { id, latest } of this.#livePresses()) if (event._interrupts(latest)) this.cancel(id);
    if (event instanceof WindowHiddenEvent) this.#limitHover([]);
    this.#courier.broadcast(event, this.#courier.everyone());
  }

  #limitInput(allowed: readonly Layer[]): void {
    // A press with no targets left stays on record, so that its moves are not mistaken for hover.
    for (const press of this.#presses.values()) {
      const dismissed = press.targets.filter((layer) => !allowed.includes(layer));
      press.targets = press.targets.filter((layer) => allowed.includes(layer));
      this.#cancelFor(press, dismissed);
    }
    if (this.#typing) this.#typing.reached = this.#typing.reached.filter((layer) => allowed.includes(layer));
    this.#limitHover(allowed);
    this.#courier.endBatch();
  }

  #limitHover(allowed: readonly Layer[]): void {
    const dismissed = this.#hovered.filter((layer) => !allowed.includes(layer));
    if (dismissed.length === 0) return;
    this.#hovered = this.#hovered.filter((layer) => allowed.includes(layer));
    this.#courier.broadcast(new HoverEndedEvent(), dismissed);
  }

  #cancelFor(press: Press, layers: readonly Layer[]): void {
    if (layers.length > 0) this.#courier.broadcast(press.createCancel(), layers);
  }

  #livePresses(): Press[] {
    return [...this.#presses.values()];
  }
}
