export { type AssetSchema, type AssetSchemaOptions, defineAssetSchema } from './asset-schema.js';
export { defineSchema } from './define-schema.js';
export type { Json } from './json.js';
export { nodeSchema } from './node-schema.js';
export { property } from './property.js';
export type { Converter, Property, PropertyOptions } from './property-types.js';
export type { CreateContext, Schema, SchemaList, SchemaOptions } from './schema.js';
