import { Semaphore } from '../../../assets/semaphore.js';
import type { EditorParts } from '../../editor.js';
import type { AssetFile } from '../../workspace/asset-catalog.js';
import { drawThumbnail, glOf } from './draw-thumbnail.js';

/** The longer side of a thumbnail, in pixels. */
const SIZE = 128;
/** At up to 64 kB each, these take 32 MB at most. */
const MAX_KEPT = 512;

const caches = new WeakMap<EditorParts, ThumbnailCache>();

export function thumbnailsOf(editor: EditorParts): ThumbnailCache {
  if (!caches.has(editor)) caches.set(editor, new ThumbnailCache(editor));
  return caches.get(editor) as ThumbnailCache;
}

/** Makes thumbnails a few at a time, and keeps those that were used last. */
class ThumbnailCache {
  readonly #editor: EditorParts;
  readonly #work = new Semaphore(3);
  /** The least recently used is first. */
  readonly #kept = new Map<string, ImageBitmap | undefined>();

  constructor(editor: EditorParts) {
    this.#editor = editor;
  }

  /** Resolves to undefined if the file has no picture, or if `signal` is aborted before its turn comes. */
  async get(file: AssetFile, frame: string | undefined, signal: AbortSignal): Promise<ImageBitmap | undefined> {
    const isImage = file.schemas[0].type === 'texture';
    // An atlas, a map or a prefab may depend on any file that has changed.
    const key = JSON.stringify([file.path, frame, isImage ? file.revision : this.#editor.catalog.revision.value]);
    if (this.#kept.has(key)) return this.#keep(key, this.#kept.get(key));
    return this.#work.run(async () => {
      if (this.#kept.has(key) || signal.aborted) return this.#kept.get(key);
      const source = isImage ? this.#loadImage(file) : drawThumbnail(this.#editor, file, frame);
      // A damaged file gets an icon. Its fault is reported where a scene uses it.
      const picture = await source.then((image) => image && shrink(image)).catch(() => undefined);
      return glOf(this.#editor).isContextLost() ? picture : this.#keep(key, picture);
    });
  }

  #keep(key: string, picture: ImageBitmap | undefined): ImageBitmap | undefined {
    this.#kept.delete(key);
    this.#kept.set(key, picture);
    if (this.#kept.size > MAX_KEPT) this.#kept.delete(this.#kept.keys().next().value as string);
    return picture;
  }

  /** The browser loads a plain picture, so that the editor holds no texture for each one that was seen. */
  async #loadImage({ path, revision }: AssetFile): Promise<HTMLImageElement> {
    const image = new Image();
    image.src = this.#editor.workspace.urlOf(path) + (revision > 0 ? `?v=${revision}` : '');
    await image.decode();
    return image;
  }
}

function shrink(image: HTMLImageElement | ImageData): Promise<ImageBitmap> {
  const scale = Math.min(1, SIZE / Math.max(image.width, image.height));
  const [resizeWidth, resizeHeight] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  return createImageBitmap(image, { resizeWidth, resizeHeight, resizeQuality: 'high' });
}
