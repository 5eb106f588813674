// Makes the instance that shows an item while no game runs. `SchemaOptions.preview` gives the rules.

import { describe } from '../../checks/checks.js';
import { SceneNode } from '../../scene/graph/scene-node.js';
import type { Decoder } from '../../schema/decode.js';
import { assignValues, construct, decodeValues, type Values } from '../../schema/instances.js';
import { isSameJson, type Json, type JsonObject, ownValue } from '../../schema/json.js';
import { nodeSchema } from '../../schema/node-schema.js';
import type { CreateContext, Schema } from '../../schema/schema.js';
import { ValueError } from '../../schema/value-error.js';

/** A decoder throws this for an asset that it does not have. The property then gets its default, if it has one. */
export class Unavailable extends ValueError {}

export interface Preview {
  readonly instance: object;
  /** Writes the instance's properties. For a stand-in node it is `nodeSchema`. */
  readonly schema: Schema;
  /** Whether the instance came from a `preview` function, or something that it should have had could not be used. */
  readonly isApproximate: boolean;
  /** The values that `schema` was given. */
  readonly stored: JsonObject;
}

export interface PreviewRequest {
  /** The item's own schema. */
  readonly schema: Schema;
  readonly properties: JsonObject;
  readonly decoder: Decoder;
  readonly context?: Partial<CreateContext<object>>;
  readonly onError: (error: unknown) => void;
}

/** A node falls back on its bases, down to a plain node. Anything else may give undefined. */
export function createPreview(request: PreviewRequest): Preview | undefined {
  const { schema } = request;
  const candidates = [schema];
  if (schema.role === 'node') for (let base = schema.base; base; base = base.base) candidates.push(base);
  for (const [index, shown] of candidates.filter(({ preview }) => preview).entries()) {
    try {
      const preview = createAs(shown, request);
      if (preview) return index === 0 ? preview : { ...preview, isApproximate: true };
    } catch (error) {
      request.onError(error);
    }
  }
  return undefined;
}

/** An item's values for one of its bases, with the defaults that its own schema has changed. */
export function storedFor(base: Schema, own: Schema, properties: JsonObject): Record<string, Json> {
  const stored: Record<string, Json> = {};
  for (const key in base.properties) {
    const [inherited, property] = [base.properties[key], ownValue(own.properties, key)];
    const json = Object.hasOwn(properties, key) ? properties[key] : property?.default;
    const isGiven = Object.hasOwn(properties, key) || !isSameJson(json, inherited.default);
    if (property && json !== undefined && isGiven) stored[key] = json;
  }
  return stored;
}

function createAs(shown: Schema, request: PreviewRequest): Preview | undefined {
  const decoded = decodeUsable(shown, request);
  if (!decoded) return undefined;
  const { values, stored, isComplete } = decoded;
  if (typeof shown.preview !== 'function') {
    const instance = construct(shown, values, request.context);
    assignValues(shown, instance, values, stored);
    return { instance, schema: shown, isApproximate: !isComplete, stored };
  }
  const instance = shown.preview(values as never);
  if (instance === undefined) return undefined;
  if (shown.role !== 'node') return { instance, schema: shown, isApproximate: true, stored: {} };
  if (!(instance instanceof SceneNode) || instance.parent)
    throw new TypeError(`The preview of "${shown.type}" must return a new node, but returned ${describe(instance)}.`);
  // A stand-in keeps its own size, anchor and so on, unless the item gives one.
  const common = decodeUsable(nodeSchema, request) as Decoded;
  const given = Object.entries(common.values).filter(([key]) => Object.hasOwn(common.stored, key));
  assignValues(nodeSchema, instance, Object.fromEntries(given), common.stored);
  return { instance, schema: nodeSchema, isApproximate: true, stored: common.stored };
}

interface Decoded {
  readonly values: Values;
  readonly stored: JsonObject;
  readonly isComplete: boolean;
}

/** Leaves out each value that cannot be used. Undefined if a property is then left with no value at all. */
function decodeUsable(shown: Schema, { schema, properties, decoder, onError }: PreviewRequest): Decoded | undefined {
  const stored = storedFor(shown, schema, properties);
  for (let isComplete = true; ; isComplete = false) {
    try {
      const values = decodeValues(shown, stored, decoder);
      const isMissing = (key: string): boolean =>
        values[key] === undefined && shown.properties[key].default === undefined;
      return Object.keys(values).some(isMissing) ? undefined : { values, stored, isComplete };
    } catch (error) {
      const key = (error as ValueError).path[0] as string;
      if (!Object.hasOwn(stored, key)) return undefined;
      // A subclass may have given the key another type, which is no fault of the item.
      if (!(error instanceof Unavailable) && shown.properties[key] === schema.properties[key]) onError(error);
      delete stored[key];
    }
  }
}
