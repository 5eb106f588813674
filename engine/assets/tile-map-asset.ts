import type { TiledMapData } from '../formats/tiled/tiled-data.js';
import { TiledFiles } from '../formats/tiled/tiled-files.js';
import { TiledReader } from '../formats/tiled/tiled-reader.js';
import type { Texture } from '../gl/texture.js';
import { loadReferenced } from './alternatives.js';
import { type Asset, type AssetAddress, checkAddress } from './asset.js';
import { ImageLoader } from './image-loader.js';
import type { ImageAssetOptions } from './image-options.js';

/** A loaded map, which is the argument of `new TileMap`. */
export interface LoadedTileMap {
  /** The map as its files describe it. */
  readonly data: TiledMapData;
  /** A texture for each URL in `data.images`. */
  readonly textures: ReadonlyMap<string, Texture>;
}

/** A Tiled map, in XML or JSON, with its tilesets, templates and images. */
export function tileMapAsset(address: AssetAddress, options: ImageAssetOptions = {}): Asset<LoadedTileMap> {
  const images = new ImageLoader('tileMapAsset', options);
  return {
    address: checkAddress('tileMapAsset', address),
    _cacheKey: images.cacheKey('map'),
    _origin: { type: 'tileMap', options },
    async read(source) {
      const files = new TiledFiles(...(await images.read(source)));
      await files.addMissing((reference) =>
        loadReferenced(source.resolve(reference), async (url) =>
          files.add(reference, ...(await images.read(source, url))),
        ),
      );
      const data = new TiledReader(files).read();
      const textures = await images.loadAll(source, data.images);
      return { data, textures: new Map(data.images.map((image, index) => [image, textures[index]])) };
    },
  };
}
