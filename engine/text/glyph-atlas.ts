import { DynamicTexture, type Patch } from '../gl/dynamic-texture.js';
import { TextureRegion } from '../gl/texture-region.js';

const PAGE_SIDE = 1024;
/** 32 MB of RGBA. */
const MAX_PIXELS = 8 * PAGE_SIDE * PAGE_SIDE;

/** A strip across a page, filled from the left. */
interface Shelf {
  readonly page: DynamicTexture;
  readonly y: number;
  readonly height: number;
  x: number;
}

/** Packs pictures into pages. It never overwrites one, so a region stays right for as long as anything holds it. */
export class GlyphAtlas {
  readonly #pages: DynamicTexture[] = [];
  readonly #shelves: Shelf[] = [];
  /** The page that new shelves go on, and how much of its height they have taken. */
  #open: DynamicTexture | undefined;
  #top = 0;
  #pixels = 0;

  /** Whether it has taken its last page. */
  get isFull(): boolean {
    return this.#pixels >= MAX_PIXELS;
  }

  add(patch: Patch): TextureRegion {
    const { width, height } = patch;
    const shelf = this.#shelfFor(width, height);
    const { page, x, y } = shelf;
    page.write(x, y, patch);
    shelf.x += width;
    return new TextureRegion(page, { x, y, width, height });
  }

  /** Frees the pages' GL objects. */
  dispose(): void {
    for (const page of this.#pages) page.dispose();
  }

  #shelfFor(width: number, height: number): Shelf {
    if (Math.max(width, height) > PAGE_SIDE) return { page: this.#addPage(width, height), x: 0, y: 0, height };
    const isSnug = (shelf: Shelf): boolean => height <= shelf.height && shelf.height <= 1.5 * height + 8;
    const found = this.#shelves.find((shelf) => shelf.x + width <= PAGE_SIDE && isSnug(shelf));
    if (found) return found;

    const rounded = Math.ceil(height / 8) * 8;
    if (!this.#open || this.#top + rounded > PAGE_SIDE) {
      this.#open = this.#addPage(PAGE_SIDE, PAGE_SIDE);
      this.#top = 0;
    }
    const shelf = { page: this.#open, x: 0, y: this.#top, height: rounded };
    this.#top += rounded;
    this.#shelves.push(shelf);
    return shelf;
  }

  #addPage(width: number, height: number): DynamicTexture {
    const page = new DynamicTexture(width, height);
    this.#pages.push(page);
    this.#pixels += width * height;
    return page;
  }
}
