import { FormatError } from '../formats/common/format-error.js';
import type { BitmapFontData } from '../formats/font/font-data.js';
import type { Texture } from '../gl/texture.js';
import type { AssetSource } from './asset.js';
import type { ImageLoader } from './image-loader.js';

/** Loads a texture for each page of a font. An inlined file of msdf-atlas-gen has no name to find its page by. */
export function loadPages(source: AssetSource, images: ImageLoader, { pages }: BitmapFontData): Promise<Texture[]> {
  const addresses = pages.map((page) => page.address);
  if (addresses.includes('') && images.overrides.inOrder.length === 0)
    throw new FormatError(source.address, 'it names no image. Give the image as "image".');
  return images.loadAll(source, addresses);
}
