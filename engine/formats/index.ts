export { parseAseprite } from './aseprite/aseprite.js';
export type { AsepriteData, AsepriteFrameData, AsepriteLayerData, AsepriteOptions } from './aseprite/aseprite-data.js';
export { parseAtlas } from './atlas/atlas.js';
export type { AtlasClipData, AtlasData, AtlasFrameData, AtlasPageData, AtlasSliceData } from './atlas/atlas-data.js';
export { FormatError } from './common/format-error.js';
export { parseJson } from './common/json.js';
export { FORMAT_LIMITS } from './common/limits.js';
export { resolvePath } from './common/paths.js';
export type { FileContent } from './common/text.js';
export { parseBitmapFont } from './font/bitmap-font.js';
export type { BitmapFontData, DistanceFieldData, DistanceFieldType, GlyphData } from './font/font-data.js';
export type { EmbeddedImage, ImageInfo } from './image/image-data.js';
export { readImageInfo } from './image/image-info.js';
export { parseLdtk, parseLdtkAsync } from './ldtk/ldtk.js';
export type {
  LdtkData,
  LdtkDirection,
  LdtkEntityData,
  LdtkFieldData,
  LdtkLayerData,
  LdtkLevelData,
  LdtkPoint,
  LdtkReferenceData,
  LdtkTileData,
  LdtkTileRect,
  LdtkTilesetData,
  LdtkValue,
  LdtkWorldData,
} from './ldtk/ldtk-data.js';
export type { ParticleData, Varied, VariedColor } from './particles/particle-data.js';
export { parseParticles } from './particles/particles.js';
export type {
  TiledChunkData,
  TiledImageData,
  TiledLayerData,
  TiledMapData,
  TiledObjectData,
  TiledProperties,
  TiledTileData,
  TiledValue,
  TilesetData,
} from './tiled/tiled-data.js';
export { parseTiledMap, parseTiledMapAsync } from './tiled/tiled-map.js';
export { parseTiledWorld, type TiledWorldData, type TiledWorldMapData } from './tiled/tiled-world.js';
