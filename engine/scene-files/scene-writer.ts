import { originOf } from '../assets/asset-origin.js';
import { describe } from '../checks/checks.js';
import { resolveUrl } from '../formats/common/paths.js';
import type { SceneLayer } from '../scene/scene-layer.js';
import { checkAssetValue, linkTo } from '../schema/asset-links.js';
import type { Encoder } from '../schema/encode.js';
import { encodeInstance } from '../schema/instances.js';
import { isSameJson, type Json, type JsonObject } from '../schema/json.js';
import type { SchemaSet } from '../schema/schema-set.js';
import { messageOf, ValueError } from '../schema/value-error.js';
import { relativeAddress } from './addresses.js';
import { expandInstance } from './expand.js';
import { assignIds, identities, rememberIds } from './identity.js';
import type { LiveItem, LiveNode, LiveTree } from './live-tree.js';
import type { Part } from './match-parts.js';
import { matchPrefab } from './match-prefab.js';
import { makerOf } from './own-parts.js';
import type { ParsedFile } from './parsed-file.js';
import { type ExpandedNode, type Item, type NodeRecord, type SceneData, SEPARATOR } from './scene-data.js';
import { settingsSchema } from './settings-schema.js';

/** A subtree that is saved as its prefab's address and what differs from the prefab. */
interface Instance {
  readonly file: ParsedFile;
  /** The id in the prefab of each node and component that the prefab gives. */
  readonly parts: ReadonlyMap<LiveItem, string>;
}

/** Turns a live tree into the data of the file at `address`. */
export class SceneWriter {
  readonly #tree: LiveTree;
  readonly #address: string;
  readonly #encoder: Encoder;
  readonly #instances = new Map<LiveNode, Instance>();
  /** The items that a prefab gives, other than the instance's root. They have no record of their own. */
  readonly #inner = new Set<LiveItem>();
  /** The expanded nodes of each prefab, or undefined for a prefab that holds the file being written. */
  readonly #prefabs = new Map<ParsedFile, ExpandedNode[] | undefined>();
  readonly #relative = new Map<string, string>();
  #ids = new Map<object, string>();

  constructor(tree: LiveTree, schemas: SchemaSet, address: string) {
    this.#tree = tree;
    this.#address = address;
    this.#encoder = tree.encoderWith({
      asset: (value, property) => {
        checkAssetValue(value);
        const origin = originOf(value);
        if (origin) return linkTo(origin, this.#relativeTo(origin.address), property, schemas);
        throw new ValueError(
          `is ${describe(value)} that no asset has loaded, so it has no address. Load it from a file.`,
        );
      },
      isSaved: (target) => this.#ids.has(target),
      reference: (target) => {
        const id = this.#ids.get(target);
        if (id !== undefined) return id;
        const remedy = makerOf(target as Part)
          ? 'A constructor has made that, so refer to the node that holds it.'
          : 'Save a subtree that holds both, or clear the reference if its target has been removed.';
        throw new ValueError(`refers to ${describe(target)} that is not saved with it. ${remedy}`);
      },
    });
  }

  write(scene: SceneLayer | undefined): SceneData {
    const { nodes, items } = this.#tree;
    for (const node of nodes) if (!this.#inner.has(node)) this.#findInstance(node);
    const ownIds = assignIds(items.filter((item) => !this.#inner.has(item)).map(({ instance }) => instance));
    this.#ids = new Map(ownIds);
    for (const [root, { parts }] of this.#instances)
      for (const [item, id] of parts)
        if (item !== root) this.#ids.set(item.instance, this.#idOf(root) + SEPARATOR + id);

    const records = nodes.filter((node) => !this.#inner.has(node)).map((node) => this.#recordOf(node));
    const data = { scene: scene ? this.#settingsOf(scene) : {}, nodes: records };
    rememberIds(ownIds);
    return data;
  }

  #findInstance(node: LiveNode): void {
    const { whole, prefab } = identities.get(node.instance) ?? {};
    for (const link of [node.parent && whole, prefab]) {
      const parts = link && this.#expanded(link.file) && matchPrefab(node, link);
      if (!parts) continue;
      this.#instances.set(node, { file: link.file, parts });
      for (const item of parts.keys()) if (item !== node) this.#inner.add(item);
      return;
    }
  }

  #expanded(file: ParsedFile): ExpandedNode[] | undefined {
    if (!this.#prefabs.has(file)) {
      const holdsTarget = file.expanded.some(
        ({ prefab }) => prefab && resolveUrl(file.address, prefab) === this.#address,
      );
      this.#prefabs.set(
        file,
        holdsTarget || file.address === this.#address ? undefined : file.expandedFor(this.#address),
      );
    }
    return this.#prefabs.get(file);
  }

  #recordOf(node: LiveNode): NodeRecord {
    const { id, type, properties } = this.#itemOf(node);
    const parent = node.parent && this.#idOf(node.parent);
    const components = node.components.filter((item) => !this.#inner.has(item)).map((item) => this.#itemOf(item));
    const instance = this.#instances.get(node);
    if (!instance) return { id, parent, type, properties, components };

    const plain = expandInstance(
      { id, properties: {}, components: [] },
      this.#expanded(instance.file) as ExpandedNode[],
    );
    const given = new Map(
      plain.flatMap((each) => [each, ...each.components]).map((item) => [item.id, item.properties]),
    );
    const changesOf = (item: LiveItem): JsonObject =>
      differenceOf(item, this.#itemOf(item).properties, given.get(this.#idOf(item)) as JsonObject);
    const inner = [...instance.parts].filter(([item]) => item !== node);
    const overrides = Object.fromEntries(inner.map(([item, innerId]) => [innerId, changesOf(item)]));
    return {
      id,
      parent,
      prefab: this.#relativeTo(instance.file.address),
      properties: changesOf(node),
      components,
      overrides,
    };
  }

  #itemOf(item: LiveItem): Item {
    return { id: this.#idOf(item), type: item.schema.type, properties: this.#tree.propertiesOf(item, this.#encoder) };
  }

  #settingsOf(scene: SceneLayer): JsonObject {
    try {
      return encodeInstance(settingsSchema, scene, this.#encoder);
    } catch (cause) {
      throw new Error(`saveScene: in the scene: ${messageOf(cause)}`, { cause });
    }
  }

  #idOf(item: LiveItem): string {
    return this.#ids.get(item.instance) as string;
  }

  #relativeTo(url: string): string {
    if (!this.#relative.has(url)) this.#relative.set(url, relativeAddress(this.#address, url));
    return this.#relative.get(url) as string;
  }
}

/** The properties that differ from the prefab's. One that has gone back to its default is written out. */
function differenceOf({ schema }: LiveItem, own: JsonObject, given: JsonObject): JsonObject {
  const changes: Record<string, Json> = {};
  for (const [key, property] of Object.entries(schema.properties)) {
    const [mine, theirs] = [own, given].map((each) => (Object.hasOwn(each, key) ? each[key] : property.default));
    if (!isSameJson(mine, theirs)) changes[key] = mine as Json;
  }
  return changes;
}
