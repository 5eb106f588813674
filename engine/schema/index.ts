export { type AssetSchema, type AssetSchemaOptions, defineAssetSchema } from './asset-schema.js';
export { defineSchema } from './define-schema.js';
export { nodeSchema } from './node-schema.js';
export { property } from './property.js';
export type { Property } from './property-types.js';
export type { CreateContext, Schema, SchemaList, SchemaOptions } from './schema.js';
