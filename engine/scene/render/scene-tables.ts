import type { NodeStore } from '../graph/node-store.js';
import { ParentTransformBuffer } from './parent-transform-buffer.js';
import { SpriteBuffer } from './sprite-buffer.js';

/** The GPU tables that the views of one tree share. */
export interface SceneTables {
  readonly sprites: SpriteBuffer;
  /** In world space. A texture view, and a view in pixel-art mode, have a buffer of their own instead. */
  readonly groups: ParentTransformBuffer;
}

const tablesByStore = /* @__PURE__ */ new WeakMap<NodeStore, SceneTables>();

/** The tables are made on first use, and again after the store has been repacked. */
export function tablesOf(store: NodeStore): SceneTables {
  store.finishPostponed();
  let tables = tablesByStore.get(store);
  if (tables?.sprites.generation === store.slots.generation) return tables;
  disposeTables(store);
  const sprites = new SpriteBuffer(store);
  tables = { sprites, groups: new ParentTransformBuffer(sprites, store.order) };
  tablesByStore.set(store, tables);
  return tables;
}

/** Frees the tables' GL objects. They come back if the tree is drawn again. */
export function disposeTables(store: NodeStore): void {
  const tables = tablesByStore.get(store);
  tables?.sprites.quads.dispose();
  tables?.sprites.fills?.dispose();
  tables?.groups.transforms.texture.dispose();
}
