import type { Controller } from 'lil-gui';

/** Milliseconds between two changes of a drag. Each change is an entry of the recording. */
const INTERVAL = 100;

/** Passes on the first value at once, and then the latest one at intervals. */
export class Throttle<Value> {
  #waiting: { value: Value } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly apply: (value: Value) => void) {}

  get isWaiting(): boolean {
    return this.#waiting !== undefined;
  }

  push(value: Value): void {
    this.#waiting = { value };
    if (this.#timer === undefined) this.#tick();
  }

  /** Passes on the value that waits, if there is one. */
  flush(): void {
    const waiting = this.#waiting;
    this.#waiting = undefined;
    if (waiting) this.apply(waiting.value);
  }

  #tick(): void {
    this.#timer = this.#waiting && setTimeout(() => this.#tick(), INTERVAL);
    this.flush();
  }
}

/** @internal Throttles a control's drags. What is typed or clicked, and the end of a drag, apply at once. */
export function throttleChanges<Value>(controller: Controller, apply: (value: Value) => void): Throttle<Value> {
  const throttle = new Throttle(apply);
  controller.onChange((value: Value) => throttle.push(value)).onFinishChange(() => throttle.flush());
  controller.domElement.addEventListener('change', () => throttle.flush());
  controller.domElement.addEventListener('input', ({ target }) => {
    if ((target as Element).matches('[type=text], [type=number]')) throttle.flush();
  });
  return throttle;
}
