import { describe } from '../checks/checks.js';
import { quote } from '../formats/common/format-error.js';
import type { AssetSchema } from './asset-schema.js';
import { nodeSchema } from './node-schema.js';
import type { Property } from './property-types.js';
import type { Schema, SchemaList } from './schema.js';

/** The schemas that one call was given, and the asset schemas that their properties name. */
export class SchemaSet {
  readonly byType = new Map<string, Schema>();
  readonly assets = new Map<string, AssetSchema>();
  readonly #byClass = new Map<unknown, Schema>();

  constructor(call: string, schemas: SchemaList) {
    if (!Array.isArray(schemas))
      throw new TypeError(`${call}: schemas must be an array, such as [spriteSchema], but got ${describe(schemas)}.`);
    const add = (schema: Schema | AssetSchema): void => {
      if (typeof schema?.role !== 'string')
        throw new TypeError(`${call}: each of schemas must come from defineSchema, but got ${describe(schema)}.`);
      const known: Map<string, unknown> = schema.role === 'asset' ? this.assets : this.byType;
      if (known.get(schema.type) === schema) return;
      if (known.has(schema.type)) throw new Error(`${call}: two schemas have the type "${schema.type}". Rename one.`);
      known.set(schema.type, schema);
      if (schema.role === 'asset') return;
      if (!this.#byClass.has(schema.class)) this.#byClass.set(schema.class, schema);
      for (const each of Object.values(schema.properties).flatMap(assetSchemasOf)) add(each);
    };
    for (const schema of [nodeSchema, ...schemas]) add(schema);
  }

  /** Throws a plain error, to which the caller adds the place. */
  named(type: string, role?: Schema['role']): Schema {
    const schema = this.byType.get(type);
    if (!schema) {
      const alike = [...this.byType.keys()].find((each) => each.toLowerCase() === type.toLowerCase());
      const remedy = alike ? `Write "${alike}".` : `Add it to "schemas".${importHintOf(type)}`;
      throw new Error(`There is no schema for the type ${quote(type)}. ${remedy}`);
    }
    if (role && schema.role !== role)
      throw new Error(`The type ${quote(type)} is no ${role}. Its role is ${schema.role}.`);
    return schema;
  }

  /** The schema of exactly the instance's class. That of a base class would lose what the subclass adds. */
  of(instance: object): Schema {
    const schema = this.#byClass.get(instance.constructor);
    if (schema) return this.#checkBase(schema);
    const name = String(instance.constructor?.name);
    throw new Error(
      `There is no schema for the class ${name}. Add its schema to "schemas", or describe it with defineSchema.${importHintOf(name)}`,
    );
  }

  /** Without `extends`, a schema would lose the properties of a base class that has a schema. */
  #checkBase(schema: Schema): Schema {
    if (schema.base && schema.base !== nodeSchema) return schema;
    for (let kind = Object.getPrototypeOf(schema.class); kind; kind = Object.getPrototypeOf(kind)) {
      const base = this.#byClass.get(kind);
      if (!base || base === nodeSchema) continue;
      const lost = Object.keys(base.properties).find(
        (key) => !(key in schema.properties || key in nodeSchema.properties),
      );
      if (lost)
        throw new Error(
          `The schema "${schema.type}" would lose "${lost}" of its base class. Give it the schema of ${base.type} as "extends".`,
        );
    }
    return schema;
  }
}

/** The built-in schemas are named after their types. A list of those would add to every bundle. */
function importHintOf(name: string): string {
  const [, first, rest] = /^([A-Z])(\w{1,40}?)(?:Component)?$/.exec(name) ?? [];
  return first ? ` If it is built in, import ${first.toLowerCase()}${rest}Schema.` : '';
}

function assetSchemasOf(property: Property): readonly AssetSchema[] {
  if (property.kind === 'asset') return property.schemas;
  if ('of' in property) return assetSchemasOf(property.of);
  if (property.kind === 'record') return Object.values(property.properties).flatMap(assetSchemasOf);
  return property.kind === 'oneOf' ? Object.values(property.alternatives).flatMap(assetSchemasOf) : [];
}
