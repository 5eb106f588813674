/** Thrown for Zstandard data that breaks the format's rules. The reader of frames words the message. */
export class ZstdDamage extends Error {}

/** Reads a block's bits, which count from the lowest bit of its first byte. Leaving the block is damage. */
export class BlockBits {
  position = 0;

  constructor(readonly bytes: Uint8Array) {}

  /** Reads the next `count` bits, at most 25. */
  read(count: number): number {
    this.position += count;
    if (this.position > 8 * this.bytes.length) throw new ZstdDamage();
    return this.#bitsAt(this.position - count, count);
  }

  /** Reads the `count` bits before the position, and moves back. */
  readBack(count: number): number {
    this.position -= count;
    if (this.position < 0) throw new ZstdDamage();
    return this.#bitsAt(this.position, count);
  }

  #bitsAt(position: number, count: number): number {
    const { bytes } = this;
    const at = position >> 3;
    const word = bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24);
    return (word >>> (position & 7)) & ((1 << count) - 1);
  }
}

/** A finite state entropy (FSE) table. Each state has a symbol, and the next state is its base plus some bits. */
export interface FseTable {
  readonly accuracy: number;
  readonly states: readonly { readonly symbol: number; readonly bits: number; readonly base: number }[];
}

export const highestBit = (value: number): number => 31 - Math.clz32(value);

/** Reads the description of a table, and moves on to the next whole byte. */
export function readFseTable(bits: BlockBits, maxAccuracy: number, maxSymbol: number): FseTable {
  const accuracy = bits.read(4) + 5;
  if (accuracy > maxAccuracy) throw new ZstdDamage();
  const counts: number[] = [];
  for (let left = 1 << accuracy; left > 0; ) {
    // The smallest values take one bit less than the others.
    const width = highestBit(left + 1);
    const shortValues = (2 << width) - left - 2;
    let value = bits.read(width);
    if (value >= shortValues && bits.read(1)) value += (1 << width) - shortValues;
    counts.push(value - 1);
    left -= Math.abs(value - 1);
    for (let zeros = value === 1 ? 3 : 0; zeros === 3 && counts.length <= maxSymbol; )
      counts.push(...[0, 0, 0].slice(0, (zeros = bits.read(2))));
    if (counts.length > maxSymbol + 1) throw new ZstdDamage();
  }
  bits.read(-bits.position & 7);
  return buildFseTable(counts, accuracy);
}

/** `counts` has each symbol's number of states. A count of -1 gives a rare symbol one state at the table's end. */
export function buildFseTable(counts: readonly number[], accuracy: number): FseTable {
  const size = 1 << accuracy;
  const symbols = new Uint8Array(size);
  let [at, end] = [0, size];
  for (const [symbol, count] of counts.entries()) if (count < 0) symbols[--end] = symbol;
  for (const [symbol, count] of counts.entries()) {
    for (let placed = 0; placed < count; placed++) {
      symbols[at] = symbol;
      do at = (at + (size >> 1) + (size >> 3) + 3) & (size - 1);
      while (at >= end);
    }
  }
  const next = counts.map(Math.abs);
  const states = Array.from(symbols, (symbol) => {
    const bits = accuracy - highestBit(next[symbol]);
    return { symbol, bits, base: (next[symbol]++ << bits) - size };
  });
  return { accuracy, states };
}
