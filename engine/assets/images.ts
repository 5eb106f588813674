import { FormatError } from '../formats/format-error.js';
import { readImageInfo } from '../formats/image-info.js';
import type { PixelSource } from '../gl/texture-source.js';
/** A decoded image. Where there is no DOM it is only a size. */
export type Picture = HTMLImageElement | PixelSource;

export async function decodePicture(bytes: Uint8Array, address: string): Promise<Picture> {
  const { type, mimeType, width, height } = readImageInfo(bytes, address);
  if (type === 'tiff') throw new FormatError(address, 'it is a TIFF image, which few browsers show. Export it as PNG.');
  if (typeof createImageBitmap === 'undefined' || typeof Image === 'undefined') return { width, height };

  const image = new Image();
  image.src = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>], { type: mimeType }));
  try {
    await image.decode();
    return image;
  } catch {
    throw new FormatError(
      address,
      `this browser could not decode it as ${type.toUpperCase()}. It may be damaged: export it again, as PNG.`,
    );
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
