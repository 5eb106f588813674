import type { RectLike } from '../math/rect.js';
import type { Size } from '../math/vector.js';

/** One texture's worth of items, each with its rectangle from the top left. */
export interface PackedPage<Item> extends Size {
  readonly rects: Map<Item, RectLike>;
}

/** The side of a page in pixels. Every WebGL2 device supports a texture of this size. */
export const PAGE_SIDE = 2048;

/** Packs items into rows, from the tallest item to the shortest, with `gap` pixels between them. */
export function packRows<Item>(items: readonly Item[], sizeOf: (item: Item) => Size, gap: number): PackedPage<Item>[] {
  const pages: { width: number; height: number; rects: Map<Item, RectLike> }[] = [];
  let [x, y, nextRow] = [Infinity, 0, Infinity];
  for (const item of items.toSorted((a, b) => sizeOf(b).height - sizeOf(a).height)) {
    const { width, height } = sizeOf(item);
    if (x + width > PAGE_SIDE) {
      const isFull = nextRow + height > PAGE_SIDE;
      if (isFull) pages.push({ width: 0, height: 0, rects: new Map() });
      [x, y] = [0, isFull ? 0 : nextRow];
      nextRow = y + Math.ceil(height) + gap;
    }
    const page = pages[pages.length - 1];
    page.rects.set(item, { x, y, width, height });
    page.width = Math.max(page.width, Math.ceil(x + width));
    page.height = Math.max(page.height, Math.ceil(y + height));
    x += Math.ceil(width) + gap;
  }
  return pages;
}
