import { groupByParent, inTreeOrder, type NodeRecord, type SceneData, topIdOf } from '../../scene-files/scene-data.js';
import { isSameJson, type Json, type JsonObject } from '../../schema/json.js';
import type { Patch } from './change.js';

const NONE: readonly string[] = [];

/** Reads the records of a file by id. */
export interface RecordReader {
  readonly settings: JsonObject;
  record(id: string): NodeRecord | undefined;
  /** The ids of the records that a record holds, in order. */
  childrenOf(id: string): readonly string[];
}

/** A scene file's data, indexed by id so that a patch costs only as much as it changes. */
export class RecordStore implements RecordReader {
  readonly rootId: string;
  settings: JsonObject;
  readonly #records: Map<string, NodeRecord>;
  readonly #children = new Map<string, readonly string[]>();

  constructor({ scene, nodes }: SceneData) {
    this.rootId = nodes[0].id;
    this.settings = scene;
    this.#records = new Map(nodes.map((node) => [node.id, node]));
    for (const [id, children] of groupByParent(nodes, topIdOf))
      this.#children.set(
        id,
        children.map((child) => child.id),
      );
  }

  get data(): SceneData {
    return { scene: this.settings, nodes: subtreeRecords(this, this.rootId) };
  }

  record(id: string): NodeRecord | undefined {
    return this.#records.get(id);
  }

  childrenOf(id: string): readonly string[] {
    return this.#children.get(id) ?? NONE;
  }

  /** Whether the store already holds all that a patch would give it. */
  holds({ records, children, settings }: Patch): boolean {
    // Records are JSON apart from their undefined members, which this copy drops.
    const plain = (record: NodeRecord | null | undefined): Json => JSON.parse(JSON.stringify(record ?? null));
    return (
      records.every(([id, record]) => isSameJson(plain(record), plain(this.record(id)))) &&
      children.every(([id, list]) => isSameJson(list, this.childrenOf(id))) &&
      isSameJson(settings ?? this.settings, this.settings)
    );
  }

  /** Applies a patch, and returns the patch that undoes it. */
  apply({ records, children, settings }: Patch): Patch {
    const inverse: Patch = {
      records: records.map(([id]) => [id, this.record(id) ?? null]),
      children: children.map(([id]) => [id, this.childrenOf(id)]),
      settings: settings && this.settings,
    };
    for (const [id, record] of records) {
      if (record) this.#records.set(id, record);
      else this.#records.delete(id);
    }
    for (const [id, list] of children) {
      if (list.length > 0) this.#children.set(id, list);
      else this.#children.delete(id);
    }
    this.settings = settings ?? this.settings;
    return inverse;
  }
}

/** A record and all that it holds, each before its children. */
export function subtreeRecords(reader: RecordReader, id: string): NodeRecord[] {
  return inTreeOrder(id, (each) => reader.childrenOf(each)).map((each) => reader.record(each) as NodeRecord);
}
