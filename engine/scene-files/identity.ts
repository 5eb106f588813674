import type { ParsedFile } from './parsed-file.js';
import { SEPARATOR } from './scene-data.js';

/** Says that a node is the root of a prefab instance. */
export interface PrefabLink {
  readonly file: ParsedFile;
  /** The `path` of each of the instance's other items is this, followed by the item's id in the prefab. */
  readonly prefix: string;
}

/** What is remembered of a node or a component that has been loaded or saved, so that the next save gives the same file. */
export interface Identity {
  /** Its id in the last file that it was loaded from or saved to. */
  readonly id?: string;
  /** The same object for all that one call has created. Where two want one id, the root's own batch wins. */
  readonly batch?: object;
  /** Its id in the expanded file that it was loaded from. */
  readonly path?: string;
  /** The prefab that its file gave it. */
  readonly prefab?: PrefabLink;
  /** For the root of an `instantiate`, the whole file. It counts as its prefab when it is saved inside another scene. */
  readonly whole?: PrefabLink;
}

export const identities = /* @__PURE__ */ new WeakMap<object, Identity>();

/** Gives each node or component an id that is unique among them, and keeps the ids that it can. The root is first. */
export function assignIds(instances: readonly object[]): Map<object, string> {
  const ids = new Map<object, string>();
  const used = new Set<string>();
  const give = (instance: object, id: string | undefined): void => {
    if (id === undefined || ids.has(instance) || used.has(id) || id.includes(SEPARATOR)) return;
    ids.set(instance, id);
    used.add(id);
  };
  const { batch } = identities.get(instances[0]) ?? {};
  for (const each of instances) if (identities.get(each)?.batch === batch) give(each, identities.get(each)?.id);
  for (const each of instances) give(each, identities.get(each)?.id);
  let count = 0;
  for (const each of instances) while (!ids.has(each)) give(each, `n${++count}`);
  return ids;
}

export function rememberIds(ids: ReadonlyMap<object, string>): void {
  for (const [instance, id] of ids) identities.set(instance, { ...identities.get(instance), id });
}
