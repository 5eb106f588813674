import { describe } from '../checks/checks.js';
import { isRecord } from '../checks/is-record.js';
import { resolvePath } from '../formats/common/paths.js';
import { Texture, type TextureOptions } from '../gl/texture.js';
import { TextureRegion } from '../gl/texture-region.js';
import { type Asset, type AssetAddress, checkAddress } from './asset.js';
import type { Atlas } from './atlas.js';
import { isAsset } from './is-asset.js';
import { decodePath } from './urls.js';

/**
 * A replacement for an image that a file refers to. A path is relative to `base`. An asset that gives an `Atlas`, such as
 * `asepriteAsset`, stands for its first frame.
 */
export type ImageOverride = AssetAddress | Texture | TextureRegion | Asset<Texture | TextureRegion | Atlas>;

/** Options for an asset whose file refers to images: an atlas, a bitmap font, a tile map or particles. */
export interface ImageAssetOptions extends TextureOptions {
  /** Replaces the file's only image, all of its images in order (a list), or some of them by file name (an object). */
  image?: ImageOverride | readonly ImageOverride[] | Readonly<Record<string, ImageOverride>>;
  /** The folder that holds the images, relative to `base`. It replaces the folders that the file gives. */
  imageFolder?: AssetAddress;
}

/** @internal The validated `image` and `imageFolder` options. */
export class ImageOverrides {
  /** One override for each image, or an empty list. */
  readonly inOrder: readonly ImageOverride[] = [];
  readonly folder: AssetAddress | undefined;
  readonly #byName = new Map<string, ImageOverride>();

  constructor(call: string, { image, imageFolder }: ImageAssetOptions) {
    const check = (value: unknown): ImageOverride => checkOverride(`${call}: image`, value);
    this.folder = imageFolder === undefined ? undefined : checkAddress(`${call}: imageFolder`, imageFolder);
    if (isAsset(image) || !isRecord(image)) this.inOrder = [image ?? []].flat().map(check);
    else
      for (const [name, value] of Object.entries(image))
        this.#byName.set(decodePath(resolvePath('', name).replace(/^(\.\.\/|\/)+/, '')).normalize(), check(value));
  }

  get isEmpty(): boolean {
    return this.inOrder.length === 0 && this.#byName.size === 0 && this.folder === undefined;
  }

  /** Returns the override whose name is the longest suffix of an image's URL, in whole path segments. */
  find(url: string): ImageOverride | undefined {
    if (this.#byName.size === 0 || url.startsWith('data:')) return undefined;
    const segments = decodePath(url).normalize().split('/');
    return segments.map((_, start) => this.#byName.get(segments.slice(start).join('/'))).find(Boolean);
  }
}

function checkOverride(what: string, value: unknown): ImageOverride {
  if (value instanceof Texture || value instanceof TextureRegion || value instanceof URL) return value;
  if (isAsset(value)) return value as ImageOverride;
  if (typeof value === 'string' && value !== '') return value;
  throw new TypeError(
    `${what}: expected a path, a URL, a Texture, a TextureRegion or an asset, but got ${describe(value)}.`,
  );
}
