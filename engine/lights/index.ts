export { AmbientLight } from './ambient-light.js';
export { ColliderOccluder, type ColliderOccluderOptions } from './collider-occluder.js';
export { DirectionalLight, type DirectionalLightOptions } from './directional-light.js';
export { Light, type LightOptions } from './light.js';
export { Occluder, type OccluderOptions } from './occluder.js';
export { PointLight, type PointLightOptions } from './point-light.js';
export { SpotLight, type SpotLightOptions } from './spot-light.js';
export { TileMapOccluder, type TileMapOccluderOptions } from './tile-map-occluder.js';
export { addTileOccluder, type TileOccluder, type TileOccluderOptions } from './tile-occluder.js';
