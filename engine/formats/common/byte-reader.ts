import { FormatError } from './format-error.js';
import { hasBytes } from './sniff.js';

/** Reads a binary file by offset. Reading past its end is reported as a file that was cut off. */
export class ByteReader {
  littleEndian = false;

  /** @param kind What the file is, for messages: "PNG". */
  constructor(
    readonly bytes: Uint8Array,
    readonly address: string,
    private readonly kind: string,
  ) {}

  fail(reason: string): never {
    throw new FormatError(this.address, reason);
  }

  damaged(): never {
    this.fail(`The ${this.kind} is damaged.`);
  }

  /** Fails unless the file has that many bytes. */
  need(size: number): void {
    if (!(size <= this.bytes.length)) this.fail(`The ${this.kind} is cut off after ${this.bytes.length} bytes.`);
  }

  unsigned(at: number, size: number): number {
    this.need(at + size);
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
    this.need(at + size);
    return this.bytes.subarray(at, at + size);
  }
}
