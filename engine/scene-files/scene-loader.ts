import type { AssetSource } from '../assets/asset.js';
import { setOrigin } from '../assets/asset-origin.js';
import { FormatError, quote } from '../formats/common/format-error.js';
import { resolveUrl } from '../formats/common/paths.js';
import { frameOfLink, optionsOfLink } from '../schema/asset-links.js';
import type { AssetSchema } from '../schema/asset-schema.js';
import type { AssetLink } from '../schema/json.js';
import type { Schema } from '../schema/schema.js';
import type { SchemaSet } from '../schema/schema-set.js';
import { atKey, ValueError } from '../schema/value-error.js';
import { escapeHintOf } from './addresses.js';
import { checkItem } from './check-item.js';
import { allInOrder, reasonOf, type SceneFileReader } from './file-reader.js';
import type { LoadedFile } from './loaded-file.js';
import { type ParsedFile, SETTINGS_ID } from './parsed-file.js';
import type { Item } from './scene-data.js';
import { SCENE_TYPE } from './scene-data.js';
import { SceneFile } from './scene-file.js';
import { settingsSchema } from './settings-schema.js';
import { strayPathsIn } from './stray-paths.js';

/** One place where a file names an asset. */
interface AssetUse {
  readonly item: Item;
  readonly key: string;
  readonly link: AssetLink;
  readonly schema: AssetSchema;
}

/** Checks a scene file against the schemas, and loads all that it names. */
export class SceneLoader {
  readonly #source: AssetSource;
  readonly #schemas: SchemaSet;
  readonly #reader: SceneFileReader;
  readonly #values = new Map<string, Promise<unknown>>();
  readonly #schemaAssets = new Map<Schema, Record<string, unknown>>();
  /** Fill in the assets of the files that have been checked. Files may name each other, so none waits for another's. */
  readonly #work: Promise<void>[] = [];

  constructor(source: AssetSource, schemas: SchemaSet, reader: SceneFileReader) {
    this.#source = source;
    this.#schemas = schemas;
    this.#reader = reader;
  }

  async load(): Promise<LoadedFile> {
    const loaded = await this.#open(this.#source.address);
    while (this.#work.length > 0) await allInOrder(this.#work.splice(0));
    return loaded;
  }

  async #open(url: string): Promise<LoadedFile> {
    const file = await this.#reader.read(url);
    const assets = new Map<AssetLink, unknown>();
    const { uses, used } = this.#check(file);
    for (const warning of strayPathsIn(file)) this.#source.app.engineLog.warn(warning);
    const work = allInOrder([
      this.#loadUses(file, uses, assets),
      ...[...used].map((schema) => this.#loadSchemaAssets(schema)),
    ]);
    work.catch(() => {}); // `load` reports the error when this file's turn comes.
    this.#work.push(work);
    return { file, schemas: this.#schemas, assets, schemaAssets: this.#schemaAssets };
  }

  #check(file: ParsedFile): { uses: AssetUse[]; used: Set<Schema> } {
    const [schemas, uses, used] = [this.#schemas, [] as AssetUse[], new Set<Schema>()];
    const types = new Map(
      file.expanded.flatMap((node) => [node, ...node.components].map(({ id, type }) => [id, type])),
    );
    const check = (item: Item, schemaOf: () => Schema): void => {
      try {
        const schema = schemaOf();
        used.add(schema);
        checkItem(item, schema, {
          schemas,
          typeOf: (id) => types.get(id),
          onAsset: (link, assetSchema, key) => uses.push({ item, key, link, schema: assetSchema }),
          onSchema: (inner) => used.add(inner),
        });
      } catch (error) {
        throw file.errorIn(item, error);
      }
    };
    check({ id: SETTINGS_ID, type: settingsSchema.type, properties: file.data.scene }, () => settingsSchema);
    for (const node of file.expanded) {
      check(node, () => schemas.named(node.type, 'node'));
      for (const item of node.components) check(item, () => schemas.named(item.type, 'component'));
    }
    return { uses, used };
  }

  /** Finding a line parses the file again, so only the first failure becomes an error. */
  async #loadUses(file: ParsedFile, uses: readonly AssetUse[], assets: Map<AssetLink, unknown>): Promise<void> {
    const outcomes = await Promise.allSettled(uses.map(({ link, schema }) => this.#valueOf(file, link, schema)));
    for (const [index, { item, key, link, schema }] of uses.entries()) {
      const outcome = outcomes[index];
      try {
        atKey(key, () => {
          if (outcome.status === 'rejected') throw notLoaded(link, outcome.reason);
          assets.set(link, frameOfLink(link, schema, outcome.value));
        });
      } catch (error) {
        throw file.errorIn(item, error);
      }
    }
  }

  async #valueOf(file: ParsedFile, link: AssetLink, schema: AssetSchema): Promise<unknown> {
    const [address, options] = [resolveUrl(file.address, link.address), optionsOfLink(link, schema)];
    const key = JSON.stringify([schema.type, address, options]);
    if (!this.#values.has(key)) this.#values.set(key, this.#loadValue(schema, address, options));
    return this.#values.get(key);
  }

  async #loadValue(schema: AssetSchema, address: string, options: object): Promise<unknown> {
    const value =
      schema.type === SCENE_TYPE
        ? new SceneFile(await this.#open(address))
        : await this.#source.load(schema.load(address, options as never));
    setOrigin(value, { type: schema.type, address, options }, schema.frames);
    return value;
  }

  async #loadSchemaAssets(schema: Schema): Promise<void> {
    if (this.#schemaAssets.has(schema)) return;
    const values: Record<string, unknown> = {};
    this.#schemaAssets.set(schema, values);
    for (const [name, asset] of Object.entries(schema.assets)) values[name] = await this.#source.load(asset);
  }
}

function notLoaded(link: AssetLink, cause: unknown): ValueError {
  // The fault may lie in a file that the asset names in turn.
  const reason = cause instanceof FormatError ? cause.message : reasonOf(cause);
  return new ValueError(
    `names ${quote(link.address)}, which could not be loaded. ${reason}${escapeHintOf(link.address)}`,
    { cause },
  );
}
