import type { EngineEvent } from './event.js';

/** An event class, abstract or not. */
export type EventClass<Kind extends EngineEvent> = abstract new (...parameters: never[]) => Kind;

/** Hands one event to the handlers for its class. */
export class EventDispatcher {
  readonly #event: EngineEvent;

  constructor(event: EngineEvent) {
    this.#event = event;
  }

  /**
   * Calls `handler` if the event is an instance of `eventClass` and is not yet handled.
   * Returning `true` marks it handled. Calls chain.
   */
  dispatch<Kind extends EngineEvent>(
    eventClass: EventClass<Kind>,
    handler: (event: NoInfer<Kind>) => boolean | void,
  ): this {
    const event = this.#event;
    if (!event.handled && event instanceof eventClass && handler(event) === true) event.handled = true;
    return this;
  }
}
