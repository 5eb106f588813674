import { Subscribers } from '../../events/subscribers.js';

/** A value that tells its listeners when it is replaced. */
export class Observable<Value> {
  readonly changes = new Subscribers<Value>();
  #value: Value;

  constructor(value: Value) {
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    if (value === this.#value) return;
    this.#value = value;
    this.changes.emit(value);
  }
}
