export { parseAtlas } from './atlas.js';
export type { AtlasClipData, AtlasData, AtlasFrameData, AtlasPageData, AtlasSliceData } from './atlas-data.js';
export { parseBitmapFont } from './bitmap-font.js';
export type { BitmapFontData, GlyphData } from './font-data.js';
export { FormatError } from './format-error.js';
export type { EmbeddedImage, ImageInfo } from './image-data.js';
export { readImageInfo } from './image-info.js';
export { parseJson } from './json.js';
export { FORMAT_LIMITS } from './limits.js';
export type { ParticleData, Varied, VariedColor } from './particle-data.js';
export { parseParticles } from './particles.js';
export { resolvePath } from './paths.js';
export type { FileContent } from './text.js';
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
} from './tiled-data.js';
export { parseTiledMap, parseTiledMapAsync } from './tiled-map.js';
