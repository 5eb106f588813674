import type { Vector2 } from '../../math/vector.js';
import type { NodeRecord } from '../../scene-files/scene-data.js';
import { SCENE_TYPE } from '../../scene-files/scene-data.js';
import type { AssetSchema } from '../../schema/asset-schema.js';
import type { AssetLink, JsonObject } from '../../schema/json.js';
import type { Command } from '../core/commands.js';
import { type EditorContext, editingStateOf } from '../core/editor-context.js';
import { EditError } from '../model/edit-error.js';
import { addNode, type Place } from '../model/node-edits.js';
import { worldTransformOf } from '../model/queries.js';
import type { SceneDocument } from '../model/scene-document.js';
import type { AssetCatalog } from './asset-catalog.js';
import { holderOfFile } from './asset-holders.js';
import type { AssetChoice, AssetLinker } from './asset-linker.js';

/** The value of the command `addAsset`. `x` and `y` are in the world. */
export interface AssetPlacement extends AssetChoice, Partial<Vector2>, Partial<Place> {}

/** What `addAsset` needs beside the context. */
export interface AssetTools {
  readonly catalog: AssetCatalog;
  readonly linker: AssetLinker;
  /** The point of the world at which a node is put by default. */
  center(): Vector2;
}

/** The command that adds a node for a file, and selects it. */
export function addAssetCommand(context: EditorContext, tools: AssetTools): Command<AssetPlacement> {
  const { current, isEditing } = editingStateOf(context);
  return {
    isEnabled: isEditing,
    async run({ path, frame, x = tools.center().x, y = tools.center().y, before, ...rest }) {
      const document = current();
      const place = { parent: rest.parent ?? document.rootId, before };
      const file = await tools.catalog.find(path);
      if (!file) throw new EditError(`"${path}" is no kind of file that a scene can use.`);
      const isPrefab = file.schemas[0].type === SCENE_TYPE;
      const linkOf = (schema: AssetSchema, name?: string): AssetLink =>
        tools.linker.linkTo(document, { path, frame: name }, schema);
      const found = isPrefab ? undefined : await holderOfFile({ ...context, ...tools }, file, frame, linkOf);
      if (!(isPrefab || found))
        throw new EditError(`No kind of node can be made of "${path}" alone. Choose the file in a property instead.`);
      if (context.document.value !== document || !isEditing())
        throw new EditError(
          `"${path}" was not added, because the scene was no longer being edited when it had loaded.`,
        );

      const position = positionIn(document, place.parent, { x, y });
      if (!found) return context.commands.execute('addPrefab', { path, ...place, properties: position });
      const { schema, properties, needsText } = found;
      const name = nameOf(found.frame ?? path);
      const id = document.edit(`Add ${name}`, (patch) => {
        const own = { name, ...position };
        if (schema.role === 'node') {
          const all = { ...own, ...(needsText && { text: name }), ...properties };
          return addNode(document, patch, { type: schema.type, properties: all }, place);
        }
        const node = addNode(document, patch, { type: 'Node', properties: own }, place);
        const components = [{ id: document.createId(), type: schema.type, properties }];
        patch.put({ ...(patch.record(node) as NodeRecord), components });
        return node;
      });
      document.selection.set([id]);
    },
  };
}

/** A point of the world as the `x` and `y` of a child, to a hundredth of a unit. Zeros are left out. */
export function positionIn(document: SceneDocument, parent: string, point: Vector2): JsonObject {
  const { x, y } = worldTransformOf(document, parent).applyInverse(point);
  const rounded = Object.entries({ x, y }).map(([key, value]) => [key, Number(value.toFixed(2))] as const);
  return Object.fromEntries(rounded.filter(([, value]) => value !== 0 && Number.isFinite(value)));
}

const nameOf = (path: string): string => path.replace(/^.*\/(?=.)/s, '').replace(/(?<=.)\.[a-z][a-z\d]*$/i, '');
