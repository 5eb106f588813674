import { checkBoolean, checkPositive } from '../checks/checks.js';
import { parseAtlas } from '../formats/atlas/atlas.js';
import type { AtlasData } from '../formats/atlas/atlas-data.js';
import { FormatError } from '../formats/common/format-error.js';
import { resolvePath, withExtension } from '../formats/common/paths.js';
import type { Texture } from '../gl/texture.js';
import type { TextureSource } from '../gl/texture-source.js';
import { loadReferenced } from './alternatives.js';
import { type Asset, type AssetAddress, type AssetSource, checkAddress } from './asset.js';
import { ATLAS_FRAMES, Atlas } from './atlas.js';
import { regionsOf } from './atlas-regions.js';
import { ImageLoader } from './image-loader.js';
import type { ImageAssetOptions } from './image-options.js';
import { toStraightAlpha } from './premultiplied-page.js';
import { type TextureAssetOptions, textureFor } from './texture-asset.js';

/** Options for `atlasAsset`. */
export interface AtlasAssetOptions extends TextureAssetOptions, ImageAssetOptions {
  /** Whether the images' colours are already multiplied by their alpha. By default a libGDX page's `pma` decides. */
  premultiplied?: boolean;
}

/** One file of an atlas, with its URL after any redirects. */
interface PackFile {
  readonly address: string;
  readonly data: AtlasData;
}

const MAX_PACKS = 256;

/**
 * A sprite sheet's data file, with its images and its linked packs: TexturePacker or Aseprite JSON, a cocos2d plist,
 * Starling or Kenney XML, or a libGDX or Spine atlas.
 */
export function atlasAsset(address: AssetAddress, options: AtlasAssetOptions = {}): Asset<Atlas> {
  const images = new ImageLoader('atlasAsset', options, ['resolution', 'premultiplied']);
  const resolution = checkPositive('atlasAsset: resolution', options.resolution ?? 1);
  const { premultiplied } = options;
  if (premultiplied !== undefined) checkBoolean('atlasAsset: premultiplied', premultiplied);
  return {
    address: checkAddress('atlasAsset', address),
    _cacheKey: images.cacheKey(`atlas ${resolution} ${premultiplied}`),
    _origin: { type: 'atlas', options, frames: ATLAS_FRAMES },
    async read(source) {
      const packs = (await readPacks(source, images)).map(async (pack, index) => {
        const makeTexture = (image: TextureSource): Texture => textureFor(source, image, images.sampling);
        const pages = (await loadPages(source, images, pack, index === 0)).map((page, at) =>
          (premultiplied ?? pack.data.pages[at].premultiplied)
            ? textureFor(source, toStraightAlpha(source, page), page._options)
            : page,
        );
        const regions = regionsOf({ ...pack, pages, resolution, makeTexture });
        return { data: pack.data, regions };
      });
      return new Atlas(await Promise.all(packs), resolution);
    },
  };
}

async function loadPages(
  source: AssetSource,
  images: ImageLoader,
  pack: PackFile,
  isFirst: boolean,
): Promise<Texture[]> {
  const addresses = pack.data.pages.map((page) => page.address);
  try {
    // A list in `image` applies only to the pages of the first file.
    return await (isFirst
      ? images.loadAll(source, addresses)
      : Promise.all(addresses.map((page) => images.load(source, page))));
  } catch (error) {
    // Many of Kenney's files name an image that the pack does not have, and lie beside a PNG of their own name.
    if (pack.data.syntax !== 'xml') throw error;
    const beside = withExtension(pack.address, '.png');
    const isOverridden = images.overrides.inOrder.length > 0 || images.overrides.find(source.resolve(addresses[0]));
    if (beside === addresses[0] || isOverridden) throw error;
    return [await images.load(source, beside).catch(() => Promise.reject(error))];
  }
}

/** Reads the atlas file and the files that it links to. The order does not depend on which arrives first. */
async function readPacks(source: AssetSource, images: ImageLoader): Promise<PackFile[]> {
  const readPack = async (file: string): Promise<PackFile> => {
    const [bytes, address] = await images.read(source, file);
    return { address: address || file, data: parseAtlas(bytes, address) };
  };
  const packs = [await readPack(source.address)];
  // Linked packs may name the first file without the manifest's query, or with a query of their own.
  const seen = new Set([source.address, packs[0].address].map((file) => file.replace(/[?#].*/, '')));
  for (let batch = [...packs]; batch.length > 0; ) {
    const linked = batch.flatMap(({ address, data }) => data.relatedPacks.map((name) => resolvePath(address, name)));
    const wanted = [...new Set(linked)].filter((file) => !seen.has(file) && !seen.has(file.replace(/%3F[^/]*$/, '')));
    if (packs.length + wanted.length > MAX_PACKS)
      throw new FormatError(source.address, `it links over ${MAX_PACKS} packs. Use larger pages.`);
    batch = await Promise.all(wanted.map((file) => loadReferenced(file, readPack)));
    for (const file of [...wanted, ...batch.map((pack) => pack.address)]) seen.add(file);
    packs.push(...batch);
  }
  return packs;
}
