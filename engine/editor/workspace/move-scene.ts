import { moveAddresses } from '../../scene-files/addresses.js';
import type { NodeRecord, SceneData } from '../../scene-files/scene-data.js';
import type { JsonObject } from '../../schema/json.js';
import type { History, Step } from '../model/history.js';
import type { SceneDocument } from '../model/scene-document.js';

/** A document's data, with its addresses as the file at `url` would write them. */
export function movedData(document: SceneDocument, url: string): SceneData {
  const { scene, nodes } = document.records.data;
  return { scene: movedSettings(scene, document.url, url), nodes: moveAddresses(nodes, document.url, url) };
}

/** The same for its history, so that an undo in the new file gives addresses that work there. */
export function movedHistory({ history, url: from }: SceneDocument, url: string): History {
  const move = ({ patch, ...step }: Step): Step => ({
    ...step,
    patch: {
      records: patch.records.map(([id, record]) => [id, record && moveAddresses([record], from, url)[0]]),
      children: patch.children,
      settings: patch.settings && movedSettings(patch.settings, from, url),
    },
  });
  return { undo: history.undo.map(move), redo: history.redo.map(move) };
}

function movedSettings(properties: JsonObject, from: string, to: string): JsonObject {
  return moveAddresses<NodeRecord>([{ id: '', properties, components: [] }], from, to)[0].properties;
}
