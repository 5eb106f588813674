// Recordings' checksums are made of these hashes, so their results must never change.

const bytes = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** Mixes a number's 64 bits into a 32-bit hash. */
export function hashNumber(hash: number, value: number): number {
  bytes.setFloat64(0, value + 0); // Adding 0 turns -0, which JSON cannot hold, into 0.
  return mix(mix(hash, bytes.getInt32(0)), bytes.getInt32(4));
}

export function hashNumbers(hash: number, values: ArrayLike<number>): number {
  let result = hash;
  for (let index = 0; index < values.length; index++) result = hashNumber(result, values[index]);
  return result;
}

/** Gives what `hashNumbers` gives. It sees one kind of array, and so is faster. */
export function hashDoubles(hash: number, values: Float64Array): number {
  let result = hash;
  for (let index = 0; index < values.length; index++) {
    bytes.setFloat64(0, values[index] + 0);
    result = mix(mix(result, bytes.getInt32(0)), bytes.getInt32(4));
  }
  return result;
}

export function hashText(hash: number, text = ''): number {
  let result = mix(hash, text.length);
  for (let index = 0; index < text.length; index++) result = mix(result, text.charCodeAt(index));
  return result;
}

function mix(hash: number, word: number): number {
  const product = Math.imul((hash ^ word) + 1, 0x9e3779b1);
  return product ^ (product >>> 15);
}
