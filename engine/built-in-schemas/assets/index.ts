export { atlasAssetSchema } from './atlas.js';
export { textureAssetSchema } from './texture.js';
export { textureProperty } from './texture-property.js';
