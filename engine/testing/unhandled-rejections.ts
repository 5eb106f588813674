import { type AsyncStorage, type NodeProcess, nodeProcess } from '../assets/nodejs.js';
import { nextTask } from '../diagnostics/replay/next-task.js';

/** A rejection that nobody handled. */
export interface Rejection {
  readonly reason: unknown;
  /** The owner that was given to `runAs`. Undefined in a browser, which cannot tell whose promise it was. */
  readonly owner: object | undefined;
}

/** How many collectors are running in Node, and `process.emit` as it was before the first. */
let running = 0;
let originalEmit: NodeProcess['emit'];

/**
 * Collects unhandled rejections until it is stopped, so that neither the process nor a test runner sees them. In
 * Node it takes those of the work given to `runAs`. In a browser it takes all of the page's.
 */
export class UnhandledRejections {
  readonly stop: () => void;
  readonly #collected: Rejection[] = [];
  #storage: AsyncStorage<object> | undefined;

  constructor() {
    const process = nodeProcess();
    this.stop = process ? this.#listenToNode(process) : this.#listenToPage();
  }

  /** Runs `work`. The promises that it makes, now or after an `await`, belong to `owner`. */
  runAs<Result>(owner: object, work: () => Result): Result {
    return this.#storage ? this.#storage.run(owner, work) : work();
  }

  /** Resolves when the rejections so far have been reported. A page does that in a task of its own, after the next one. */
  async settle(): Promise<void> {
    await nextTask();
    if (!this.#storage) await nextTask();
  }

  /** The rejections since the last call. */
  take(): Rejection[] {
    return this.#collected.splice(0);
  }

  #listenToPage(): () => void {
    const listener = (event: PromiseRejectionEvent): void => {
      event.preventDefault();
      this.#collected.push({ reason: event.reason, owner: undefined });
    };
    addEventListener('unhandledrejection', listener);
    return () => removeEventListener('unhandledrejection', listener);
  }

  /** A listener would not keep a rejection from a test runner's own listener, so this wraps `process.emit`. */
  #listenToNode(process: NodeProcess): () => void {
    const storage = new (process.getBuiltinModule('node:async_hooks').AsyncLocalStorage)<object>();
    const emit = process.emit.bind(process);
    this.#storage = storage;
    if (running++ === 0) originalEmit = Reflect.get(process, 'emit');
    process.emit = (name, ...values) => {
      // Node emits this event in the async context of the promise.
      const owner = name === 'unhandledRejection' ? storage.getStore() : undefined;
      if (!owner) return emit(name, ...values);
      this.#collected.push({ reason: values[0], owner });
      return true;
    };
    return () => {
      storage.disable();
      if (--running === 0) process.emit = originalEmit;
    };
  }
}
