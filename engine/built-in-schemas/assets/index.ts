export { asepriteAssetSchema } from './aseprite.js';
export { atlasAssetSchema } from './atlas.js';
export { bitmapFontAssetSchema } from './bitmap-font.js';
export { distanceFieldFontAssetSchema } from './distance-field-font.js';
export { fontProperty } from './font-property.js';
export { textureAssetSchema } from './texture.js';
export { textureProperty } from './texture-property.js';
export { webFontAssetSchema } from './web-font.js';
