import { BlockBits, buildFseTable, type FseTable, highestBit, readFseTable, ZstdDamage } from './zstd-bits.js';

/** A sequence's three codes. `counts` is the predefined table, a digit for each symbol, in which "-" stands for -1. */
const CODES = [
  { maxAccuracy: 9, maxSymbol: 35, accuracy: 6, counts: '43222222222221112222222223211111----' },
  { maxAccuracy: 8, maxSymbol: 31, accuracy: 5, counts: '111111222111111111111111-----' },
  { maxAccuracy: 9, maxSymbol: 52, accuracy: 6, counts: '1432222221111111111111111111111111111111111111-------' },
];
/** The extra bits of each code for a literal length and for a match length, as digits in base 36. */
const LITERAL_LENGTHS = /* @__PURE__ */ lengthCodes(0, '00000000000000001111223346789abcdefg');
const MATCH_LENGTHS = /* @__PURE__ */ lengthCodes(3, '0000000000000000000000000000000011112233445789abcdefg');
/** fzstd misreads a longer offset, which would reach back 64 MiB or more. */
const MAX_OFFSET_BITS = 25;

const predefinedTables: FseTable[] = [];

/** Walks the compressed blocks of one frame without unpacking them, and throws `ZstdDamage` for an invalid one. */
export class BlockMeasurer {
  readonly #tables: FseTable[] = [];
  readonly #recentOffsets = [1, 4, 8];

  /** @param maxSize The most bytes that one block may unpack to. */
  constructor(readonly maxSize: number) {}

  /** Returns a block's unpacked size. `before` is the size of the frame's earlier blocks. */
  measure(block: Uint8Array, before: number): number {
    const bits = new BlockBits(block);
    let literalsLeft = skipLiterals(bits);
    const count = readSequenceCount(bits);
    let size = 0;
    if (count > 0) this.#readTables(bits);
    const end = bits.position;
    if (count === 0) return end === 8 * block.length ? this.#checkSize(literalsLeft) : throwDamage();

    // The sequences are read backwards from a marker bit, and must use up their bits exactly.
    bits.position = 8 * (block.length - 1) + highestBit(block[block.length - 1] || throwDamage());
    let [literal, offset, match] = this.#tables.map(({ accuracy, states }) => states[bits.readBack(accuracy)]);
    for (let left = count; left > 0; left--) {
      if (offset.symbol > MAX_OFFSET_BITS) throwDamage();
      const offsetValue = (1 << offset.symbol) + bits.readBack(offset.symbol);
      const matchLength = MATCH_LENGTHS[match.symbol].base + bits.readBack(MATCH_LENGTHS[match.symbol].bits);
      const literals = LITERAL_LENGTHS[literal.symbol].base + bits.readBack(LITERAL_LENGTHS[literal.symbol].bits);
      const distance = this.#distanceOf(offsetValue, literals);
      literalsLeft -= literals;
      if (literalsLeft < 0 || distance < 1 || distance > before + size + literals) throwDamage();
      size = this.#checkSize(size + literals + matchLength);
      if (left === 1) break;
      literal = this.#tables[0].states[literal.base + bits.readBack(literal.bits)];
      match = this.#tables[2].states[match.base + bits.readBack(match.bits)];
      offset = this.#tables[1].states[offset.base + bits.readBack(offset.bits)];
    }
    return bits.position === end ? this.#checkSize(size + literalsLeft) : throwDamage();
  }

  #readTables(bits: BlockBits): void {
    const modes = bits.read(8);
    for (const [index, { maxAccuracy, maxSymbol, accuracy, counts }] of CODES.entries()) {
      const mode = (modes >> (6 - 2 * index)) & 3;
      if (mode === 0)
        this.#tables[index] = predefinedTables[index] ??= buildFseTable(Array.from(counts, countOf), accuracy);
      else if (mode === 1) {
        const symbol = bits.read(8);
        this.#tables[index] =
          symbol > maxSymbol ? throwDamage() : { accuracy: 0, states: [{ symbol, bits: 0, base: 0 }] };
      } else if (mode === 2) this.#tables[index] = readFseTable(bits, maxAccuracy, maxSymbol);
      else if (!this.#tables[index]) throwDamage();
    }
  }

  /** How far back a match starts. The values 1 to 3 stand for recent offsets. */
  #distanceOf(value: number, literals: number): number {
    const recent = this.#recentOffsets;
    const index = value > 3 ? 4 : value - (literals > 0 ? 1 : 0);
    const distance = index === 4 ? value - 3 : index === 3 ? recent[0] - 1 : recent[index];
    if (index > 1) recent[2] = recent[1];
    if (index > 0) recent[1] = recent[0];
    return (recent[0] = distance);
  }

  #checkSize(size: number): number {
    return size <= this.maxSize ? size : throwDamage();
  }
}

/** Returns the number of literals. fzstd checks their Huffman coding itself. */
function skipLiterals(bits: BlockBits): number {
  const type = bits.read(2);
  let [count, storedBytes] = [0, 0];
  if (type < 2) {
    count = bits.read(bits.read(1) === 0 ? 5 : bits.read(1) === 0 ? 12 : 20);
    storedBytes = type === 0 ? count : 1;
  } else {
    const width = [10, 10, 14, 18][bits.read(2)];
    [count, storedBytes] = [bits.read(width), bits.read(width)];
  }
  bits.position += 8 * storedBytes;
  return count;
}

function readSequenceCount(bits: BlockBits): number {
  const first = bits.read(8);
  if (first < 128) return first;
  return first === 255 ? bits.read(16) + 0x7f00 : ((first - 128) << 8) + bits.read(8) || throwDamage();
}

function lengthCodes(first: number, extraBits: string): { base: number; bits: number }[] {
  let next = first;
  return Array.from(extraBits, (digit) => {
    const code = { base: next, bits: Number.parseInt(digit, 36) };
    next += 1 << code.bits;
    return code;
  });
}

const countOf = (mark: string): number => (mark === '-' ? -1 : Number(mark));

function throwDamage(): never {
  throw new ZstdDamage();
}
