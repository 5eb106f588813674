import type { AsepriteData, AsepriteFrameData } from '../formats/aseprite/aseprite-data.js';
import type { AtlasFrameData } from '../formats/atlas/atlas-data.js';
import type { PixelSource } from '../gl/texture-source.js';
import type { RectLike } from '../math/rect.js';
import type { Size } from '../math/vector.js';
import { PAGE_SIDE, type PackedPage, packRows } from './row-packer.js';

/** The clear pixels that a frame keeps around it, so that a filtered edge fades as it would on the whole canvas. */
const MARGIN = 1;

/** Packs an Aseprite file's frames into pages. `gap` is the number of clear pixels between two frames' margins. */
export function packFrames(file: AsepriteData, gap: number): { pages: PixelSource[]; frames: AtlasFrameData[] } {
  const sizes = new Map<Uint8Array, Size>();
  for (const { pixels, rect } of file.frames) if (pixels.length > 0) sizes.set(pixels, rect);
  const paddedSizeOf = (pixels: Uint8Array): Size => {
    const { width, height } = sizes.get(pixels) as Size;
    // A frame that fills the canvas uses no margin, and may be as large as a texture can be.
    return {
      width: width + (width < file.width ? 2 * MARGIN : 0),
      height: height + (height < file.height ? 2 * MARGIN : 0),
    };
  };
  const isLarge = (pixels: Uint8Array): boolean => {
    const { width, height } = paddedSizeOf(pixels);
    return Math.max(width, height) > PAGE_SIDE;
  };
  const images = [...sizes.keys()];
  const batches = [images.filter((pixels) => !isLarge(pixels)), ...images.filter(isLarge).map((pixels) => [pixels])];
  const packed = batches.flatMap((batch) => packRows(batch, paddedSizeOf, gap));

  const places = new Map<Uint8Array, Place>();
  for (const [page, { rects }] of packed.entries()) {
    for (const [pixels, padded] of rects) {
      const { width, height } = sizes.get(pixels) as Size;
      places.set(pixels, {
        page,
        x: padded.x + (padded.width - width) / 2,
        y: padded.y + (padded.height - height) / 2,
      });
    }
  }
  return {
    pages: packed.map((page) => fillPage(page, sizes, places)),
    frames: file.frames.map((frame, index) => frameOf(file, frame, String(index), places.get(frame.pixels))),
  };
}

/** The page and the top left corner of a frame's pixels, without the margin. */
interface Place {
  readonly page: number;
  readonly x: number;
  readonly y: number;
}

function fillPage(
  { width, height, rects }: PackedPage<Uint8Array>,
  sizes: ReadonlyMap<Uint8Array, Size>,
  places: ReadonlyMap<Uint8Array, Place>,
): PixelSource {
  const page = new Uint8Array(width * height * 4);
  for (const pixels of rects.keys()) {
    const { x, y } = places.get(pixels) as Place;
    const stride = (sizes.get(pixels) as Size).width * 4;
    // A texture's bottom row comes first.
    for (let at = 0, row = height - 1 - y; at < pixels.length; at += stride, row--)
      page.set(pixels.subarray(at, at + stride), (row * width + x) * 4);
  }
  return { width, height, pixels: page };
}

function frameOf(canvas: Size, { rect, duration }: AsepriteFrameData, name: string, place?: Place): AtlasFrameData {
  const kept = place ? withMargin(rect, canvas) : rect;
  const size = { width: kept.width, height: kept.height };
  return {
    name,
    aliases: [],
    page: place?.page ?? 0,
    rect: { x: (place?.x ?? 0) + kept.x - rect.x, y: (place?.y ?? 0) + kept.y - rect.y, ...size },
    rotated: false,
    size,
    sourceSize: { width: canvas.width, height: canvas.height },
    trim: { x: kept.x, y: kept.y },
    pivot: null,
    duration,
    triangles: null,
  };
}

function withMargin(rect: RectLike, canvas: Size): RectLike {
  const [x, y] = [Math.max(rect.x - MARGIN, 0), Math.max(rect.y - MARGIN, 0)];
  const width = Math.min(rect.x + rect.width + MARGIN, canvas.width) - x;
  return { x, y, width, height: Math.min(rect.y + rect.height + MARGIN, canvas.height) - y };
}
