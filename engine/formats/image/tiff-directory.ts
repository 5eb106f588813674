import type { ByteReader } from '../common/byte-reader.js';

/** The size in bytes of the types BYTE, SHORT and LONG. */
const SIZES: Readonly<Record<number, number | undefined>> = { 1: 1, 3: 2, 4: 4 };

/** Reads the first directory of a TIFF or of Exif data. Returns a function that gives a tag's integer values. */
export function readTiffDirectory(file: ByteReader): (tag: number) => number[] {
  file.littleEndian = file.has(0, 'II');
  const start = file.unsigned(4, 4);
  const entries = Array.from({ length: file.unsigned(start, 2) }, (_, index) => start + 2 + 12 * index);
  return (tag) => {
    const entry = entries.find((at) => file.unsigned(at, 2) === tag);
    if (entry === undefined) return [];
    const size = SIZES[file.unsigned(entry + 2, 2)] ?? file.throwDamaged();
    const count = file.unsigned(entry + 4, 4);
    const first = count * size <= 4 ? entry + 8 : file.unsigned(entry + 8, 4);
    file.checkLength(first + count * size);
    if (count > 65536) file.throwDamaged();
    return Array.from({ length: count }, (_, index) => file.unsigned(first + index * size, size));
  };
}
