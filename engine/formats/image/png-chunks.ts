import { hasBytes } from '../common/sniff.js';

const SIGNATURE = '\x89PNG\r\n\x1a\n';
const COLOR_TYPE_AT = 25;
const COLOR_PROFILE = /^(gAMA|cHRM|iCCP|sRGB|cICP)$/;

const nameOf = (chunk: Uint8Array): string => String.fromCharCode(...chunk.subarray(4, 8));

/** The signature, then each chunk: a length, a name, the data and a checksum. Anything but a PNG is one part. */
function partsOf(bytes: Uint8Array): Uint8Array[] {
  if (!hasBytes(bytes, SIGNATURE)) return [bytes];
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const parts = [bytes.subarray(0, SIGNATURE.length)];
  for (let at = SIGNATURE.length; at + 12 <= bytes.length; at += parts[parts.length - 1].length)
    parts.push(bytes.subarray(at, at + 12 + view.getUint32(at)));
  return parts;
}

/** The parts of an image file, less a PNG's colour profile. A browser would apply it, and a colour key would miss. */
export function withoutColorProfile(bytes: Uint8Array): Uint8Array[] {
  return partsOf(bytes).filter((part, index) => index === 0 || !COLOR_PROFILE.test(nameOf(part)));
}

export function isOpaqueGreyPng(bytes: Uint8Array): boolean {
  const parts = partsOf(bytes);
  return parts.length > 1 && bytes[COLOR_TYPE_AT] === 0 && !parts.some((part) => nameOf(part) === 'tRNS');
}
