import { TIME_EPSILON } from '../math/scalar.js';
import type { Action, ActionTarget } from './action.js';
import { ActionIndex } from './action-index.js';
import { ActionList } from './action-list.js';
import { type ActionRoot, ActionState } from './action-state.js';
import { type Clock, Task, type TaskHost, type TaskList } from './task.js';

/** An identifier by which a node or a running action can be found. */
export type Tag = string | number;

export class ActionTask extends Task implements ActionRoot {
  interrupted = false;
  cleanups: ActionRoot['cleanups'] = undefined;
  /** Whether the action reached its end. It is undefined until the action is over. */
  outcome: boolean | undefined = undefined;
  onComplete: ((finished: boolean) => void) | undefined = undefined;
  readonly _runningAction: RunningAction;
  readonly state: ActionState;
  elapsed = 0;
  /** The task is not packed again before this `elapsed`, because a part that plays until then cannot be packed. */
  packFrom = 0;
  /** The task's list, set only during `advance`, because a callback may remove the task from the list meanwhile. */
  private activeList: TaskList | undefined = undefined;

  constructor(
    target: ActionTarget,
    readonly action: Action,
    readonly tag: Tag | undefined,
  ) {
    super(target);
    this.state = new ActionState(target, this);
    this.state.duration = action.duration;
    this._runningAction = new RunningAction(this);
    (target.actionIndex ??= new ActionIndex()).add(this._runningAction);
  }

  advance(clock: Clock): void {
    const { state } = this;
    this.elapsed += clock.dt;
    const isEnding = this.elapsed + TIME_EPSILON >= state.duration;
    state.time = isEnding ? state.duration : this.elapsed;
    state.isEnding = isEnding;
    this.interrupted = false;
    this.activeList = this.list;
    try {
      if (state.behavior === undefined) state.begin(this.action);
      state.seek();
    } catch (error) {
      // Stop the action, or it would throw again on every frame.
      this.fail(error);
      this.interrupted = true;
      this._destroy();
    }
    this.activeList = undefined;
    const isFinished = isEnding && !this.interrupted;
    if (isFinished || this.isOver) this.complete(isFinished);
  }

  fail(error: unknown): void {
    this.activeList?.host.reportError(error);
  }

  override _destroy(): void {
    // An action that its own last step stops, as `removeSelf` does, has still finished. So `advance` sets the outcome.
    if (this.activeList) this.end();
    else this.complete(false);
  }

  protected listIn(host: TaskHost): TaskList {
    return (host.actions ??= new ActionList(host));
  }

  private end(): void {
    if (!this.isOver) this.state.target.actionIndex?.delete(this._runningAction);
    super._destroy();
  }

  private complete(finished: boolean): void {
    this.end();
    this.cleanups?.forEach((cleanUp, part) => cleanUp(part));
    this.cleanups = undefined;
    this.outcome ??= finished;
    this.onComplete?.(this.outcome);
  }
}

/** One run of an action on one node. Awaiting the run gives true if it finished, and false if it was stopped. */
export class RunningAction implements PromiseLike<boolean> {
  readonly #task: ActionTask;
  #promise: Promise<boolean> | undefined;

  /** @internal */
  constructor(task: ActionTask) {
    this.#task = task;
  }

  /** The action that is being run. */
  get action(): Action {
    return this.#task.action;
  }

  /** The tag that was given to `runAction`, if any. */
  get tag(): Tag | undefined {
    return this.#task.tag;
  }

  /** Whether the action has finished or was stopped. */
  get isDone(): boolean {
    return this.#task.isOver;
  }

  /** Whether the action is paused. A paused action's time does not advance. */
  get paused(): boolean {
    return this.#task.paused;
  }

  set paused(paused: boolean) {
    this.#task.setPaused(paused);
  }

  /** Stops the action, leaving the node as it is now. Stopping an action that is done has no effect. */
  stop(): void {
    this.#task._destroy();
  }

  /** Makes the run awaitable. */
  then<Result = boolean, Fallback = never>(
    onDone?: ((finished: boolean) => Result | PromiseLike<Result>) | null,
    onRejected?: ((reason: unknown) => Fallback | PromiseLike<Fallback>) | null,
  ): Promise<Result | Fallback> {
    const task = this.#task;
    this.#promise ??= new Promise((resolve) => {
      if (task.outcome === undefined) task.onComplete = resolve;
      else resolve(task.outcome);
    });
    return this.#promise.then(onDone, onRejected);
  }
}
