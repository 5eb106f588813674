import type { Application } from '../core/application.js';
import { kindOf } from '../diagnostics/replay/edit-kinds.js';
import { assignmentFaultOf, isStorable, storeValue } from '../diagnostics/replay/edit-members.js';
import type { EditTarget, RecordedEdit, ValuePath } from '../diagnostics/replay/edit-types.js';
import { makeEdit } from '../diagnostics/replay/edits.js';
import { type Json, ownValue } from '../schema/json.js';
import { LiveValue } from '../schema/live-value.js';
import type { Property } from '../schema/property-types.js';
import type { Schema } from '../schema/schema.js';
import { ValueError } from '../schema/value-error.js';
import type { KnownSchemas } from './known-schemas.js';

export interface SubjectOptions {
  readonly app: Application;
  readonly schemas: KnownSchemas;
  readonly schema: Schema;
  readonly instance: object;
  /** What an error calls the instance, as in `node.width must be a number`. */
  readonly noun: string;
  /** Where the instance is at present. */
  readonly locate: () => EditTarget;
}

/** A running instance that the panel reads and writes through its schema. Each write is a recorded edit. */
export class Subject {
  readonly #values = new Map<string, LiveValue>();

  constructor(readonly options: SubjectOptions) {}

  /** A property's value. It is read once, until `forget`. */
  read(key: string): LiveValue {
    const value = this.#values.get(key) ?? new LiveValue(this.options.schema, this.options.instance, key);
    this.#values.set(key, value);
    return value;
  }

  forget(): void {
    this.#values.clear();
  }

  /** False for a property that only `create` takes: a `readOnly` one, or one with a `get` and nowhere to be written. */
  canWrite(key: string): boolean {
    const { schema, instance } = this.options;
    if (schema.properties[key].readOnly) return false;
    return Boolean(ownValue(schema.set, key)) || !ownValue(schema.get, key) || key in instance;
  }

  /** Replaces a part of a property's stored value. Throws, and changes nothing, if the schema refuses it. */
  write(key: string, path: ValuePath, part: Json): void {
    const { app, schemas, noun } = this.options;
    this.forget();
    try {
      makeEdit(app, this.#editOf(key, path, part), schemas.all);
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      throw new Error(`${[noun, ...error.path].join('.')} ${error.message}`, { cause: error });
    } finally {
      this.forget();
    }
  }

  /** The subject for an object in one of the properties, such as a filter. Undefined if that has no schema. */
  inner(key: string, path: ValuePath, instance: object): Subject | undefined {
    const { schemas, locate: locateOwner } = this.options;
    const schema = schemas.of(instance);
    const step = { schema: this.#declarerOf(key).type, key, path, ...kindOf(instance, schemas.all) };
    const locate = (): EditTarget => {
      const owner = locateOwner();
      return { ...owner, objects: [...(owner.objects ?? []), step] };
    };
    return schema && new Subject({ ...this.options, schema, instance, noun: schema.role, locate });
  }

  /** An edit is a plain assignment wherever it can be, since a replay then needs no schema. */
  #editOf(key: string, path: ValuePath, part: Json): RecordedEdit {
    const { schemas, schema, instance, locate } = this.options;
    const value = this.read(key).with(path, part);
    const isPlain = (Object(value) !== value || holdsOnlyData(schema.properties[key])) && isStorable(value);
    if (isPlain && schemas.isAssigned(schema, key, value) && !assignmentFaultOf(instance, key, value))
      return { target: locate(), key, ...storeValue(value) };
    const { type } = this.#declarerOf(key);
    return { target: locate(), key, schema: type, path: path.length > 0 ? path : undefined, value: part };
  }

  /** The furthest base that reads and writes a property in the same way. A replay is the likeliest to have that one. */
  #declarerOf(key: string): Schema {
    let found = this.options.schema;
    const isSame = (base: Schema): boolean =>
      (['properties', 'get', 'set'] as const).every((table) => base[table][key] === found[table][key]);
    while (found.base && isSame(found.base)) found = found.base;
    return found;
  }
}

/** Whether a copy of a property's value is as good as the value. */
function holdsOnlyData(property: Property): boolean {
  if (property.kind === 'optional' || property.kind === 'list') return holdsOnlyData(property.of);
  if (property.kind === 'record') return Object.values(property.properties).every(holdsOnlyData);
  if (property.kind === 'oneOf') return Object.values(property.alternatives).every(holdsOnlyData);
  return ['number', 'boolean', 'color', 'text', 'choice', 'json'].includes(property.kind);
}
