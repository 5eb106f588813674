import type { SaveError } from './save-error.js';

/** One call on a `SaveStore`. Await it, or read its `state` each frame. The state changes between frames. */
export class SaveRequest<Result> implements PromiseLike<Result> {
  readonly #waiters: (() => void)[] = [];
  #state: 'pending' | 'done' | 'failed' = 'pending';
  #result: Result | undefined;
  #error: SaveError | undefined;

  /** A write is `done` only when it is durable. */
  get state(): 'pending' | 'done' | 'failed' {
    return this.#state;
  }

  /** The result, once the state is `done`. */
  get result(): Result | undefined {
    return this.#result;
  }

  /** The reason, once the state is `failed`. */
  get error(): SaveError | undefined {
    return this.#error;
  }

  /** Resolves with `result`, or rejects with `error`. */
  then<Next = Result, Recovered = never>(
    onDone?: ((result: Result) => Next | PromiseLike<Next>) | null,
    onFailed?: ((error: SaveError) => Recovered | PromiseLike<Recovered>) | null,
  ): Promise<Next | Recovered> {
    return new Promise<Result>((resolve, reject) => {
      const settle = (): void => (this.#error ? reject(this.#error) : resolve(this.#result as Result));
      if (this.#state === 'pending') this.#waiters.push(settle);
      else settle();
    }).then(onDone, onFailed);
  }

  /** Works like a promise's `catch`. */
  catch<Recovered>(onFailed: (error: SaveError) => Recovered | PromiseLike<Recovered>): Promise<Result | Recovered> {
    return this.then(undefined, onFailed);
  }

  /** @internal Returns whether any code awaits the request. */
  _finish(result: Result | undefined, error?: SaveError): boolean {
    this.#state = error ? 'failed' : 'done';
    this.#result = result;
    this.#error = error;
    const waiters = this.#waiters.splice(0);
    for (const settle of waiters) settle();
    return waiters.length > 0;
  }
}
