/** Callbacks that each get every emitted value, oldest first. Subscribing and unsubscribing take constant time. */
export class Subscribers<Value> {
  /** Each subscription is an object of its own, so that one callback may subscribe twice. */
  readonly #subscriptions = new Set<{ readonly callback: (value: Value) => void }>();

  /** Returns a function that unsubscribes. */
  add(callback: (value: Value) => void): () => void {
    const subscription = { callback };
    this.#subscriptions.add(subscription);
    return () => void this.#subscriptions.delete(subscription);
  }

  /** A callback that subscribes during the call waits for the next value, and one that unsubscribes is skipped. */
  emit(value: Value): void {
    for (const subscription of Array.from(this.#subscriptions)) {
      const { callback } = subscription;
      if (this.#subscriptions.has(subscription)) callback(value);
    }
  }
}
