type Numbers = Uint8Array | Int32Array | Float64Array;

/** The array itself if it has that length. Otherwise a copy with room to spare, whose length is a multiple of 64. */
export function withRoom<Kind extends Numbers>(array: Kind, length: number): Kind {
  if (length <= array.length) return array;
  const larger = new (array.constructor as new (length: number) => Kind)((length * 1.5 + 64) & ~63);
  larger.set(array);
  return larger;
}
