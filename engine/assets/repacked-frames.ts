import type { AtlasFrameData } from '../formats/atlas/atlas-data.js';
import type { Texture } from '../gl/texture.js';
import type { TextureSource } from '../gl/texture-source.js';
import type { RectLike } from '../math/rect.js';
import { toCanvasImage } from './canvas-images.js';
import { packRows } from './row-packer.js';

/** A frame's rectangle in a texture, measured from the top left. */
export interface FrameLocation {
  readonly texture: Texture;
  readonly rect: Readonly<RectLike>;
}

const GAP = 2;

/**
 * Whether a frame cannot be drawn from its sheet. Polygon packing lets the rectangles of frames overlap, so a quad would
 * show parts of a neighbour. And a `TextureRegion` can undo only one clockwise quarter turn.
 */
export function needsRepacking({ triangles, quarterTurns = 0 }: AtlasFrameData): boolean {
  return triangles !== null || quarterTurns > 1;
}

/**
 * Copies frames onto new pages, each in a rectangle of its own. A polygon is clipped to its outline. A frame with two or
 * three quarter turns gets a half turn, which leaves it with none or one.
 */
export function repackFrames(
  frames: readonly AtlasFrameData[],
  sheets: readonly Texture[],
  makeTexture: (source: TextureSource) => Texture,
): Map<AtlasFrameData, FrameLocation> {
  const locations = new Map<AtlasFrameData, FrameLocation>();
  for (const { width, height, rects } of packRows(frames, ({ rect }) => rect, GAP)) {
    const texture = makeTexture({ width, height, paint: (context) => paintPage(context, rects, sheets) });
    for (const [frame, rect] of rects) locations.set(frame, { texture, rect });
  }
  return locations;
}

function paintPage(
  context: OffscreenCanvasRenderingContext2D,
  page: ReadonlyMap<AtlasFrameData, RectLike>,
  sheets: readonly Texture[],
): void {
  const images: CanvasImageSource[] = [];
  for (const [frame, destination] of page) {
    const { x, y, width, height } = frame.rect;
    const sheet = sheets[frame.page];
    images[frame.page] ??= toCanvasImage(sheet._content.source);
    context.save();
    if (frame.triangles) context.translate(destination.x - x, destination.y - y);
    else context.transform(-1, 0, 0, -1, destination.x + x + width, destination.y + y + height);
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    if (frame.triangles) context.clip(outlineOf(frame));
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
