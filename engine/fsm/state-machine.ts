import mitt from 'mitt';
import { checkFunction, describe } from '../checks/checks.js';

/** A change of state. */
export interface StateChange<State extends string = string, Name = string> {
  readonly event: Name;
  readonly from: State;
  readonly to: State;
  readonly payload: unknown;
}

/** Runs on entering or leaving a state. Annotate `payload` with the type that you send. */
export type StateHook<Payload = unknown> = (payload: Payload, change: StateChange) => void;

interface Row {
  readonly event: string;
  readonly from: readonly string[];
  readonly to: string;
  readonly guard: ((payload: never) => boolean) | undefined;
}

/** Far beyond any honest chain of events. */
const MAX_WAITING_EVENTS = 100_000;

/**
 * States, and a table of the events that lead between them. Chain `addState` and `addEvent` from the constructor, and
 * the type learns each name, so that a misspelt one does not compile. `Payloads` maps each event to its payload.
 */
export class StateMachine<State extends string, Payloads = Record<never, never>> {
  readonly #hooks = new Map<string, { enter?: StateHook<never>; exit?: StateHook<never> }>();
  readonly #rows: Row[] = [];
  readonly #notices = mitt<{ change: StateChange }>();
  #isAskingGuards = false;
  #state: string;
  #previousState: string | undefined;
  /** Defined while an event is being carried out. */
  #turn: { readonly waiting: [string, unknown][]; readonly errors: unknown[]; possible: string[] } | undefined;

  /** `onEnter` runs when the machine comes back to the initial state, not now. */
  constructor(initial: State, onEnter?: StateHook) {
    this.#state = initial;
    this.addState(initial, onEnter);
  }

  get state(): State {
    return this.#state as State;
  }

  /** Undefined until the first change. */
  get previousState(): State | undefined {
    return this.#previousState as State | undefined;
  }

  addState<Name extends string, Payload = unknown>(
    name: Name,
    onEnter?: StateHook<Payload>,
  ): StateMachine<State | Name, Payloads> {
    checkName('addState', name);
    if (this.hasState(name))
      throw new Error(`addState: there is already a state "${name}". Use setOnEnter to change its hook.`);
    this.#hooks.set(name, { enter: onEnter && checkFunction('addState: onEnter', onEnter) });
    return this as StateMachine<State | Name, Payloads>;
  }

  /** Adds a row. An event may have several: the first that starts from the current state and whose guard agrees wins. */
  addEvent<Name extends string, Payload = unknown>(
    name: Name,
    from: NoInfer<State> | readonly NoInfer<State>[],
    to: NoInfer<State>,
    guard?: (payload: Payload) => boolean,
  ): StateMachine<State, Payloads & Record<Name, Payload>> {
    checkName('addEvent', name);
    const sources: string[] = typeof from === 'string' ? [from] : [...from];
    for (const state of [...sources, to]) this.#hooksOf('addEvent', state);
    const taken = sources.find((state) => this.#rowsFor(name, state).some((row) => !row.guard));
    if (taken) throw new Error(`addEvent: "${name}" already leads from "${taken}". Give the earlier row a guard.`);
    this.#rows.push({ event: name, from: sources, to, guard: guard && checkFunction('addEvent: the guard', guard) });
    return this as StateMachine<State, Payloads & Record<Name, Payload>>;
  }

  setOnEnter<Payload = unknown>(state: State, onEnter: StateHook<Payload> | undefined): this {
    this.#hooksOf('setOnEnter', state).enter = onEnter && checkFunction('setOnEnter: the hook', onEnter);
    return this;
  }

  setOnExit<Payload = unknown>(state: State, onExit: StateHook<Payload> | undefined): this {
    this.#hooksOf('setOnExit', state).exit = onExit && checkFunction('setOnExit: the hook', onExit);
    return this;
  }

  /** Calls back after each change, and after its hooks. Returns a function that stops it. */
  onChange(listener: (change: StateChange<State, keyof Payloads>) => void): () => void {
    checkFunction('onChange: the listener', listener);
    let isListening = true;
    const handler = (change: StateChange): void => {
      if (isListening) this.#guarded(() => listener(change as StateChange<State, keyof Payloads>));
    };
    this.#notices.on('change', handler);
    return () => {
      isListening = false;
      this.#notices.off('change', handler);
    };
  }

  hasState(name: string): boolean {
    return this.#hooks.has(name);
  }

  /** Whether the event would be accepted from the current state. It asks the guards. */
  canDoEvent<Name extends keyof Payloads & string>(name: Name, payload?: Payloads[Name]): boolean {
    return this.#choose(name, payload) !== undefined;
  }

  /**
   * Runs the old state's exit hook, changes state and runs the new one's enter hook. A refused or unknown event returns
   * false and changes nothing. Inside a hook the event waits its turn, and true then means that only a guard can still
   * refuse it. If a hook throws, the rest still happens, and then the error is rethrown.
   */
  doEvent<Name extends keyof Payloads & string>(name: Name, payload?: Payloads[Name]): boolean {
    if (this.#isAskingGuards)
      throw new Error(`doEvent: a guard fired "${name}". A guard only answers; fire events from a hook.`);
    if (this.#turn) return this.#enqueue(name, payload);
    const row = this.#choose(name, payload);
    if (!row) return false;

    const turn = { waiting: [], errors: [], possible: [row.to] };
    this.#turn = turn;
    this.#change(row, payload);
    for (const [event, given] of this.#turn.waiting)
      this.#guarded(() => this.#change(this.#choose(event, given), given));
    this.#turn = undefined;
    if (turn.errors.length === 0) return true;
    throw turn.errors.length === 1
      ? turn.errors[0]
      : new AggregateError(turn.errors, turn.errors.map(String).join('\n'));
  }

  /** The states, with the current one marked, and the table. */
  toString(): string {
    const states = [...this.#hooks.keys()].map((name) => (name === this.#state ? `[${name}]` : name));
    const rows = this.#rows.map(
      ({ event, from, to, guard }) => `  ${event}: ${from.join(', ')} -> ${to}${guard ? ' (guarded)' : ''}`,
    );
    return [`States: ${states.join(' ')}`, ...rows].join('\n');
  }

  #enqueue(name: string, payload: unknown): boolean {
    const turn = this.#turn;
    if (!turn?.possible.some((state) => this.#rowsFor(name, state).length > 0)) return false;
    if (turn.waiting.length >= MAX_WAITING_EVENTS)
      throw new RangeError(`doEvent: hooks keep firing "${name}" without end. Break the loop.`);
    turn.waiting.push([name, payload]);
    // The states that the machine may be in once all that waits is done. Guards have yet to be asked.
    const outcomes = turn.possible.flatMap((state) => {
      const rows = this.#rowsFor(name, state);
      return [...rows.map(({ to }) => to), ...(rows.every(({ guard }) => guard) ? [state] : [])];
    });
    turn.possible = [...new Set(outcomes)];
    return true;
  }

  #change(row: Row | undefined, payload: unknown): void {
    if (!row) return;
    const change = { event: row.event, from: this.#state, to: row.to, payload };
    this.#guarded(() => this.#hooks.get(change.from)?.exit?.(payload as never, change));
    this.#previousState = change.from;
    this.#state = change.to;
    this.#guarded(() => this.#hooks.get(change.to)?.enter?.(payload as never, change));
    this.#notices.emit('change', change);
  }

  #choose(name: string, payload: unknown): Row | undefined {
    const wasAsking = this.#isAskingGuards;
    this.#isAskingGuards = true;
    try {
      return this.#rowsFor(name, this.#state).find(({ guard }) => !guard || guard(payload as never));
    } finally {
      this.#isAskingGuards = wasAsking;
    }
  }

  #rowsFor(name: string, state: string): Row[] {
    return this.#rows.filter(({ event, from }) => event === name && from.includes(state));
  }

  #hooksOf(call: string, state: string): { enter?: StateHook<never>; exit?: StateHook<never> } {
    const hooks = this.#hooks.get(state);
    if (hooks) return hooks;
    throw new Error(
      `${call}: there is no state ${describe(state)}. Add it first. The states are: ${[...this.#hooks.keys()].join(', ')}.`,
    );
  }

  #guarded(call: () => void): void {
    try {
      call();
    } catch (error) {
      this.#turn?.errors.push(error);
    }
  }
}

function checkName(call: string, name: string): void {
  if (typeof name !== 'string' || name === '')
    throw new TypeError(`${call}: the name must be some text, but got ${describe(name)}.`);
}
