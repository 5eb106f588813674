import { quote } from '../formats/common/format-error.js';
import { parseJson } from '../formats/common/json.js';
import { isJsonList, isJsonObject, type Json, type JsonObject, mapValues } from '../schema/json.js';
import { checkUniqueKeys } from './duplicate-keys.js';
import {
  FORMAT,
  groupByParent,
  type Item,
  inTreeOrder,
  type NodeRecord,
  SCENE_LIMITS,
  type SceneData,
  SEPARATOR,
  topIdOf,
  VERSION,
} from './scene-data.js';
import type { JsonPath, SceneText } from './scene-text.js';

/** Reads a scene file's structure, or throws a `FormatError`. It needs no schemas, so unknown kinds pass. */
export function parseScene(source: SceneText): SceneData {
  return new SceneParser(source).parse();
}

class SceneParser {
  readonly #source: SceneText;
  readonly #ids = new Set<string>();

  constructor(source: SceneText) {
    this.#source = source;
  }

  parse(): SceneData {
    const json = parseJson(this.#source.text, this.#source.address) as Json;
    if (!isJsonObject(json) || json.format !== FORMAT)
      this.#fail(['format'], `It is not a scene file, which would have "format": "${FORMAT}".`);
    const { version } = json;
    if (typeof version !== 'number' || !Number.isInteger(version) || version < 1)
      this.#fail(['version'], '"version" must be a whole number, 1 or more.');
    if (version > VERSION)
      this.#fail(['version'], `It has version ${version}, but this release reads up to ${VERSION}. Update hazel-web.`);
    checkUniqueKeys(this.#source);
    this.#record(json, [], ['format', 'version', 'scene', 'nodes']);
    const nodes = this.#list(json.nodes, ['nodes']).map((node, index) => this.#node(node, ['nodes', index]));
    return { scene: this.#record(json.scene, ['scene']), nodes: this.#inOrder(nodes) };
  }

  #node(json: Json, path: JsonPath): NodeRecord {
    const node = this.#record(json, path, ['id', 'parent', 'type', 'prefab', 'properties', 'components', 'overrides']);
    const optional = (key: string): string | undefined => (key in node ? this.#name(node, path, key) : undefined);
    const [id, parent, type, prefab] = [this.#id(node, path), optional('parent'), optional('type'), optional('prefab')];
    if ((type === undefined) === (prefab === undefined))
      this.#fail(path, 'A node needs either a "type" or a "prefab".');
    if (prefab === undefined && 'overrides' in node)
      this.#fail([...path, 'overrides'], 'Only a "prefab" takes "overrides".');
    const properties = this.#record(node.properties, [...path, 'properties']);
    const components = this.#list(node.components, [...path, 'components']).map((each, index) =>
      this.#component(each, [...path, 'components', index]),
    );
    if (prefab === undefined) return { id, parent, type, properties, components };
    const overrides = mapValues(this.#record(node.overrides, [...path, 'overrides']), (each, key) =>
      this.#record(each, [...path, 'overrides', key]),
    );
    return { id, parent, prefab, properties, components, overrides };
  }

  #component(json: Json, path: JsonPath): Item {
    const item = this.#record(json, path, ['id', 'type', 'properties']);
    const [id, type] = [this.#id(item, path), this.#name(item, path, 'type')];
    return { id, type, properties: this.#record(item.properties, [...path, 'properties']) };
  }

  /** A merge may leave the nodes in any order, so only the order among siblings counts. */
  #inOrder(nodes: readonly NodeRecord[]): NodeRecord[] {
    const failAt = (node: NodeRecord, reason: string): never =>
      this.#fail(['nodes', nodes.indexOf(node), 'parent'], reason);
    const [root, second] = nodes.filter(({ parent }) => parent === undefined);
    if (!root) this.#fail(['nodes'], '"nodes" needs a root, which is a node with no "parent".');
    if (second)
      failAt(second, `The node ${quote(second.id)} has no "parent", but ${quote(root.id)} is the root already.`);
    const byId = new Map(nodes.map((node) => [node.id, node]));
    for (const node of nodes) {
      const { parent = root.id } = node;
      const owner = byId.get(topIdOf(parent));
      if (!owner || (owner.id !== parent && owner.prefab === undefined))
        failAt(node, `The "parent" ${quote(parent)} is no node of this file.`);
    }
    const children = groupByParent(nodes, topIdOf);
    const ordered = inTreeOrder(root, ({ id }) => children.get(id));
    if (ordered.length === nodes.length) return ordered;
    const reached = new Set(ordered);
    const stray = nodes.find((node) => !reached.has(node)) as NodeRecord;
    return failAt(stray, `The parents of the node ${quote(stray.id)} form a cycle, and never reach the root.`);
  }

  #id(item: JsonObject, path: JsonPath): string {
    const id = this.#name(item, path, 'id');
    if (id.includes(SEPARATOR)) this.#fail([...path, 'id'], `The id ${quote(id)} must have no "${SEPARATOR}".`);
    if (this.#ids.has(id)) this.#fail([...path, 'id'], `The id ${quote(id)} is used twice.`);
    if (this.#ids.add(id).size > SCENE_LIMITS.items)
      this.#fail(path, `It has more than the limit of ${SCENE_LIMITS.items} nodes and components.`);
    return id;
  }

  #name(item: JsonObject, path: JsonPath, key: string): string {
    const name = item[key];
    return typeof name === 'string' && name !== ''
      ? name
      : this.#fail([...path, key], `"${key}" must be text that is not empty.`);
  }

  #list(json: Json = [], path: JsonPath): readonly Json[] {
    return isJsonList(json) ? json : this.#fail(path, `${nameOf(path)} must be a list.`);
  }

  #record(json: Json = {}, path: JsonPath, keys?: readonly string[]): JsonObject {
    if (!isJsonObject(json)) this.#fail(path, `${nameOf(path)} must be a record.`);
    const unknown = keys && Object.keys(json).find((key) => !keys.includes(key));
    if (unknown === undefined) return json;
    return this.#fail([...path, unknown], `${quote(unknown)} does not belong here. Use one of: ${keys?.join(', ')}.`);
  }

  #fail(path: JsonPath, reason: string): never {
    throw this.#source.error(path, reason);
  }
}

function nameOf(path: JsonPath): string {
  const last = path.at(-1);
  return typeof last === 'string' ? quote(last) : `Each of "${path.at(-2)}"`;
}
