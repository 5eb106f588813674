import type { Asset, AssetAddress, AssetSource } from '../assets/asset.js';
import type { Atlas } from '../assets/atlas.js';
import { copyRegion } from '../assets/canvas-images.js';
import { ImageLoader } from '../assets/image-loader.js';
import type { ImageAssetOptions } from '../assets/image-options.js';
import { textureFor } from '../assets/texture-asset.js';
import { checkFunction } from '../checks/checks.js';
import type { LdtkData, LdtkFieldData, LdtkTileRect, LdtkTilesetData } from '../formats/ldtk/ldtk-data.js';
import type { Texture } from '../gl/texture.js';
import type { LevelContent } from './maps/level-builder.js';
import type { FullLevel } from './maps/level-data.js';

/** The function that makes the asset of an Aseprite file. It is passed in, so that other bundles do not hold it. */
type AsepriteAssetFactory = (address: AssetAddress) => Asset<Atlas>;

/** Loads the images that a project's levels use. */
export class LdtkImages extends ImageLoader {
  readonly #aseprite: AsepriteAssetFactory | undefined;

  constructor(options: ImageAssetOptions & { aseprite?: AsepriteAssetFactory }) {
    super('ldtkAsset', options, ['aseprite', 'preload']);
    this.#aseprite =
      options.aseprite === undefined ? undefined : checkFunction('ldtkAsset: aseprite', options.aseprite);
  }

  /** Loads the tilesets that the levels use or that `image` names, and the levels' backgrounds. */
  async loadFor(
    source: AssetSource,
    project: LdtkData,
    levels: readonly FullLevel[],
  ): Promise<Omit<LevelContent, 'data'>> {
    const used = new Set(levels.flatMap(tilesetsUsedBy));
    const sheets = new Map<LdtkTilesetData, string>();
    for (const tileset of project.tilesets) {
      // A tileset with no file, such as LDtk's icons, can be given an image by its identifier.
      const address = tileset.address ?? tileset.name;
      const isNamed = this.overrides.find(source.resolve(address)) !== undefined;
      if (isNamed || (tileset.address !== null && used.has(tileset.name))) sheets.set(tileset, address);
    }
    // A list in `image` has an entry for each of the project's images, whichever levels are loaded.
    const isListed = this.overrides.inOrder.length > 0;
    const addresses = isListed
      ? imagesOf(
          project.tilesets.map(({ address }) => address),
          project.worlds.flatMap((world) => world.levels),
        )
      : imagesOf([...sheets.values()], levels);
    const textures = await this.loadAll(source, addresses);
    return { sheets, textures: new Map(addresses.map((address, index) => [address, textures[index]])) };
  }

  /** As in LDtk, an Aseprite file shows its first frame. */
  protected override async loadFile(source: AssetSource, url: string): Promise<Texture> {
    const path = url.replace(/[?#].*/, '');
    if (!/\.ase(prite)?$/i.test(path)) return super.loadFile(source, url);
    if (!this.#aseprite)
      throw new Error(
        `it uses the Aseprite file ${path}. Pass { aseprite: asepriteAsset } to ldtkAsset, or name a PNG for it in "image".`,
      );
    const atlas = await source.load(this.#aseprite(url));
    return textureFor(source, copyRegion(atlas.get(atlas.names[0])), this.sampling);
  }
}

function imagesOf(sheets: readonly (string | null)[], levels: readonly Pick<FullLevel, 'backgroundImage'>[]): string[] {
  const backgrounds = levels.map(({ backgroundImage }) => backgroundImage?.address ?? null);
  return [...new Set([...sheets, ...backgrounds])].filter((address) => address !== null);
}

/** The names of the tilesets that a level's layers, entities and fields refer to. */
function tilesetsUsedBy({ layers, fields }: FullLevel): (string | undefined)[] {
  const inFields = (all: ReadonlyMap<string, LdtkFieldData>): (string | undefined)[] =>
    [...all.values()]
      .flatMap(({ kind, value }) => (kind === 'tile' ? value : []))
      .map((rect) => (rect as LdtkTileRect | null)?.tileset);
  const entities = layers.flatMap((layer) => layer.entities);
  return [
    ...layers.map(({ tileset }) => tileset?.name),
    ...entities.flatMap((entity) => [entity.tile?.tileset, ...inFields(entity.fields)]),
    ...inFields(fields),
  ];
}
