import { PackedMoves } from './packed-moves.js';
import { PackedTracks } from './packed-tracks.js';
import type { ActionTask } from './running-action.js';
import { type Clock, type Task, TaskList } from './task.js';

/**
 * The running actions of a scene. Most of an action's cost is pointer chasing. So between the steps in which a part of
 * it begins or ends, an action that moves, turns, scales, fades or waits is played from packed numbers.
 */
export class ActionList extends TaskList {
  readonly #moves = new PackedMoves(this.host.transforms.positions);
  readonly #tracks = new PackedTracks(this.host.transforms);

  override add(task: Task): void {
    super.add(task);
    this.#moves.addTask(task.index);
    this.#tracks.addTask(task.index);
  }

  override advance(clock: Clock, from = 0): void {
    const moves = this.#moves;
    const tracks = this.#tracks;
    for (let index = from, end = this.activeCount; index < end; ) {
      const next = tracks.has(index) ? tracks.advance(clock, index, end) : moves.advance(clock, index, end);
      if (next > index) index = next;
      else this.#advanceUnpacked(index++, clock);
    }
  }

  override suspend(task: Task): void {
    if (this.#tracks.has(task.index)) this.#tracks.unpack(task as ActionTask);
    else this.#moves.unpack(task as ActionTask);
  }

  /** Unpacks every task. Call it before the targets get new slots. */
  suspendAll(): void {
    for (const task of this.tasks) if (task) this.suspend(task);
  }

  protected override move(from: number, to: number): void {
    this.#moves.moveTask(from, to);
    this.#tracks.moveTask(from, to);
  }

  #advanceUnpacked(index: number, clock: Clock): void {
    const task = this.tasks[index] as ActionTask | undefined;
    if (task === undefined) return;
    this.suspend(task);
    this.advanceOne(task, clock);
    if (task.list !== this || task.index !== index || !task.isLive || task.interrupted) return;
    if (task.action._isLine) this.#moves.pack(task);
    else this.#tracks.pack(task);
  }
}
