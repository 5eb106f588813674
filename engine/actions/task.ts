import type { TransformStore } from '../math/transform-store.js';

/** Work that time drives on behalf of an owner: an action, a timer or an update. Hosts keep a list of each kind. */
export abstract class Task {
  list: TaskList | undefined = undefined;
  index = 0;
  paused = false;
  isOver = false;

  constructor(readonly owner: TaskOwner) {}

  /** Whether it should advance. Any callback can change this. */
  get isLive(): boolean {
    return this.list !== undefined && !this.paused && !this.owner.pausedInTree;
  }

  /** Advances by `clock.dt`, which comes in an object because a bare double would be boxed on each call. */
  abstract advance(clock: Clock): void;

  protected abstract listIn(host: TaskHost): TaskList;

  setPaused(paused: boolean): void {
    this.paused = paused;
    if (paused) this.list?.suspend(this);
    else this.list?.host.requestFrame();
  }

  /** Its owner joined a host. */
  _enter(host: TaskHost): void {
    if (!this.isOver) this.listIn(host).add(this);
  }

  /** Its owner left the host, and may return. */
  _leave(): void {
    this.list?.remove(this);
  }

  /** Its owner was paused. */
  _interrupt(): void {
    this.list?.suspend(this);
  }

  /** Ends it for good. */
  _destroy(): void {
    if (this.isOver) return;
    this.isOver = true;
    this._leave();
    this.owner.release(this);
  }
}

export class Clock {
  /** Seconds. It starts as undefined, so V8 keeps one box for it that every callback can be handed. */
  dt: number;

  constructor(dt: number) {
    this.dt = dt;
  }
}

export interface TaskOwner {
  /** Whether it is paused, by itself or by an ancestor. */
  readonly pausedInTree: boolean;
  release(task: Task): void;
}

export interface TaskHost {
  readonly transforms: TransformStore;
  readonly actions: TaskList;
  readonly timers: TaskList;
  readonly updates: TaskList;
  /** Asks for a frame. */
  requestFrame(): void;
  /** Keeps a callback's error for later, so that the pass can go on. */
  reportError(error: unknown): void;
}

/** Tasks in the order that they were added. They may come and go during a pass. */
export class TaskList {
  /** A removed task leaves a hole until the next frame. */
  readonly tasks: (Task | undefined)[] = [];
  /** How many take part in this frame, and how many of those took part in the last. */
  activeCount = 0;
  previousCount = 0;
  #hasHoles = false;

  constructor(readonly host: TaskHost) {}

  /** Whether any would advance in the next frame. */
  get isBusy(): boolean {
    for (let index = 0; index < this.tasks.length; index++) if (this.tasks[index]?.isLive) return true;
    return false;
  }

  add(task: Task): void {
    task.list = this;
    task.index = this.tasks.push(task) - 1;
    this.host.requestFrame();
  }

  /** The task is about to be paused or removed. A list that keeps some of its state hands that back. */
  suspend(_task: Task): void {}

  remove(task: Task): void {
    this.suspend(task);
    this.tasks[task.index] = undefined;
    task.list = undefined;
    this.#hasHoles = true;
  }

  /** Settles who takes part in this frame. What is added from now on waits for the next. */
  beginFrame(): void {
    const { tasks } = this;
    this.previousCount = this.activeCount;
    if (this.#hasHoles) {
      let kept = 0;
      for (let index = 0; index < tasks.length; index++) {
        const task = tasks[index];
        if (task && index > kept) this.move(index, kept);
        if (task) tasks[(task.index = kept++)] = task;
        else if (index < this.activeCount) this.previousCount--;
      }
      tasks.length = kept;
      this.#hasHoles = false;
    }
    this.activeCount = tasks.length;
  }

  advance(clock: Clock, from = 0): void {
    const { tasks, activeCount } = this;
    for (let index = from; index < activeCount; index++) {
      const task = tasks[index];
      if (task !== undefined) this.advanceOne(task, clock);
    }
  }

  protected advanceOne(task: Task, clock: Clock): void {
    try {
      if (!task.paused && !task.owner.pausedInTree) task.advance(clock);
    } catch (error) {
      this.host.reportError(error);
    }
  }

  /** A task has a new index. */
  protected move(_from: number, _to: number): void {}
}
