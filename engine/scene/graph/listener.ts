import type { Actor } from '../../actions/action.js';
import { checkFunction, checkKeys, describe, throwInvalidNumber } from '../../checks/checks.js';
import type { NodeData, SceneContext } from './node-data.js';
import type { SceneEvent } from './scene-event.js';

/** The customary fixed priority for menus: ahead of every node. */
export const MENU_PRIORITY = -128;

/** Listeners are ordered within each of these, and one may be in several. */
export type ListenerGroup = 'pointer' | 'allAtOnce' | 'key' | 'mouse' | 'hover' | 'event';

/** What a listener needs of its scene. */
export interface ListenerContext extends SceneContext {
  readonly listeners: {
    add(listener: Listener): void;
    delete(listener: Listener): void;
    reorder(listener: Listener): void;
  };
  /** Ends what the listener holds: with its cancel callbacks, or silently. */
  releaseCaptures(listener: Listener, silently: boolean): void;
}

/** Counts additions. Only the order of the numbers matters, so scenes can share it. */
let additions = 0;

export const latestSequence = (): number => additions;

/** The base of every listener. They run in this order: negative priorities, nodes front to back, positive priorities. */
export abstract class Listener {
  /** @internal The node that gives it its lifetime: the root, for one that was added to the scene. */
  _owner: NodeData | undefined;
  /** @internal The node that it was added to. */
  _node: NodeData | undefined;
  /** @internal */
  _context: ListenerContext | undefined;
  /** @internal */
  _sequence = 0;
  /** @internal */
  readonly _groups: readonly ListenerGroup[];
  /** @internal */
  readonly _hitTest: boolean;
  #enabled = true;
  #priority: number | undefined;

  /** @internal */
  constructor(groups: readonly ListenerGroup[], hitTest = false) {
    this._groups = groups;
    this._hitTest = hitTest;
  }

  /** The node that it was added to, if any. */
  get node(): Actor | undefined {
    return this._node?.node;
  }

  /** True from `addListener` until it, or its node, is removed. */
  get isAdded(): boolean {
    return this._owner !== undefined;
  }

  /** Turning it off cancels what it has claimed. */
  get enabled(): boolean {
    return this.#enabled;
  }

  set enabled(enabled: boolean) {
    this.#enabled = enabled;
    this._context?.transforms.markChanged();
    if (!enabled) this._interrupt();
  }

  /** Lower goes first, and of equals the one added last. Undefined when its node's place gives its turn. Never 0. */
  get priority(): number | undefined {
    return this.#priority;
  }

  set priority(priority: number | undefined) {
    this.#priority = checkPriority('listener.priority', priority, !this._owner || this._node !== undefined);
    this._context?.listeners.reorder(this);
  }

  /** It gets no further calls, not even a cancel. Harmless when it is not added, and it can be added again. */
  remove(): void {
    this._leave();
    this._owner?.release(this);
    this._owner = this._node = undefined;
  }

  /** @internal */
  get _isActive(): boolean {
    return this.#enabled && this._context !== undefined && !this._node?.pausedInTree;
  }

  /** @internal Hears an event that is no part of a press. */
  _onEvent(_event: SceneEvent): void {}

  /** @internal */
  _enter(context: ListenerContext): void {
    this._context = context;
    context.listeners.add(this);
  }

  /** @internal */
  _leave(): void {
    this._context?.releaseCaptures(this, true);
    this._context?.listeners.delete(this);
    this._context = undefined;
  }

  /** @internal */
  _interrupt(): void {
    // One that was added to the scene does not pause with the root.
    if (this._node || !this.#enabled) this._context?.releaseCaptures(this, false);
  }

  /** @internal */
  _destroy(): void {
    this.remove();
  }
}

export function addListener<Kind extends Listener>(
  listener: Kind,
  priority: number | undefined,
  owner: NodeData,
  isOnNode: boolean,
): Kind {
  if (!(listener instanceof Listener))
    throw new TypeError(`addListener: expected a listener, but got ${describe(listener)}.`);
  if (listener._owner)
    throw new Error('addListener: this listener is already added. Call its remove() first, or create another.');
  if (listener._hitTest && !isOnNode)
    throw new Error('addListener: a listener that tests for hits needs a node. Add it to one.');
  listener.priority = checkPriority('addListener: the priority', priority, isOnNode);
  listener._owner = owner;
  listener._node = isOnNode ? owner : undefined;
  listener._sequence = ++additions;
  owner.attach(listener);
  return listener;
}

/** Refuses unknown options, and callbacks that are not functions. */
export function checkCallbacks(
  call: string,
  options: object,
  callbacks: readonly string[],
  flags: readonly string[] = [],
): void {
  checkKeys(call, options, [...flags, ...callbacks]);
  for (const name of callbacks) checkFunction(`${call}: ${name}`, Reflect.get(options, name) ?? Function);
}

function checkPriority(what: string, priority: number | undefined, mayBeUndefined: boolean): number | undefined {
  if (priority === undefined ? mayBeUndefined : Number.isFinite(priority) && priority !== 0) return priority;
  return throwInvalidNumber(what, 'below 0 (before the nodes) or above 0 (after them)', priority);
}
