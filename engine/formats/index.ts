export type { AtlasClipData, AtlasData, AtlasFrameData, AtlasPageData, AtlasSliceData } from './atlas-data.js';
export type { BitmapFontData, GlyphData } from './font-data.js';
export { FormatError } from './format-error.js';
export type { EmbeddedImage, ImageInfo } from './image-data.js';
export type { ParticleData, Varied, VariedColor } from './particle-data.js';
export { resolvePath } from './paths.js';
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
