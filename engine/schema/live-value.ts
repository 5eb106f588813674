// Reads and changes one property of a running instance in its stored form, with no file to name assets and nodes by.

import { originOf } from '../assets/asset-origin.js';
import { type Decoder, decode } from './decode.js';
import { type Encoder, encode } from './encode.js';
import { assignStored, readValue } from './instances.js';
import { isJsonList, isJsonObject, type Json, mapValues, ownValue } from './json.js';
import type { Property } from './property-types.js';
import type { Schema } from './schema.js';
import { atKey, ValueError } from './value-error.js';

type Path = readonly (string | number)[];

/** The keys under which a link holds its number. */
const LINK_KEYS = ['$asset', '$ref', '$type'];

/** A property's value at one moment. Each asset, reference and object in it becomes a link with a number. */
export class LiveValue {
  readonly #linked: unknown[] = [];
  #json: Json | undefined;

  constructor(
    private readonly schema: Schema,
    private readonly instance: object,
    private readonly key: string,
  ) {}

  /** A part of the value in its stored form. Throws if the value does not fit its property. */
  at(path: Path): Json | undefined {
    this.#json ??= atKey(this.key, () => this.#encode());
    return path.reduce<Json | undefined>(partOf, this.#json);
  }

  /** The asset, the referenced target or the object that a link at that path stands for. */
  linkedAt(path: Path): unknown {
    const json = this.at(path);
    const number = isJsonObject(json) ? LINK_KEYS.map((key) => json[key]).find(Boolean) : undefined;
    return this.#linked[Number(number)];
  }

  /** The object with a schema of its own at that path, if there is one. */
  objectAt(path: Path): object | undefined {
    return partOf(this.at(path), '$type') === undefined ? undefined : (this.linkedAt(path) as object);
  }

  /** The whole value in code, as it would be with one part replaced. Throws a `ValueError` if that is not valid. */
  with(path: Path, part: Json): unknown {
    const json = this.#jsonWith(path, part);
    return atKey(this.key, () => decode(this.schema.properties[this.key], json, this.#decoder()));
  }

  /** Gives the instance that value. */
  write(path: Path, part: Json): void {
    assignStored(this.schema, this.instance, this.key, this.#jsonWith(path, part), this.#decoder());
  }

  #jsonWith(path: Path, part: Json): Json {
    const whole = path.length > 0 ? this.at([]) : undefined;
    return atKey(this.key, () => {
      if (hasLinks(part)) throw new ValueError('cannot be given an asset, a reference or an object by an edit.');
      return replacePart(whole, path, part);
    });
  }

  #decoder(): Decoder {
    const linked = (number: string): unknown => this.#linked[Number(number)];
    return { asset: (link) => linked(link.$asset), reference: linked, object: linked };
  }

  #encode(): Json {
    const property = withoutRanges(this.schema.properties[this.key]);
    const value = readValue(this.schema, this.instance, this.key);
    const link = (linked: unknown): string => String(this.#linked.push(linked) - 1);
    const encoderFor = (isAsset: (value: unknown) => unknown): Encoder => ({
      asset(asset) {
        if (!isAsset(asset)) throw new ValueError('is no asset.');
        return { $asset: link(asset), address: '' };
      },
      reference: link,
      object: (object) => ({ $type: link(object) }),
    });
    // A value that no file has given counts as an asset only if no other alternative fits it.
    try {
      return encode(property, value, encoderFor(originOf));
    } catch {
      return encode(property, value, encoderFor(Boolean));
    }
  }
}

export function hasLinks(json: Json | undefined): boolean {
  if (typeof json !== 'object' || json === null) return false;
  return LINK_KEYS.some((key) => key in json) || Object.values(json).some(hasLinks);
}

function partOf(json: Json | undefined, step: string | number): Json | undefined {
  if (typeof step === 'number') return isJsonList(json) ? json[step] : undefined;
  return isJsonObject(json) ? ownValue(json, step) : undefined;
}

function replacePart(json: Json | undefined, path: Path, part: Json): Json {
  if (path.length === 0) return part;
  const step = path[0];
  const replaced = (): Json => atKey(step, () => replacePart(partOf(json, step), path.slice(1), part));
  if (typeof step === 'number' && isJsonList(json) && step < json.length) return json.with(step, replaced());
  const isRecord = isJsonObject(json) && !LINK_KEYS.some((key) => key in json);
  if (typeof step === 'string' && isRecord && !step.startsWith('$')) return { ...json, [step]: replaced() };
  throw new ValueError(`has no part ${JSON.stringify(step)}.`);
}

/** Running code may leave a number outside its range, and the value must still show. */
function withoutRanges(property: Property): Property {
  if (property.kind === 'number') return { ...property, min: -Infinity, max: Infinity, integer: false };
  if ('of' in property) return { ...property, of: withoutRanges(property.of) };
  if (property.kind === 'record') return { ...property, properties: mapValues(property.properties, withoutRanges) };
  if (property.kind === 'oneOf') return { ...property, alternatives: mapValues(property.alternatives, withoutRanges) };
  return property;
}
