import { FormatError } from '../formats/common/format-error.js';
import type { ImageInfo } from '../formats/image/image-data.js';
import { checkImageEnd } from '../formats/image/image-ends.js';
import { checkImageSize, readImageInfo } from '../formats/image/image-info.js';
import { withoutColorProfile } from '../formats/image/png-chunks.js';
import { readSvg, type Svg } from '../formats/image/svg.js';
import type { PaintedSource, PixelSource } from '../gl/texture-source.js';
import type { Size } from '../math/vector.js';

/** A decoded image. In Node, the image has only a size. */
export type DecodedImage = HTMLImageElement | ImageBitmap | PaintedSource | PixelSource;

const SVG_TYPE = 'image/svg+xml;charset=utf-8';

export async function decodeImage(bytes: Uint8Array, address: string): Promise<DecodedImage> {
  const svg = readSvg(bytes, address);
  if (typeof createImageBitmap === 'undefined' || typeof Image === 'undefined') {
    const { width, height } = svg ? checkImageSize(svg, address) : readHeader(bytes, address);
    return typeof createImageBitmap === 'undefined'
      ? { width, height }
      : decodeInWorker(bytes, address, { width, height });
  }
  return svg ? decodeSvg(checkImageSize(svg, address), address) : decodeRaster(bytes, address);
}

/** A worker cannot decode an SVG. One that never draws needs only the size, so the failure waits for the first draw. */
function decodeInWorker(bytes: Uint8Array, address: string, size: Size): Promise<DecodedImage> {
  const paint = (): never => {
    throw new FormatError(address, 'a worker could not decode it, and never can an SVG. Export it as PNG.');
  };
  const file = new Blob(withoutColorProfile(bytes) as Uint8Array<ArrayBuffer>[]);
  return createImageBitmap(file).catch(() => ({ ...size, paint }));
}

function readHeader(bytes: Uint8Array, address: string): ImageInfo {
  const info = readImageInfo(bytes, address);
  if (info.type !== 'tiff') return info;
  throw new FormatError(address, 'it is a TIFF image, which few browsers show. Export it as PNG.');
}

async function decodeRaster(bytes: Uint8Array, address: string): Promise<HTMLImageElement> {
  const file = new Blob(withoutColorProfile(bytes) as Uint8Array<ArrayBuffer>[]);
  // The header is read only to explain a failure. It throws a better error if it can, as for an HTML page.
  const image = await decodeBlob(file).catch(() => throwUndecodable(address, readHeader(bytes, address).type));
  checkImageEnd(bytes, address);
  return checkImageSize(image, address);
}

async function decodeSvg({ width, height, text }: Svg, address: string): Promise<PaintedSource> {
  // An SVG that contains HTML taints a canvas unless it has a data: URL. Other SVGs use a blob: URL, so a Content
  // Security Policy need allow only blob:.
  const decoding = text.includes('foreignObject')
    ? decodeUrl(`data:${SVG_TYPE},${encodeURIComponent(text)}`)
    : decodeBlob(new Blob([text], { type: SVG_TYPE }));
  const image = await decoding.catch(() => throwUndecodable(address, 'svg'));
  return { width, height, paint: (context) => context.drawImage(image, 0, 0, width, height) };
}

async function decodeUrl(url: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return image;
}

async function decodeBlob(file: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    // Chromium also rejects an intact image while its decode memory is full. Decoding a bitmap tells the cases apart.
    await image.decode().catch(async () => (await createImageBitmap(file)).close());
    return image;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function throwUndecodable(address: string, type: string): never {
  throw new FormatError(
    address,
    `this browser could not decode it as ${type.toUpperCase()}. It may be damaged: export it again, as PNG.`,
  );
}
