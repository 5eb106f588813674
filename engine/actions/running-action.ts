import { TIME_EPSILON } from '../math/scalar.js';
import { type Action, ActionState, type ActionTarget, checkAction, type PlaybackRoot } from './action.js';
import { type Clock, Task, type TaskHost, type TaskList } from './task.js';

/** Labels a node or a running action, to find it by. */
export type Tag = string | number;

export class ActionTask extends Task implements PlaybackRoot {
  cutShort = false;
  onStop: PlaybackRoot['onStop'] = undefined;
  /** Once it is over: whether it reached its end. */
  outcome: boolean | undefined = undefined;
  onSettled: ((finished: boolean) => void) | undefined = undefined;
  readonly handle: RunningAction;
  readonly playback: ActionState;
  elapsed = 0;
  /** Defined only while it advances. A callback may take it out of its list meanwhile. */
  private activeIn: TaskList | undefined = undefined;

  constructor(
    target: ActionTarget,
    readonly action: Action,
    readonly tag: Tag | undefined,
  ) {
    super(target);
    this.playback = new ActionState(target, this);
    this.playback.duration = checkAction('runAction', action).duration;
    this.handle = new RunningAction(this);
  }

  advance(clock: Clock): void {
    const { playback } = this;
    this.elapsed += clock.dt;
    const isEnding = this.elapsed + TIME_EPSILON >= playback.duration;
    playback.time = isEnding ? playback.duration : this.elapsed;
    playback.isEnding = isEnding;
    this.cutShort = false;
    this.activeIn = this.list;
    try {
      if (playback.behavior === undefined) playback.begin(this.action);
      playback.seek();
    } catch (error) {
      // It would only throw again on every frame.
      this.fail(error);
      this.cutShort = true;
      this._destroy();
    }
    this.activeIn = undefined;
    const isFinished = isEnding && !this.cutShort;
    if (isFinished || this.isOver) this.settle(isFinished);
  }

  fail(error: unknown): void {
    this.activeIn?.host.reportError(error);
  }

  override _destroy(): void {
    // Stopped by its own last step, as by `removeSelf`, it has still finished. So `advance` decides.
    if (this.activeIn) super._destroy();
    else this.settle(false);
  }

  protected listIn(host: TaskHost): TaskList {
    return host.actions;
  }

  private settle(finished: boolean): void {
    super._destroy();
    this.onStop?.(this.playback.target);
    this.onStop = undefined;
    this.outcome ??= finished;
    this.onSettled?.(this.outcome);
  }
}

/** One run of an action on one node. Awaiting it gives true if it finished, and false if it was stopped. */
export class RunningAction implements PromiseLike<boolean> {
  readonly #task: ActionTask;
  #promise: Promise<boolean> | undefined;

  /** @internal */
  constructor(task: ActionTask) {
    this.#task = task;
  }

  get action(): Action {
    return this.#task.action;
  }

  get tag(): Tag | undefined {
    return this.#task.tag;
  }

  /** Whether it has finished or was stopped. */
  get isDone(): boolean {
    return this.#task.isOver;
  }

  /** While paused, its time stands still. */
  get paused(): boolean {
    return this.#task.paused;
  }

  set paused(paused: boolean) {
    this.#task.setPaused(paused);
  }

  /** Leaves the node as it is now. Harmless when it is done. */
  stop(): void {
    this.#task._destroy();
  }

  then<Result = boolean, Fallback = never>(
    onDone?: ((finished: boolean) => Result | PromiseLike<Result>) | null,
    onRejected?: ((reason: unknown) => Fallback | PromiseLike<Fallback>) | null,
  ): Promise<Result | Fallback> {
    const task = this.#task;
    this.#promise ??= new Promise((resolve) => {
      if (task.outcome === undefined) task.onSettled = resolve;
      else resolve(task.outcome);
    });
    return this.#promise.then(onDone, onRejected);
  }
}
