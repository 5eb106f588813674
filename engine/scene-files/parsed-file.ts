import { type FormatError, quote } from '../formats/common/format-error.js';
import { parseJson } from '../formats/common/json.js';
import { ownValue } from '../schema/json.js';
import { messageOf, ValueError } from '../schema/value-error.js';
import { moveAddresses } from './addresses.js';
import { expandNodes } from './expand.js';
import { parseScene } from './parse-scene.js';
import {
  type ExpandedNode,
  type Item,
  innerIdOf,
  type NodeRecord,
  type SceneData,
  SEPARATOR,
  topIdOf,
} from './scene-data.js';
import type { JsonPath, SceneText } from './scene-text.js';

/** Stands for the scene's settings where an id is expected. No item has an empty id. */
export const SETTINGS_ID = '';

/** One scene file and the prefabs that it uses. */
export class ParsedFile {
  readonly data: SceneData;
  /** By their addresses as this file writes them. The reader fills this in. */
  readonly prefabs = new Map<string, ParsedFile>();
  #expanded: readonly ExpandedNode[] | undefined;
  #recordsById: Map<string, NodeRecord> | undefined;

  constructor(readonly source: SceneText) {
    this.data = parseScene(source);
  }

  /** The absolute URL. */
  get address(): string {
    return this.source.address;
  }

  get expanded(): readonly ExpandedNode[] {
    if (this.#expanded) return this.#expanded;
    const moved = new Map([...this.prefabs].map(([address, file]) => [address, file.expandedFor(this.address)]));
    return (this.#expanded = expandNodes(this.data.nodes, (address) => moved.get(address) as ExpandedNode[]));
  }

  /** The expanded nodes, with their addresses as the file at `address` would write them. */
  expandedFor(address: string): ExpandedNode[] {
    return moveAddresses(this.expanded, this.address, address);
  }

  /** The prefab of which the expanded node with that id is an instance. */
  prefabOf(id: string): ParsedFile | undefined {
    const file = this.prefabs.get(this.#records().get(topIdOf(id))?.prefab as string);
    return id.includes(SEPARATOR) ? file?.prefabOf(innerIdOf(id)) : file;
  }

  /** An error in an expanded item. It names the file and the line that gave the faulty value, which may be a prefab's. */
  errorIn(item: Item, cause: unknown): FormatError {
    const name = typeof item.properties.name === 'string' ? item.properties.name : item.id;
    const subject = item.id === SETTINGS_ID ? 'the scene' : `the ${item.type} ${quote(name)}`;
    const [source, path] = this.#locate(item.id, cause instanceof ValueError ? cause.path : []);
    return source.error(path, `In ${subject}: ${messageOf(cause)}`, cause);
  }

  /** An error in the `prefab` of one of the file's own nodes. */
  errorInPrefabOf(node: NodeRecord, reason: string, cause?: unknown): FormatError {
    return this.source.error([...this.#pathOf(node.id), 'prefab'], reason, cause);
  }

  #records(): Map<string, NodeRecord> {
    return (this.#recordsById ??= new Map(this.data.nodes.map((node) => [node.id, node])));
  }

  #locate(id: string, keys: JsonPath): [SceneText, JsonPath] {
    if (id === SETTINGS_ID) return [this.source, ['scene', ...keys]];
    const [path, node] = [this.#pathOf(topIdOf(id)), this.#records().get(topIdOf(id))];
    const prefab = this.prefabs.get(node?.prefab as string);
    if (!node || !prefab) return [this.source, keys.length > 0 ? [...path, 'properties', ...keys] : [...path, 'type']];
    const inner = id === node.id ? undefined : innerIdOf(id);
    const overrides = inner === undefined ? node.properties : ownValue(node.overrides, inner);
    if (ownValue(overrides, String(keys[0])) === undefined)
      return prefab.#locate(inner ?? prefab.data.nodes[0].id, keys);
    return [this.source, [...path, ...(inner === undefined ? ['properties'] : ['overrides', inner]), ...keys]];
  }

  /** The parser has put the nodes in order, so their indices in the text are read again. */
  #pathOf(id: string): JsonPath {
    const { nodes } = parseJson(this.source.text) as { nodes: Partial<NodeRecord>[] };
    for (const [index, node] of nodes.entries()) {
      if (node.id === id) return ['nodes', index];
      const at = node.components?.findIndex((item) => item.id === id) ?? -1;
      if (at >= 0) return ['nodes', index, 'components', at];
    }
    return [];
  }
}
