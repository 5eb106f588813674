import type { Vector2 } from '../../math/vector.js';
import type { NodeRecord } from '../../scene-files/scene-data.js';
import { SCENE_TYPE } from '../../scene-files/scene-loader.js';
import type { AssetLink, JsonObject } from '../../schema/json.js';
import type { Command } from '../core/commands.js';
import type { EditorContext } from '../core/editor-context.js';
import { EditError } from '../model/edit-error.js';
import { addNode, type Place } from '../model/node-edits.js';
import { worldTransformOf } from '../model/queries.js';
import type { SceneDocument } from '../model/scene-document.js';
import type { AssetCatalog, AssetFile } from './asset-catalog.js';
import { type Holder, holderOf } from './asset-holders.js';
import type { AssetLibrary } from './asset-library.js';
import type { AssetChoice, AssetLinker } from './asset-linker.js';

/** The value of the command `addAsset`. `x` and `y` are in the world. */
export interface AssetPlacement extends AssetChoice, Partial<Vector2>, Partial<Place> {}

/** What `addAsset` needs beside the context. */
export interface AssetTools {
  readonly catalog: AssetCatalog;
  readonly linker: AssetLinker;
  readonly library: AssetLibrary;
  /** The point of the world at which a node is put by default. */
  center(): Vector2;
}

/** The command that adds a node for a file, and selects it. */
export function addAssetCommand(context: EditorContext, tools: AssetTools): Command<AssetPlacement> {
  const isEditing = (): boolean => context.document.value !== undefined && context.mode.value === 'editing';
  return {
    isEnabled: isEditing,
    async run({ path, frame, x = tools.center().x, y = tools.center().y, before, ...rest }) {
      const document = context.document.value as SceneDocument;
      const place = { parent: rest.parent ?? document.rootId, before };
      const file = tools.catalog.get(path) ?? (await tools.catalog.find(path));
      if (!file) throw new EditError(`"${path}" is no kind of file that a scene can use.`);
      const isPrefab = file.schemas[0].type === SCENE_TYPE;
      const found = isPrefab ? undefined : await findHolder(document, file, frame, tools);
      if (context.document.value !== document || !isEditing())
        throw new EditError(
          `"${path}" was not added, because the scene was no longer being edited when it had loaded.`,
        );

      const position = positionIn(document, place.parent, { x, y });
      if (!found) return context.commands.execute('addPrefab', { path, ...place, properties: position });
      const { schema, properties } = found;
      const name = nameOf(found.frame ?? path);
      const id = document.edit(`Add ${name}`, (patch) => {
        const own = { name, ...position };
        if (schema.role === 'node') {
          const needsText = schema.properties.text?.default === '';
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

/** A whole atlas that no kind takes stands for its first frame. */
async function findHolder(
  document: SceneDocument,
  file: AssetFile,
  chosen: string | undefined,
  { linker, library }: AssetTools,
): Promise<Holder & { frame?: string }> {
  for (const schema of file.schemas) {
    const link = linker.linkTo(document, { path: file.path, frame: chosen }, schema);
    const whole = holderOf(document.schemas, link);
    if (whole) return { ...whole, frame: chosen };
    if (chosen !== undefined || !schema.frames) continue;
    const [frame] = file.frames ?? schema.frames.names(await loadedValueOf(library, link, document.url));
    const part = frame !== undefined && holderOf(document.schemas, linker.linkTo(document, { ...file, frame }, schema));
    if (part) return { ...part, frame };
  }
  throw new EditError(`No kind of node takes "${file.path}" alone. Choose the file in a property instead.`);
}

function loadedValueOf(library: AssetLibrary, link: AssetLink, base: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const check = (): void => {
      const result = library.get(link, base);
      if (result.state === 'loading') return;
      stop();
      if (result.state === 'loaded') resolve(result.value);
      else reject(new EditError(`"${link.address}" could not be loaded: ${result.reason}`));
    };
    const stop = library.changes.add(check);
    check();
  });
}

/** A point of the world as the `x` and `y` of a child, to a hundredth of a unit. Zeros are left out. */
function positionIn(document: SceneDocument, parent: string, point: Vector2): JsonObject {
  const { x, y } = worldTransformOf(document, parent).applyInverse(point);
  const rounded = Object.entries({ x, y }).map(([key, value]) => [key, Number(value.toFixed(2))] as const);
  return Object.fromEntries(rounded.filter(([, value]) => value !== 0 && Number.isFinite(value)));
}

const nameOf = (path: string): string => path.replace(/^.*\/(?=.)/s, '').replace(/(?<=.)\.[a-z][a-z\d]*$/i, '');
