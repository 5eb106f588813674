import type { Size } from '../../math/vector.js';
import { ByteReader } from '../common/byte-reader.js';
import { FormatError } from '../common/format-error.js';
import { FORMAT_LIMITS } from '../common/limits.js';
import { describeContent } from '../common/sniff.js';
import { checkContent, type FileContent } from '../common/text.js';
import type { ImageInfo } from './image-data.js';
import { checkBmpEnd } from './image-ends.js';
import {
  type Extent,
  measureAvif,
  measureGif,
  measureIco,
  measureJpeg,
  measurePng,
  measureSvg,
  measureTiff,
  measureWebp,
} from './image-sizes.js';

type Kind = readonly [type: ImageInfo['type'], mimeType: string, measure: (file: ByteReader) => Extent];

const KINDS: Readonly<Record<string, Kind | undefined>> = {
  'a PNG image': ['png', 'image/png', measurePng],
  'a JPEG image': ['jpeg', 'image/jpeg', measureJpeg],
  'a GIF image': ['gif', 'image/gif', measureGif],
  'a WebP image': ['webp', 'image/webp', measureWebp],
  'a BMP image': ['bmp', 'image/bmp', checkBmpEnd],
  'an ICO image': ['ico', 'image/x-icon', measureIco],
  'an AVIF image': ['avif', 'image/avif', measureAvif],
  'a TIFF image': ['tiff', 'image/tiff', measureTiff],
};

/**
 * Reads an image's type and size without decoding it. Throws a `FormatError` if the file is no image, or is truncated.
 */
export function readImageInfo(content: FileContent, address = ''): ImageInfo {
  const data = checkContent(content, address);
  const bytes = typeof data === 'string' ? new TextEncoder().encode(data) : data;
  const found = describeContent(bytes);
  const isSvg = found === 'XML' && new TextDecoder().decode(bytes.subarray(0, 8192)).includes('<svg');
  const kind: Kind | undefined = isSvg ? ['svg', 'image/svg+xml', measureSvg] : KINDS[found];
  if (!kind) {
    const exporting = /(texture|document|image)$/.test(found) ? ' Export it as PNG, WebP or JPEG.' : '';
    const remedy = found === 'an Aseprite document' ? ' Load it with asepriteAsset.' : exporting;
    throw new FormatError(address, `Expected an image that browsers can show, but this is ${found}.${remedy}`);
  }
  const [type, mimeType, measure] = kind;
  const file = new ByteReader(bytes, address, type.toUpperCase());
  const [width, height] = measure(file);
  if (!(width > 0 && height > 0)) file.throwDamaged();
  return checkImageSize({ type, mimeType, width, height }, address);
}

/** Returns the image, or throws if it has too many pixels. */
export function checkImageSize<Sized extends Size>(image: Sized, address: string): Sized {
  const { width, height } = image;
  if (width * height <= FORMAT_LIMITS.imagePixels) return image;
  throw new FormatError(
    address,
    `The image is ${width}x${height}, over the limit of ${FORMAT_LIMITS.imagePixels} pixels.`,
  );
}
