import { checkInteger, checkKeys } from '../../checks/checks.js';
import type { Application } from '../../core/application.js';
import { checkApp } from '../../core/check-app.js';
import type { Layer } from '../../core/layer.js';
import type { EngineEvent } from '../../events/event.js';
import type { Listener } from '../../scene/graph/listener.js';
import type { SceneEvent } from '../../scene/graph/scene-event.js';
import type { ListenerCallKind } from '../../scene/input/pointer-capture.js';
import { observe } from '../common/observers.js';
import { toolLayers } from '../common/tool-layers.js';
import { TracedEvent, type TraceOutcome, type TraceStep } from './traced-event.js';

/** Options for an `EventTrace`. */
export interface EventTraceOptions {
  /** How many of the latest events the trace keeps. 200 by default. */
  limit?: number;
  /** Return false to leave an event out. */
  filter?: (event: EngineEvent) => boolean;
}

/** Records the layers and listeners that each event visits, and what each did with it. Tracing starts at once. */
export class EventTrace {
  readonly #app: Application;
  readonly #limit: number;
  readonly #filter: EventTraceOptions['filter'];
  readonly #stopObserving: () => void;
  #byEvent = new WeakMap<EngineEvent, TracedEvent>();
  /** A scene event stays stopped, so only the first listener after which it is stopped caused the stop. */
  readonly #stops = new WeakSet<SceneEvent>();
  #events: TracedEvent[] = [];
  /** The visit to a layer that is under way. */
  #open: { traced: TracedEvent; step: { -readonly [Key in keyof TraceStep]: TraceStep[Key] } } | undefined;
  /** The error of the callback whose end will be reported next. */
  #error: unknown;

  constructor(app: Application, options: EventTraceOptions = {}) {
    checkKeys('EventTrace', options, ['limit', 'filter']);
    this.#app = checkApp('EventTrace', app);
    this.#limit = checkInteger('EventTrace: limit', options.limit ?? 200, 1);
    this.#filter = options.filter;
    this.#stopObserving = observe(app, {
      dispatch: (event) => void this.#begin(event),
      beforeLayer: (event, layer) => this.#enter(event, layer),
      afterLayer: (event, layer, isConsumable) => this.#leave(event, layer, isConsumable),
      afterListener: (...call) => this.#recordListener(...call),
      reportError: (error) => void (this.#error = error),
      beginPhase: () => void (this.#error = undefined),
    });
  }

  /** The traced events, oldest first. They include the cancels that the engine made. */
  get events(): readonly TracedEvent[] {
    return this.#events.slice(-this.#limit);
  }

  /** The trace of one event, from the last time that it was sent. */
  of(event: EngineEvent): TracedEvent | undefined {
    return this.#byEvent.get(event);
  }

  /** Forgets the events so far. */
  clear(): void {
    this.#events = [];
    this.#byEvent = new WeakMap();
  }

  /** Stops tracing. The events so far stay readable. */
  stop(): void {
    this.#stopObserving();
  }

  toString(): string {
    return this.events.join('\n');
  }

  #begin(event: EngineEvent): TracedEvent {
    const traced = new TracedEvent(event, this.#app.frameCount);
    this.#byEvent.set(event, traced);
    if (this.#events.length >= 2 * this.#limit) this.#events = this.#events.slice(-this.#limit);
    if (this.#filter?.(event) ?? true) this.#events.push(traced);
    return traced;
  }

  #enter(event: EngineEvent, layer: Layer): void {
    if (toolLayers.has(layer)) return;
    const traced = this.of(event) ?? this.#begin(event);
    this.#open = { traced, step: { layer, outcome: 'passed' } };
    this.#error = undefined;
    traced._steps.push(this.#open.step);
  }

  #leave(event: EngineEvent, layer: Layer, isConsumable: boolean): void {
    const step = this.#open?.step;
    this.#open = undefined;
    if (!step) return;
    if (isConsumable && event.handled) step.outcome = 'handled';
    else if (isConsumable && layer.modal && this.#app.layers.at(0) !== layer) step.outcome = 'blocked';
    step.error = this.#takeError();
  }

  #recordListener(listener: Listener, event: SceneEvent, kind: ListenerCallKind, answer: unknown, layer: Layer): void {
    const error = this.#takeError();
    const isQuestion = kind === 'tested' || (kind === 'asked' && answer !== true);
    const stops = event._stopped && !this.#stops.has(event);
    if (stops) this.#stops.add(event);
    else if (isQuestion && error === undefined) return;
    // A cancel carries the press's own latest event, but is listed under the event that caused the cancel.
    const traced = (kind === 'cancelled' && this.#open?.traced) || this.of(event.source);
    const outcome = stops ? 'stopped' : outcomeOf(listener, kind, answer);
    traced?._steps.push({ layer, listener, node: event.currentTarget, outcome, error });
  }

  #takeError(): unknown {
    const error = this.#error;
    this.#error = undefined;
    return error;
  }
}

function outcomeOf(listener: Listener, kind: ListenerCallKind, answer: unknown): TraceOutcome {
  if (kind === 'cancelled') return 'cancelled';
  if (kind === 'asked' && answer === true) return 'took over';
  if (kind !== 'began') return 'heard';
  if (!(answer ?? listener._hooks.claimOnError)) return 'declined';
  return listener._swallows ? 'swallowed' : 'claimed';
}
