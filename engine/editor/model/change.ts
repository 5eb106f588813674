import type { NodeRecord } from '../../scene-files/scene-data.js';
import type { JsonObject } from '../../schema/json.js';

/** New values for some parts of a document. It is plain data, so that a draft can hold it. */
export interface Patch {
  /** By id. Null removes the record. */
  readonly records: readonly (readonly [id: string, record: NodeRecord | null])[];
  /** The ids of the records that each record holds, in order. An instance also holds those added to its inner nodes. */
  readonly children: readonly (readonly [id: string, children: readonly string[]])[];
  readonly settings?: JsonObject;
}

/** What an edit, an undo or a reloaded prefab has changed. Listeners do work only for what it lists. */
export interface DocumentChange {
  /** Expanded nodes that were added or removed, or whose properties, components, type or parent have changed. */
  readonly nodes: ReadonlySet<string>;
  /** Expanded nodes whose list of children has changed. */
  readonly parents: ReadonlySet<string>;
  readonly settings: boolean;
}

/** The patch that does both. Where both give a part, the later one wins. */
export function mergePatches(earlier: Patch, later: Patch): Patch {
  return {
    records: [...new Map([...earlier.records, ...later.records])],
    children: [...new Map([...earlier.children, ...later.children])],
    settings: later.settings ?? earlier.settings,
  };
}
