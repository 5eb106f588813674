import { FormatError } from './format-error.js';
import { hasBytes } from './sniff.js';

/** Reads a binary file by offset. A read past the end is reported as a truncated file. */
export class ByteReader {
  littleEndian = false;

  /** @param kind The file's format, for messages, such as "PNG". */
  constructor(
    readonly bytes: Uint8Array,
    readonly address: string,
    private readonly kind: string,
  ) {}

  fail(reason: string): never {
    throw new FormatError(this.address, reason);
  }

  throwDamaged(): never {
    this.fail(`The ${this.kind} is damaged.`);
  }

  /** Throws unless the file has at least `size` bytes. */
  checkLength(size: number): void {
    if (!(size <= this.bytes.length)) this.fail(`The ${this.kind} is cut off after ${this.bytes.length} bytes.`);
  }

  unsigned(at: number, size: number): number {
    this.checkLength(at + size);
    let value = 0;
    for (let index = 0; index < size; index++)
      value = value * 256 + this.bytes[at + (this.littleEndian ? size - 1 - index : index)];
    return value;
  }

  signed(at: number, size: number): number {
    const spare = 32 - 8 * size;
    return (this.unsigned(at, size) << spare) >> spare;
  }

  has(at: number, pattern: string): boolean {
    return hasBytes(this.bytes, pattern, at);
  }

  slice(at: number, size: number): Uint8Array {
    this.checkLength(at + size);
    return this.bytes.subarray(at, at + size);
  }
}
