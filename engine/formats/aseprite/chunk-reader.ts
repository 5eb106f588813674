import { ByteReader } from '../common/byte-reader.js';

/** Reads the fields of an Aseprite file in order, from a part of the file. A read past the part's end throws. */
export class ChunkReader {
  /** @param what The part, for messages, such as "frame 2". */
  private constructor(
    private readonly file: ByteReader,
    private at: number,
    private readonly end: number,
    private readonly what: string,
  ) {}

  static ofFile(bytes: Uint8Array, address: string): ChunkReader {
    const file = new ByteReader(bytes, address, 'Aseprite file');
    file.littleEndian = true;
    return new ChunkReader(file, 0, Infinity, 'the header');
  }

  /** The offset of the next field in the file. */
  get offset(): number {
    return this.at;
  }

  /** The number of bytes left in this part. */
  get remaining(): number {
    return this.end - this.at;
  }

  fail(reason: string): never {
    this.file.fail(reason);
  }

  /** `problem` follows the name of the part, as in "frame 2 has no end". */
  throwDamaged(problem: string): never {
    this.fail(`The Aseprite file is damaged: ${this.what} ${problem}.`);
  }

  unsigned(size: number): number {
    return this.file.unsigned(this.skip(size), size);
  }

  signed(size: number): number {
    return this.file.signed(this.skip(size), size);
  }

  bytes(size: number): Uint8Array {
    return this.file.slice(this.skip(size), size);
  }

  text(): string {
    return new TextDecoder().decode(this.bytes(this.unsigned(2)));
  }

  /** Reads a number that selects one of `choices`. */
  choice<Choice>(size: number, field: string, choices: readonly Choice[]): Choice {
    const code = this.unsigned(size);
    if (code < choices.length) return choices[code];
    this.fail(`${field} ${code} in ${this.what} is unknown. The file is damaged, or from a newer Aseprite.`);
  }

  /** Returns a reader of the next `size` bytes, and moves past them. */
  part(size: number, what = this.what): ChunkReader {
    const start = this.skip(size);
    return new ChunkReader(this.file, start, start + size, what);
  }

  /** Moves past `size` bytes, and returns the offset of the first. */
  skip(size: number): number {
    if (size < 0 || size > this.remaining) this.throwDamaged('has data of the wrong length');
    this.file.checkLength(this.at + size);
    this.at += size;
    return this.at - size;
  }
}
