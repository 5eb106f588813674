import type { GlyphCache } from './glyph-cache.js';

/**
 * A cache that fills within this many frames is too small for the text that is shown. Sharing outlasts its cause by as
 * many frames, and a text counts as changing for as many after it was set.
 */
export const SETTLE_FRAMES = 120;
/** Fewer sizes than this gain little from sharing glyphs. */
const MIN_SIZES = 32;

const byOwner = /* @__PURE__ */ new WeakMap<object, Crowding>();

/**
 * Notices when one app's changing texts have more sizes than the glyph cache holds. Each frame would then paint
 * every glyph again, so those texts share the glyphs of a few sizes instead.
 */
export class Crowding {
  frame = 0;
  #cacheId = -1;
  #cacheSince = 0;
  /** The last frames in which the cache counts as crowded, and in which changing texts share glyphs. */
  #crowdedUntil = -1;
  #sharingUntil = -1;
  /** How many sizes of changing text are too many for one frame. */
  #limit = MIN_SIZES;
  /** The sizes of the changing texts that this frame has drawn, up to the limit. */
  readonly #sizes = new Set<string>();

  /** Returns the crowding of an app or a context, which is now drawing `frame`. */
  static of(owner: object, frame: number): Crowding {
    let crowding = byOwner.get(owner);
    if (!crowding) byOwner.set(owner, (crowding = new Crowding()));
    if (crowding.frame !== frame && crowding.#sizes.size > 0) crowding.#sizes.clear();
    crowding.frame = frame;
    return crowding;
  }

  /** Whether a cache has lately filled too soon. Call it for each cache that a text is about to be painted into. */
  isCrowded({ id, strikesBefore }: GlyphCache): boolean {
    const { frame } = this;
    if (id !== this.#cacheId) {
      if (id === this.#cacheId + 1 && frame - this.#cacheSince <= SETTLE_FRAMES && strikesBefore >= MIN_SIZES) {
        // A size has up to three strikes, and its texts are still to meet some of their glyphs.
        if (frame > this.#crowdedUntil) this.#limit = Math.max(MIN_SIZES, strikesBefore >> 3);
        this.#crowdedUntil = frame + SETTLE_FRAMES;
      }
      this.#cacheId = id;
      this.#cacheSince = frame;
    }
    return frame <= this.#crowdedUntil;
  }

  /** Counts the size of a changing text in a crowded cache, and returns whether the text must share glyphs. */
  mustShare(sizeKey: string): boolean {
    const sizes = this.#sizes;
    if (sizes.size >= this.#limit || sizes.add(sizeKey).size >= this.#limit)
      this.#crowdedUntil = this.#sharingUntil = this.frame + SETTLE_FRAMES;
    return this.frame <= this.#sharingUntil;
  }
}
