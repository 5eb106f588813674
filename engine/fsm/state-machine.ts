import { checkFunction, describe } from '../checks/checks.js';
import { Subscribers } from '../events/subscribers.js';

/** A change of state. */
export interface StateChange<State extends string = string, Name = string> {
  readonly event: Name;
  readonly from: State;
  readonly to: State;
  readonly payload: unknown;
}

/** A callback that runs on entering or leaving a state. Annotate `payload` with the type that you send. */
export type StateHook<Payload = unknown> = (payload: Payload, change: StateChange) => void;

interface Transition {
  readonly event: string;
  readonly from: readonly string[];
  readonly to: string;
  readonly guard: ((payload: never) => boolean) | undefined;
}

interface StateRecord {
  enter?: StateHook<never>;
  exit?: StateHook<never>;
  /** The transitions that start from the state, by event and then oldest first. */
  readonly transitions: Map<string, readonly Transition[]>;
}

/** A limit on queued events, far beyond any chain that is not an endless loop. */
const MAX_QUEUED_EVENTS = 100_000;

/**
 * A finite state machine: a set of states, and a table of the events that lead between them. Chain `addState` and
 * `addEvent` from the constructor, and the type learns each name, so that a misspelt name does not compile. `Payloads`
 * maps each event to the type of its payload.
 */
export class StateMachine<State extends string, Payloads = Record<never, never>> {
  readonly #states = new Map<string, StateRecord>();
  readonly #transitions: Transition[] = [];
  readonly #listeners = new Subscribers<StateChange>();
  #isInGuard = false;
  #state: string;
  #previousState: string | undefined;
  /** The queue and the errors of the `doEvent` call in progress, if there is one. */
  #dispatch: { readonly queue: [string, unknown][]; readonly errors: unknown[]; possibleStates: string[] } | undefined;

  /** `onEnter` runs when the machine returns to the initial state. The constructor does not call it. */
  constructor(initial: State, onEnter?: StateHook) {
    this.#state = initial;
    this.addState(initial, onEnter);
  }

  /** The current state. */
  get state(): State {
    return this.#state as State;
  }

  /** The state before the last change. It is undefined until the first change. */
  get previousState(): State | undefined {
    return this.#previousState as State | undefined;
  }

  /** Adds a state, and returns the machine. `onEnter` runs each time that the machine enters the state. */
  addState<Name extends string, Payload = unknown>(
    name: Name,
    onEnter?: StateHook<Payload>,
  ): StateMachine<State | Name, Payloads> {
    checkName('addState', name);
    if (this.hasState(name))
      throw new Error(`addState: there is already a state "${name}". Use setOnEnter to change its hook.`);
    this.#states.set(name, { enter: onEnter && checkFunction('addState: onEnter', onEnter), transitions: new Map() });
    return this as StateMachine<State | Name, Payloads>;
  }

  /**
   * Adds a transition. An event may have several: the machine takes the first that starts from the current state and
   * whose guard returns true.
   */
  addEvent<Name extends string, Payload = unknown>(
    name: Name,
    from: NoInfer<State> | readonly NoInfer<State>[],
    to: NoInfer<State>,
    guard?: (payload: Payload) => boolean,
  ): StateMachine<State, Payloads & Record<Name, Payload>> {
    checkName('addEvent', name);
    const sources: string[] = typeof from === 'string' ? [from] : [...from];
    for (const state of [...sources, to]) this.#recordOf('addEvent', state);
    const taken = sources.find((state) => this.#transitionsFor(name, state).some((transition) => !transition.guard));
    if (taken) throw new Error(`addEvent: "${name}" already leads from "${taken}". Give the earlier row a guard.`);
    const transition = { event: name, from: sources, to, guard: guard && checkFunction('addEvent: the guard', guard) };
    this.#transitions.push(transition);
    for (const state of new Set(sources))
      this.#states.get(state)?.transitions.set(name, [...this.#transitionsFor(name, state), transition]);
    return this as StateMachine<State, Payloads & Record<Name, Payload>>;
  }

  /** Replaces the hook that runs as the machine enters a state. */
  setOnEnter<Payload = unknown>(state: State, onEnter: StateHook<Payload> | undefined): this {
    this.#recordOf('setOnEnter', state).enter = onEnter && checkFunction('setOnEnter: the hook', onEnter);
    return this;
  }

  /** Replaces the hook that runs as the machine leaves a state. */
  setOnExit<Payload = unknown>(state: State, onExit: StateHook<Payload> | undefined): this {
    this.#recordOf('setOnExit', state).exit = onExit && checkFunction('setOnExit: the hook', onExit);
    return this;
  }

  /** Calls `listener` after each change, once the change's hooks have run. Returns a function that unsubscribes. */
  onChange(listener: (change: StateChange<State, keyof Payloads>) => void): () => void {
    checkFunction('onChange: the listener', listener);
    return this.#listeners.add((change) => this.#tryCall(() => listener(change as StateChange<State, keyof Payloads>)));
  }

  /** Whether the machine has a state of that name. */
  hasState(name: string): boolean {
    return this.#states.has(name);
  }

  /** Whether the event would be accepted in the current state. The guards are called to find out. */
  canDoEvent<Name extends keyof Payloads & string>(name: Name, payload?: Payloads[Name]): boolean {
    return this.#findTransition(name, payload) !== undefined;
  }

  /**
   * Runs the old state's exit hook, changes state and runs the new state's enter hook. A refused or unknown event
   * returns false and changes nothing. Inside a hook the event is queued, and true then means that only a guard can
   * still refuse it. If a hook throws, the remaining steps still run, and then the error is rethrown.
   */
  doEvent<Name extends keyof Payloads & string>(name: Name, payload?: Payloads[Name]): boolean {
    if (this.#isInGuard)
      throw new Error(`doEvent: a guard fired "${name}". A guard only answers; fire events from a hook.`);
    if (this.#dispatch) return this.#enqueue(name, payload);
    const transition = this.#findTransition(name, payload);
    if (!transition) return false;

    const dispatch = { queue: [], errors: [], possibleStates: [transition.to] };
    this.#dispatch = dispatch;
    this.#change(transition, payload);
    for (const [event, given] of this.#dispatch.queue)
      this.#tryCall(() => this.#change(this.#findTransition(event, given), given));
    this.#dispatch = undefined;
    if (dispatch.errors.length === 0) return true;
    throw dispatch.errors.length === 1
      ? dispatch.errors[0]
      : new AggregateError(dispatch.errors, dispatch.errors.map(String).join('\n'));
  }

  /** Lists the states, with the current state in brackets, and the transitions. */
  toString(): string {
    const states = [...this.#states.keys()].map((name) => (name === this.#state ? `[${name}]` : name));
    const transitions = this.#transitions.map(
      ({ event, from, to, guard }) => `  ${event}: ${from.join(', ')} -> ${to}${guard ? ' (guarded)' : ''}`,
    );
    return [`States: ${states.join(' ')}`, ...transitions].join('\n');
  }

  #enqueue(name: string, payload: unknown): boolean {
    const dispatch = this.#dispatch;
    if (!dispatch?.possibleStates.some((state) => this.#transitionsFor(name, state).length > 0)) return false;
    if (dispatch.queue.length >= MAX_QUEUED_EVENTS)
      throw new RangeError(`doEvent: hooks keep firing "${name}" without end. Break the loop.`);
    dispatch.queue.push([name, payload]);
    // Find the states that the machine may be in once the queue is empty. The guards have not been called yet.
    const outcomes = dispatch.possibleStates.flatMap((state) => {
      const transitions = this.#transitionsFor(name, state);
      return [...transitions.map(({ to }) => to), ...(transitions.every(({ guard }) => guard) ? [state] : [])];
    });
    dispatch.possibleStates = [...new Set(outcomes)];
    return true;
  }

  #change(transition: Transition | undefined, payload: unknown): void {
    if (!transition) return;
    const change = { event: transition.event, from: this.#state, to: transition.to, payload };
    this.#tryCall(() => this.#states.get(change.from)?.exit?.(payload as never, change));
    this.#previousState = change.from;
    this.#state = change.to;
    this.#tryCall(() => this.#states.get(change.to)?.enter?.(payload as never, change));
    this.#listeners.emit(change);
  }

  #findTransition(name: string, payload: unknown): Transition | undefined {
    const wasInGuard = this.#isInGuard;
    this.#isInGuard = true;
    try {
      return this.#transitionsFor(name, this.#state).find(({ guard }) => !guard || guard(payload as never));
    } finally {
      this.#isInGuard = wasInGuard;
    }
  }

  #transitionsFor(name: string, state: string): readonly Transition[] {
    return this.#states.get(state)?.transitions.get(name) ?? [];
  }

  #recordOf(call: string, state: string): StateRecord {
    const record = this.#states.get(state);
    if (record) return record;
    throw new Error(
      `${call}: there is no state ${describe(state)}. Add it first. The states are: ${[...this.#states.keys()].join(', ')}.`,
    );
  }

  #tryCall(call: () => void): void {
    try {
      call();
    } catch (error) {
      this.#dispatch?.errors.push(error);
    }
  }
}

function checkName(call: string, name: string): void {
  if (typeof name !== 'string' || name === '')
    throw new TypeError(`${call}: the name must be some text, but got ${describe(name)}.`);
}
