/** A value that does not fit its property. The caller adds which file, line and object it belongs to. */
export class ValueError extends Error {
  /** The keys and indices from the object down to the value. */
  readonly path: (string | number)[] = [];

  /** Names the value and the fault, as in `"shape.radius" must be a number, but is "big".` */
  get reason(): string {
    return this.path.length > 0 ? `${JSON.stringify(this.path.join('.'))} ${this.message}` : this.message;
  }
}

/** Runs a step on the value under `key`. Any error becomes a `ValueError` whose path starts with that key. */
export function atKey<Result>(key: string | number, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    const fault =
      error instanceof ValueError ? error : new ValueError(`was refused: ${messageOf(error)}`, { cause: error });
    fault.path.unshift(key);
    throw fault;
  }
}

export function messageOf(error: unknown): string {
  if (error instanceof ValueError) return error.reason;
  return error instanceof Error ? error.message : String(error);
}
