import { crc32 } from '../formats/common/crc32.js';

/** JSON with no spaces and nothing but ASCII, which no change of a file's encoding can harm. Checksums are made of this. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\x7f-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** The CRC-32 of the text's UTF-8, in eight hexadecimal digits. */
export function checksumOf(text: string): string {
  return crc32(new TextEncoder().encode(text)).toString(16).padStart(8, '0');
}
