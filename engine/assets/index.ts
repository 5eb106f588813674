export { type AsepriteAssetOptions, asepriteAsset } from './aseprite-asset.js';
export {
  type Asset,
  type AssetAddress,
  type AssetSource,
  customAsset,
  finalAddressOf,
  type Loaded,
  type Manifest,
} from './asset.js';
export { AssetError } from './asset-error.js';
export type { Atlas } from './atlas.js';
export { type AtlasAssetOptions, atlasAsset } from './atlas-asset.js';
export type { AtlasClip, AtlasClipOptions } from './atlas-clip.js';
export { bitmapFontAsset } from './bitmap-font-asset.js';
export { withColorKey } from './color-key.js';
export { bytesAsset, jsonAsset, textAsset } from './data-assets.js';
export { type DistanceFieldFontAssetOptions, distanceFieldFontAsset } from './distance-field-font-asset.js';
export type { ImageAssetOptions, ImageOverride } from './image-options.js';
export { type AssetLoader, type LoadOptions, loaderOf } from './loader.js';
export type { Loading } from './loading.js';
export { LoadingLayer, type LoadingLayerOptions } from './loading-layer.js';
export { type LoadedParticles, type ParticlesAssetOptions, particlesAsset } from './particles-asset.js';
export type { SettingsProblem, SettingsStorage } from './settings-file.js';
export { SettingsStore, type SettingsStoreOptions } from './settings-store.js';
export { soundAsset } from './sound-asset.js';
export { streamedSoundAsset } from './streamed-sound-asset.js';
export { type TextureAssetOptions, textureAsset } from './texture-asset.js';
export { type LoadedTileMap, tileMapAsset } from './tile-map-asset.js';
export { type WebFontAssetOptions, webFontAsset } from './web-font-asset.js';
