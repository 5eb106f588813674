type Numbers = Uint8Array | Int32Array | Float32Array | Float64Array;

/** Returns `array` if it holds `length` items, or else a copy with spare capacity, in a multiple of 64 items. */
export function withRoom<Kind extends Numbers>(array: Kind, length: number): Kind {
  if (length <= array.length) return array;
  const larger = new (array.constructor as new (length: number) => Kind)((length * 1.5 + 64) & ~63);
  larger.set(array);
  return larger;
}

/** Empties a short list. Unlike setting `length`, this keeps the list's memory, so that refilling it makes no garbage. */
export function empty(list: unknown[]): void {
  while (list.length > 0) list.pop();
}
