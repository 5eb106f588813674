import { hasBytes } from '../common/sniff.js';

const SIGNATURE = '\x89PNG\r\n\x1a\n';
const COLOR_TYPE_AT = 25;
const COLOR_PROFILE = /^(gAMA|cHRM|iCCP|sRGB|cICP)$/;

const nameOf = (chunk: Uint8Array): string => String.fromCharCode(...chunk.subarray(4, 8));

/** Splits a PNG into its signature and its chunks (length, name, data and checksum). Any other file is one part. */
function partsOf(bytes: Uint8Array): Uint8Array[] {
  if (!hasBytes(bytes, SIGNATURE)) return [bytes];
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const parts = [bytes.subarray(0, SIGNATURE.length)];
  for (let at = SIGNATURE.length; at + 12 <= bytes.length; at += parts[parts.length - 1].length)
    parts.push(bytes.subarray(at, at + 12 + view.getUint32(at)));
  return parts;
}

/**
 * Returns the parts of an image file without a PNG's colour profile. A browser would apply the profile, and a colour
 * key would then no longer match.
 */
export function withoutColorProfile(bytes: Uint8Array): Uint8Array[] {
  return partsOf(bytes).filter((part, index) => index === 0 || !COLOR_PROFILE.test(nameOf(part)));
}

export function isOpaqueGreyPng(bytes: Uint8Array): boolean {
  const parts = partsOf(bytes);
  return parts.length > 1 && bytes[COLOR_TYPE_AT] === 0 && !parts.some((part) => nameOf(part) === 'tRNS');
}
