import type { AtlasFrameData } from '../formats/atlas/atlas-data.js';
import type { Texture } from '../gl/texture.js';
import type { TextureSource } from '../gl/texture-source.js';
import type { RectLike } from '../math/rect.js';
import { drawSource } from './draw-source.js';

/** Where a frame lies in a texture, from the top left. */
export interface Placed {
  readonly texture: Texture;
  readonly rect: Readonly<RectLike>;
}

/** Pixels. Every WebGL2 device can hold a texture this large. */
const PAGE_SIDE = 2048;
const GAP = 2;

/**
 * Polygon packing lets the rectangles of frames overlap, so a quad would show bits of a neighbour. This copies each
 * such frame, clipped to its outline, onto new pages where it has its rectangle to itself.
 */
export function cutOut(
  frames: readonly AtlasFrameData[],
  sheets: readonly Texture[],
  makeTexture: (source: TextureSource) => Texture,
): Map<AtlasFrameData, Placed> {
  const places = new Map<AtlasFrameData, Placed>();
  for (const page of arrange(frames)) {
    let [width, height] = [0, 0];
    for (const rect of page.values()) {
      width = Math.max(width, Math.ceil(rect.x + rect.width));
      height = Math.max(height, Math.ceil(rect.y + rect.height));
    }
    const texture = makeTexture({ width, height, paint: (context) => paintPage(context, page, sheets) });
    for (const [frame, rect] of page) places.set(frame, { texture, rect });
  }
  return places;
}

/** Fills rows from the tallest frame to the shortest. */
function arrange(frames: readonly AtlasFrameData[]): Map<AtlasFrameData, RectLike>[] {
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
  const images = sheets.map((sheet) => drawSource(sheet._content.source));
  for (const [frame, place] of page) {
    const { x, y, width, height } = frame.rect;
    const sheet = sheets[frame.page];
    context.save();
    context.translate(place.x - x, place.y - y);
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    context.clip(outlineOf(frame));
    context.drawImage(images[frame.page], 0, 0, sheet.width, sheet.height);
    context.restore();
  }
}

/** The triangles all wind one way, so that the edges which they share leave no seam. */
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
