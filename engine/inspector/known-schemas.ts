import { classSchemasOf } from '../diagnostics/replay/edit-schemas.js';
import { ownValue } from '../schema/json.js';
import type { Schema, SchemaList } from '../schema/schema.js';
import { SchemaSet } from '../schema/schema-set.js';

/** The user's schemas and the built-in ones. The user's go first, for a class and for a type name. */
export class KnownSchemas {
  /** The schemas that were listed, by type. */
  readonly byType: ReadonlyMap<string, Schema>;
  /** Those, and their bases. */
  readonly all: readonly Schema[];
  readonly #builtIn: readonly Schema[];

  constructor(own: SchemaList, builtIn: SchemaList) {
    const { byType } = new SchemaSet('Inspector', own);
    for (const schema of builtIn)
      if (schema.role !== 'asset' && !byType.has(schema.type)) byType.set(schema.type, schema);
    this.byType = byType;
    this.all = classSchemasOf([...byType.values()]);
    this.#builtIn = classSchemasOf(builtIn);
  }

  /** The schema of an instance's class, or else of its nearest base class that has one. */
  of(instance: object): Schema | undefined {
    for (let each: unknown = Object.getPrototypeOf(instance); each; each = Object.getPrototypeOf(each)) {
      const schema = this.all.find(({ class: kind }) => kind.prototype === each);
      if (schema) return schema;
    }
    return undefined;
  }

  /** Whether the schema writes this value by assigning it to the member of the same name. */
  isAssigned({ set }: Schema, key: string, value: unknown): boolean {
    if (!ownValue(set, key)) return true;
    // The built-in setters of a size do more than that only to unset it.
    const isSize = (key === 'width' || key === 'height') && typeof value === 'number';
    return isSize && this.#builtIn.some((schema) => schema.set[key] === set[key]);
  }
}
