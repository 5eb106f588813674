import { checkEvent } from '../../core/check-event.js';
import { EngineEvent } from '../../events/event.js';
import type { EventClass } from '../../events/event-dispatcher.js';
import { builtInEvents } from './built-in-events.js';

/** An event in a recording. */
export interface RecordedEvent {
  readonly type: string;
  /** Set for a class of the app's own. */
  readonly own?: true;
  /** The event's fields. A built-in event leaves out those that have their default. */
  readonly data?: unknown;
  /** Set in place of `data` when JSON cannot hold the fields. */
  readonly lost?: true;
}

/** An event class of the app's own. With a `toJSON` method and a static `fromJSON`, it chooses what is saved. */
export type OwnEventClass = EventClass<EngineEvent> & { fromJSON?(data: never): EngineEvent };

const MAX_DEPTH = 20;

function isPlain(value: unknown, depth = 0): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object' || value === null) return !['function', 'symbol', 'bigint'].includes(typeof value);
  const isContainer = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return isContainer && depth < MAX_DEPTH && Object.values(value).every((each) => isPlain(each, depth + 1));
}

export function checkEventClasses(classes: readonly OwnEventClass[]): void {
  if (!Array.isArray(classes) || !classes.every((each) => each?.prototype instanceof EngineEvent))
    throw new TypeError('The option "events" must be a list of event classes, such as [ScoreEvent].');
}

/** Turns events into plain data and back. */
export class EventCodec {
  /** One built-in event of each type, made with no arguments, so that its fields hold the defaults. */
  readonly #defaults = new Map<string, EngineEvent>(builtInEvents().map((sample) => [sample.type, sample]));
  readonly #own: readonly OwnEventClass[];

  constructor(own: readonly OwnEventClass[] = []) {
    checkEventClasses(own);
    this.#own = own;
  }

  encode(event: EngineEvent): RecordedEvent {
    const sample = this.#defaults.get(event.type);
    const fields = Object.entries(event).filter(([name]) => name !== 'handled');
    if (sample?.constructor === event.constructor) {
      const changed = fields.filter(([name, value]) => value !== Reflect.get(sample, name));
      return changed.length > 0 ? { type: event.type, data: Object.fromEntries(changed) } : { type: event.type };
    }
    const type = this.#nameOf(event);
    const data = (event as { toJSON?(): unknown }).toJSON?.() ?? Object.fromEntries(fields);
    return isPlain(data)
      ? { type, own: true, data: JSON.parse(JSON.stringify(data)) }
      : { type, own: true, lost: true };
  }

  decode({ type, own, data, lost }: RecordedEvent): EngineEvent {
    if (lost)
      throw new Error(
        `a ${type} event had fields that JSON cannot hold. Give its class toJSON() and a static fromJSON(), and record again`,
      );
    const event = own ? this.#decodeOwn(type, data) : this.#decodeBuiltIn(type, data);
    checkEvent(`a ${type} event`, event);
    return event;
  }

  #decodeBuiltIn(type: string, data: unknown): EngineEvent {
    const sample = this.#defaults.get(type);
    if (!sample) throw new Error(`there is no built-in event "${type}". It may be from a newer hazel-web`);
    const event: EngineEvent = Reflect.construct(sample.constructor, []);
    for (const [name, value] of Object.entries(data ?? {})) {
      if (!Object.hasOwn(sample, name)) throw new Error(`a ${type} event has no field "${name}"`);
      Reflect.set(event, name, value);
    }
    return event;
  }

  #decodeOwn(type: string, data: unknown): EngineEvent {
    const kind = this.#own.find((each) => this.#nameOf(each.prototype) === type || each.name === `${type}Event`);
    if (!kind) throw new Error(`it holds the app's own ${type} event. Pass the class in the option "events"`);
    const copy = structuredClone(data);
    if (kind.fromJSON) return kind.fromJSON(copy as never);
    // The class's own constructor cannot run, since nothing tells what its arguments were.
    const event: EngineEvent = Reflect.construct(EngineEvent, [], kind);
    for (const [name, value] of Object.entries(copy ?? {}))
      Object.defineProperty(event, name, { value, writable: true, enumerable: true });
    return event;
  }

  /** A subclass of a built-in event inherits its type, so the class's name must tell it apart. */
  #nameOf(event: EngineEvent): string {
    return this.#defaults.has(event.type) ? event.constructor.name : event.type;
  }
}
