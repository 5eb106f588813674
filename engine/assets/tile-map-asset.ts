import type { TiledMapData } from '../formats/tiled/tiled-data.js';
import { TiledFiles } from '../formats/tiled/tiled-files.js';
import { TiledReader } from '../formats/tiled/tiled-reader.js';
import type { Texture } from '../gl/texture.js';
import { loadNamed } from './alternatives.js';
import { type Asset, type AssetAddress, checkAddress } from './asset.js';
import { ImageLoader } from './image-loader.js';
import type { ImageAssetOptions } from './image-options.js';

/** What `new TileMap` takes. */
export interface LoadedTileMap {
  readonly data: TiledMapData;
  /** One for each address in `data.images`. */
  readonly textures: ReadonlyMap<string, Texture>;
}

/** A Tiled map, in XML or JSON, with its tilesets, templates and images. */
export function tileMapAsset(address: AssetAddress, options: ImageAssetOptions = {}): Asset<LoadedTileMap> {
  const images = new ImageLoader('tileMapAsset', options);
  return {
    address: checkAddress('tileMapAsset', address),
    _cacheKey: images.cacheKey('map'),
    async read(source) {
      const files = new TiledFiles(...(await images.read(source)));
      await files.addMissing((named) =>
        loadNamed(source.resolve(named), async (url) => files.add(named, ...(await images.read(source, url)))),
      );
      const data = new TiledReader(files).read();
      const textures = await images.loadAll(source, data.images);
      return { data, textures: new Map(data.images.map((image, index) => [image, textures[index]])) };
    },
  };
}
