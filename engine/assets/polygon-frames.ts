import type { AtlasFrameData } from '../formats/atlas/atlas-data.js';
import type { Texture } from '../gl/texture.js';
import type { TextureSource } from '../gl/texture-source.js';
import type { RectLike } from '../math/rect.js';
import { toCanvasImage } from './canvas-images.js';

/** A frame's rectangle in a texture, measured from the top left. */
export interface FrameLocation {
  readonly texture: Texture;
  readonly rect: Readonly<RectLike>;
}

/** The side of a page in pixels. Every WebGL2 device supports a texture of this size. */
const PAGE_SIDE = 2048;
const GAP = 2;

/**
 * Copies polygon-packed frames onto new pages, each clipped to its outline and in a rectangle of its own. Polygon
 * packing lets the rectangles of frames overlap, so a quad would otherwise show parts of a neighbour.
 */
export function repackPolygonFrames(
  frames: readonly AtlasFrameData[],
  sheets: readonly Texture[],
  makeTexture: (source: TextureSource) => Texture,
): Map<AtlasFrameData, FrameLocation> {
  const locations = new Map<AtlasFrameData, FrameLocation>();
  for (const page of packRows(frames)) {
    let [width, height] = [0, 0];
    for (const rect of page.values()) {
      width = Math.max(width, Math.ceil(rect.x + rect.width));
      height = Math.max(height, Math.ceil(rect.y + rect.height));
    }
    const texture = makeTexture({ width, height, paint: (context) => paintPage(context, page, sheets) });
    for (const [frame, rect] of page) locations.set(frame, { texture, rect });
  }
  return locations;
}

/** Packs the frames into rows, from the tallest frame to the shortest. */
function packRows(frames: readonly AtlasFrameData[]): Map<AtlasFrameData, RectLike>[] {
  const pages: Map<AtlasFrameData, RectLike>[] = [];
  let [x, y, nextRow] = [Infinity, 0, Infinity];
  for (const frame of frames.toSorted((a, b) => b.rect.height - a.rect.height)) {
    const { width, height } = frame.rect;
    if (x + width > PAGE_SIDE) {
      const isFull = nextRow + height > PAGE_SIDE;
      if (isFull) pages.push(new Map());
      [x, y] = [0, isFull ? 0 : nextRow];
      nextRow = y + Math.ceil(height) + GAP;
    }
    pages[pages.length - 1].set(frame, { x, y, width, height });
    x += Math.ceil(width) + GAP;
  }
  return pages;
}

function paintPage(
  context: OffscreenCanvasRenderingContext2D,
  page: ReadonlyMap<AtlasFrameData, RectLike>,
  sheets: readonly Texture[],
): void {
  const images = sheets.map((sheet) => toCanvasImage(sheet._content.source));
  for (const [frame, destination] of page) {
    const { x, y, width, height } = frame.rect;
    const sheet = sheets[frame.page];
    context.save();
    context.translate(destination.x - x, destination.y - y);
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    context.clip(outlineOf(frame));
    context.drawImage(images[frame.page], 0, 0, sheet.width, sheet.height);
    context.restore();
  }
}

/** Returns a frame's outline. All triangles get the same winding, so that their shared edges leave no seam. */
function outlineOf({ triangles }: AtlasFrameData): Path2D {
  const path = new Path2D();
  for (let at = 0; triangles && at + 2 < triangles.length; at += 3) {
    const [a, b, c] = triangles.slice(at, at + 3);
    const isClockwise = (b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x);
    path.moveTo(a.x, a.y);
    for (const { x, y } of isClockwise ? [b, c] : [c, b]) path.lineTo(x, y);
    path.closePath();
  }
  return path;
}
