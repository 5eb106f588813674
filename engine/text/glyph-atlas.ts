import { DynamicTexture, type Patch } from '../gl/dynamic-texture.js';
import { TextureRegion } from '../gl/texture-region.js';

const PAGE_SIDE = 1024;
/** The atlas's capacity in pixels, which is 32 MB of RGBA. */
const MAX_PIXELS = 8 * PAGE_SIDE * PAGE_SIDE;

/** A row of a page in shelf packing, filled from the left. */
interface Shelf {
  readonly page: DynamicTexture;
  readonly y: number;
  readonly height: number;
  x: number;
}

/** Packs glyph images into pages. No image is ever overwritten, so a region stays valid while anything holds it. */
export class GlyphAtlas {
  readonly #pages: DynamicTexture[] = [];
  readonly #shelves: Shelf[] = [];
  /** The page that new shelves go on. `#top` is the height that its shelves already take. */
  #currentPage: DynamicTexture | undefined;
  #top = 0;
  #pixels = 0;

  /** Whether the atlas has allocated its last page. */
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
    if (!this.#currentPage || this.#top + rounded > PAGE_SIDE) {
      this.#currentPage = this.#addPage(PAGE_SIDE, PAGE_SIDE);
      this.#top = 0;
    }
    const shelf = { page: this.#currentPage, x: 0, y: this.#top, height: rounded };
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
