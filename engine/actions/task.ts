import type { TransformStore } from '../math/transform-store.js';

/** Time-driven work that belongs to an owner: an action, a timer or an update. A host keeps one list for each kind. */
export abstract class Task {
  list: TaskList | undefined = undefined;
  index = 0;
  paused = false;
  isOver = false;

  constructor(readonly owner: TaskOwner) {}

  /** Whether the task should advance now. Any callback can change the answer. */
  get isLive(): boolean {
    return this.list !== undefined && !this.paused && !this.owner.pausedInTree;
  }

  /** Advances the task by `clock.dt`. The time comes in an object because a bare double would be boxed on each call. */
  abstract advance(clock: Clock): void;

  protected abstract listIn(host: TaskHost): TaskList;

  setPaused(paused: boolean): void {
    this.paused = paused;
    if (paused) this.list?.suspend(this);
    else this.list?.host.requestFrame();
  }

  /** A scene whose `timeScale` is 0 asks for no frames, so a task that ignores the scale asks for its own. */
  protected requestNextFrame(): void {
    if (this.isLive) this.list?.host.requestFrame();
  }

  /** Called when the owner joins a host. */
  _enter(host: TaskHost): void {
    if (!this.isOver) this.listIn(host).add(this);
  }

  /** Called when the owner leaves its host. The owner may return later. */
  _leave(): void {
    this.list?.remove(this);
  }

  /** Called when the owner is paused. */
  _interrupt(): void {
    this.list?.suspend(this);
  }

  /** Ends the task permanently. */
  _destroy(): void {
    if (this.isOver) return;
    this.isOver = true;
    this._leave();
    this.owner.release(this);
  }
}

export class Clock {
  /** The time step in seconds. The field starts as undefined, so V8 keeps one boxed number that all callbacks share. */
  dt: number;
  /** The same step before the scene's `timeScale`. */
  unscaledDt = 0;

  constructor(dt: number) {
    this.dt = dt;
  }
}

export interface TaskOwner {
  /** Whether the owner or any of its ancestors is paused. */
  readonly pausedInTree: boolean;
  release(task: Task): void;
}

export interface TaskHost {
  readonly transforms: TransformStore;
  /** The first action makes the list. */
  actions: TaskList | undefined;
  readonly timers: TaskList;
  readonly updates: TaskList;
  /** Asks the app to run another frame. */
  requestFrame(): void;
  /** Stores a callback's error to be thrown later, so that the remaining tasks still run. */
  reportError(error: unknown): void;
}

/** A list of tasks in insertion order. Tasks may be added and removed during a pass. */
export class TaskList {
  /** A removed task leaves a hole until the next frame. */
  readonly tasks: (Task | undefined)[] = [];
  /**
   * `activeCount` tasks take part in this frame. The first `previousCount` of them also took part in the last frame.
   */
  activeCount = 0;
  previousCount = 0;
  #hasHoles = false;

  constructor(readonly host: TaskHost) {}

  /** Whether any task would advance in the next frame. */
  get isBusy(): boolean {
    for (let index = 0; index < this.tasks.length; index++) if (this.tasks[index]?.isLive) return true;
    return false;
  }

  add(task: Task): void {
    task.list = this;
    task.index = this.tasks.push(task) - 1;
    this.host.requestFrame();
  }

  /** Called before a task is paused or removed. A subclass that caches the task's state writes the state back here. */
  suspend(_task: Task): void {}

  remove(task: Task): void {
    this.suspend(task);
    this.tasks[task.index] = undefined;
    task.list = undefined;
    this.#hasHoles = true;
  }

  /** Closes the holes and fixes which tasks take part in this frame. Tasks added later wait for the next frame. */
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

  /** Called when a task's index changes. */
  protected move(_from: number, _to: number): void {}
}
