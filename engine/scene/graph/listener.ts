import type { Actor } from '../../actions/action.js';
import { describe, throwInvalidNumber, warnOnce } from '../../checks/checks.js';
import { runChange, tryCall } from './hooks.js';
import { groupsOf, type ListenerGroup, type ListenerHooks } from './listener-hooks.js';
import type { NodeData, SceneContext } from './node-data.js';

/** The customary fixed priority for menus: ahead of every node. */
export const MENU_PRIORITY = -128;

/** What a listener needs of its scene. */
export interface ListenerContext extends SceneContext {
  readonly listeners: {
    add(listener: Listener): void;
    delete(listener: Listener): void;
    reorder(listener: Listener): void;
  };
  /** Ends the listener's claims and hover, either with its cancel and leave hooks or silently. */
  releaseCaptures(listener: Listener, silently: boolean): void;
}

/** Counts the calls of `addListener`. Only the order of the numbers matters, so all scenes share the counter. */
let sequence = 0;

export const latestSequence = (): number => sequence;

/**
 * Hears the input that reaches a scene. To write your own kind, extend it and pass hooks to `super`. Listeners run in
 * this order: negative priorities, nodes front to back, positive priorities.
 */
export class Listener {
  /** @internal The node that gives the listener its lifetime. For a listener added to the scene, that is the root. */
  _owner: NodeData | undefined;
  /** @internal The node that the listener was added to. */
  _node: NodeData | undefined;
  /** @internal */
  _context: ListenerContext | undefined;
  /** @internal The number of its latest addition. An event skips listeners that were added after it began. */
  _sequence = 0;
  /** @internal */
  readonly _hooks: ListenerHooks;
  /** @internal */
  readonly _groups: readonly ListenerGroup[];
  /** @internal */
  readonly _hitTest: boolean;
  /** @internal Calls `onRemoved` if that is owed. Only a listener with the hook has it, so others cost the tree less. */
  readonly _notify: ((context: SceneContext | undefined) => void) | undefined;
  #enabled = true;
  #priority: number | undefined;
  #owesRemoved = false;
  #isNodeBeingRemoved = false;

  /** The hooks that are present now decide what the listener hears. Unknown names throw. */
  constructor(hooks: ListenerHooks) {
    this._groups = groupsOf(hooks);
    if (this._groups.length === 0 && ('onPointerDown' in this || 'onKeyDown' in this))
      warnOnce('Listener: its methods are not hooks, so it hears nothing. Pass the hooks to super().');
    this._hooks = hooks;
    this._hitTest = Boolean(hooks.hitTest);
    if (!hooks.onRemoved) return;
    this._notify = (context) => {
      if (!this.#owesRemoved) return;
      this.#owesRemoved = false;
      tryCall(context, () => hooks.onRemoved?.());
    };
  }

  /** The node that the listener was added to. Undefined if it was added to a scene, or is not added. */
  get node(): Actor | undefined {
    return this._node?.node;
  }

  /** True from `addListener` until the listener, or its node, is removed. */
  get isAdded(): boolean {
    return this._owner !== undefined;
  }

  /** A disabled listener hears nothing. Disabling it cancels the presses that it has claimed. */
  get enabled(): boolean {
    return this.#enabled;
  }

  set enabled(enabled: boolean) {
    this.#enabled = enabled;
    this._context?.transforms.markChanged();
    if (!enabled) this._interrupt();
  }

  /**
   * Lower priorities run first, and of equal ones the listener added last. It is never 0. While it is undefined, the
   * node's place in the draw order decides.
   */
  get priority(): number | undefined {
    return this.#priority;
  }

  set priority(priority: number | undefined) {
    this.#priority = checkPriority('listener.priority', priority, !this._owner || this._node !== undefined);
    this._context?.listeners.reorder(this);
  }

  /** The listener hears nothing more, not even a cancel. It can be added again. Harmless when it is not added. */
  remove(): void {
    const context = this._context;
    this.#owesRemoved ||= this._owner !== undefined;
    this._leave();
    this._owner?.release(this);
    this._owner = this._node = undefined;
    if (this._notify && !this.#isNodeBeingRemoved) runChange(context, () => this._notify?.(context));
  }

  /** @internal */
  get _isActive(): boolean {
    return this.#enabled && this._context !== undefined && !this._node?.pausedInTree;
  }

  /** @internal */
  get _swallows(): boolean {
    const hooks = this._hooks;
    return Boolean(typeof hooks.swallow === 'function' ? hooks.swallow() : hooks.swallow);
  }

  /** @internal */
  _enter(context: ListenerContext): void {
    this._context = context;
    context.listeners.add(this);
  }

  /** @internal */
  _leave(): void {
    this.#owesRemoved ||= this._context !== undefined;
    this._context?.releaseCaptures(this, true);
    this._context?.listeners.delete(this);
    this._context = undefined;
  }

  /** @internal */
  _interrupt(): void {
    // A listener that was added to the scene does not pause with the root.
    if (this._node || !this.#enabled) this._context?.releaseCaptures(this, false);
  }

  /** @internal The tree calls `_notify` once the whole subtree is out. */
  _destroy(): void {
    this.#isNodeBeingRemoved = true;
    this.remove();
    this.#isNodeBeingRemoved = false;
  }
}

/** Whether a listener can hear events now: it is enabled and in a scene, and its node is not paused. */
export function isListening(listener: Listener): boolean {
  return listener._isActive;
}

/** A copy of the list of a node's listeners, in the order that they were added. */
export function listenersOf(node: Actor): Listener[] {
  return node._data
    .copyAttachments()
    .filter((each) => each instanceof Listener)
    .filter((each) => each._node);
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
  listener._sequence = ++sequence;
  owner.attach(listener);
  return listener;
}

function checkPriority(what: string, priority: number | undefined, mayBeUndefined: boolean): number | undefined {
  if (priority === undefined ? mayBeUndefined : Number.isFinite(priority) && priority !== 0) return priority;
  return throwInvalidNumber(what, 'below 0 (before the nodes) or above 0 (after them)', priority);
}
