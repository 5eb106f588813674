import { FormatError } from '../formats/format-error.js';
import { readImageInfo } from '../formats/image-info.js';
import type { PaintedSource, PixelSource } from '../gl/texture-source.js';
import { withoutColorProfile } from './png-chunks.js';

/** A decoded image. Where there is no DOM it is only a size. */
export type Picture = HTMLImageElement | PaintedSource | PixelSource;

export async function decodePicture(bytes: Uint8Array, address: string): Promise<Picture> {
  const { type, mimeType, width, height } = readImageInfo(bytes, address);
  if (type === 'tiff') throw new FormatError(address, 'it is a TIFF image, which few browsers show. Export it as PNG.');
  if (typeof createImageBitmap === 'undefined' || typeof Image === 'undefined') return { width, height };

  const file = new Blob(withoutColorProfile(bytes) as Uint8Array<ArrayBuffer>[], { type: mimeType });
  const image = await decode(file).catch(() => {
    throw new FormatError(
      address,
      `this browser could not decode it as ${type.toUpperCase()}. It may be damaged: export it again, as PNG.`,
    );
  });
  // An SVG with only a view box has no size of its own in a browser.
  return type === 'svg' ? { width, height, paint: (context) => context.drawImage(image, 0, 0, width, height) } : image;
}

async function decode(file: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    // Chromium also refuses an intact image while its memory for decoding is full. A bitmap tells the two apart.
    await image.decode().catch(async () => (await createImageBitmap(file)).close());
    return image;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
