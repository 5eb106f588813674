import { describe } from '../checks/checks.js';
import { FormatError } from '../formats/common/format-error.js';
import { resolveUrl } from '../formats/common/paths.js';
import { Texture, type TextureOptions } from '../gl/texture.js';
import { TextureRegion } from '../gl/texture-region.js';
import { loadReferenced } from './alternatives.js';
import { type Asset, type AssetSource, finalAddressOf } from './asset.js';
import type { Atlas } from './atlas.js';
import { copyRegion } from './canvas-images.js';
import { type ImageAssetOptions, type ImageOverride, ImageOverrides } from './image-options.js';
import { isAsset } from './is-asset.js';
import { samplingOf, textureAsset, textureFor } from './texture-asset.js';
import { stemOf } from './urls.js';

/** Loads the images that an asset's files refer to, or the overrides that the asset's options give for them. */
export class ImageLoader {
  readonly sampling: TextureOptions;
  readonly overrides: ImageOverrides;

  /** @param extraKeys The names of the asset's other options. */
  constructor(
    private readonly call: string,
    options: ImageAssetOptions,
    extraKeys: readonly string[] = [],
  ) {
    this.sampling = samplingOf(call, options, [...extraKeys, 'image', 'imageFolder']);
    this.overrides = new ImageOverrides(call, options);
  }

  /** Returns the key under which equal assets share a value. An asset with overrides has no key. */
  cacheKey(kind: string): string | undefined {
    return this.overrides.isEmpty ? `${kind} ${JSON.stringify(this.sampling)}` : undefined;
  }

  /** Returns a parser's arguments: a file's bytes, and the URL that the paths inside the file are relative to. */
  async read(source: AssetSource, file = source.address): Promise<[bytes: Uint8Array, address: string]> {
    const bytes = await source.bytes(file);
    const address = finalAddressOf(source, file);
    // A file that a bundler has inlined has no folder to find its images in. It needs none if overrides supply them.
    return [bytes, !this.overrides.isEmpty && stemOf(address) === undefined ? '' : address];
  }

  /** Loads a texture for every image that the asset's own file refers to. */
  async loadAll(source: AssetSource, addresses: readonly string[]): Promise<Texture[]> {
    const { inOrder } = this.overrides;
    if (inOrder.length > 0 && inOrder.length !== addresses.length)
      throw new Error(
        `it has ${addresses.length} image${addresses.length === 1 ? '' : 's'}, but "image" gives ${inOrder.length}. Give one for each, or give them by name.`,
      );
    return Promise.all(addresses.map((address, index) => this.load(source, address, inOrder[index])));
  }

  async load(source: AssetSource, address: string, override?: ImageOverride): Promise<Texture> {
    const given = override ?? this.overrides.find(source.resolve(address));
    const image = isAsset(given) ? await this.#loadAsset(source, given) : given;
    if (image instanceof Texture) return image;
    if (image instanceof TextureRegion) return textureFor(source, copyRegion(image), image.texture._options);
    if (image) return this.loadFile(source, source.resolve(image));
    try {
      return await loadReferenced(this.#urlOf(source, address), (url) => this.loadFile(source, url));
    } catch (error) {
      if (!(error instanceof FormatError) || this.overrides.folder) throw error;
      const remedy = ` If the image lies elsewhere, pass "imageFolder" or "image" to ${this.call}.`;
      throw new FormatError(error.address, error.reason + remedy, error.line);
    }
  }

  protected loadFile(source: AssetSource, url: string): Promise<Texture> {
    return source.load(textureAsset(url, this.sampling));
  }

  async #loadAsset(source: AssetSource, asset: Asset<unknown>): Promise<Texture | TextureRegion> {
    // The asset's path is relative to `base`, like any other override.
    const value = await source.load<unknown>({
      address: source.resolve(asset.address),
      _cacheKey: asset._cacheKey,
      _origin: asset._origin,
      read: (inner) => asset.read(inner),
    });
    if (value instanceof Texture || value instanceof TextureRegion) return value;
    const atlas = value as Partial<Atlas> | undefined;
    if (atlas?.get && atlas.names?.length) return atlas.get(atlas.names[0]);
    throw new TypeError(`the asset in "image" must give a texture or an atlas, but gave ${describe(value)}.`);
  }

  #urlOf(source: AssetSource, address: string): string {
    const url = source.resolve(address);
    if (!this.overrides.folder || url.startsWith('data:')) return url;
    const folder = source.resolve(this.overrides.folder).replace(/\/?([?#].*)?$/, '/');
    return resolveUrl(folder, `./${url.replace(/^[^?#]*\//, '')}`);
  }
}
